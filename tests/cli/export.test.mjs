import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { wheel, wheelWithFeature } from '../js/designs.mjs';
import { near } from '../js/near.mjs';
import { folderWith } from './run.mjs';

const BASE_FILES = ['books_base.jsonl.zst', 'index.json', 'lookUpTable_base_0.csv', 'slotmath.json'];
const contents = (folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => [name, readFileSync(join(folder, name))]);

test('export par picks the form by the name of the file', (t) => {
  const { ok, run, read } = folderWith(t, { 'game.json': wheel() });
  ok('export par par.xlsx -f game.json -n 100');
  ok('export par out/par.HTML game.json -n 100 --seed audit');
  assert.ok(read('par.xlsx').startsWith('PK'));
  assert.match(read('out/par.HTML'), /Seed<.*>audit</);
  assert.match(run('export par par.pdf -f game.json').stderr, /\.xlsx or \.html/);
  assert.equal(run('export').status, 2);
});

test('export par compares variants, and overwrites none', (t) => {
  const { ok, run, read } = folderWith(t, { 'game.json': wheel(), 'design.html': wheel() });
  ok('variants -f game.json --rtp 80%,85% -o out');
  ok('export par par.html -f game.json -n 100 --variants out/game-80.json,out/game-85.json');
  assert.match(read('par.html'), /Variant 1<.*>80\.0000%<.*\n.*Variant 2<.*>85\.0000%</);
  assert.match(run('export par par.html -f game.json --variants none.json').stderr, /Cannot read none\.json/);
  assert.match(run('export par design.html -f game.json --variants design.html').stderr, /would overwrite/);
});

test('export stake replaces an earlier export and keeps other files', (t) => {
  const priced = wheelWithFeature();
  priced.featureConfig.buyCost = 10;
  const { cwd, json } = folderWith(t, { 'priced.json': priced, 'game.json': wheel() });
  const { modes } = json('export stake out -f priced.json --books 100 --bonus-books 150');
  assert.deepEqual(
    modes.map(({ books }) => books),
    [100, 150],
  );
  writeFileSync(join(cwd, 'out/notes.txt'), 'mine');
  near(json('export stake out -f game.json --books 100').modes[0].rtp, 0.9);
  assert.deepEqual(readdirSync(join(cwd, 'out')).sort(), [...BASE_FILES, 'notes.txt'].sort());
});

test('a refused or interrupted export changes nothing', async (t) => {
  const odd = { ...wheel(), betConfig: { maxWin: 5.55 } };
  const { cwd, ok, run, list, start } = folderWith(t, { 'game.json': wheel(), 'odd.json': odd, 'index.json': '[]' });
  ok('export stake out -f game.json --books 100');
  const before = [list(), contents(join(cwd, 'out'))];
  for (const folder of ['out', 'new/deep']) assert.match(run(`export stake ${folder} -f odd.json`).stderr, /0\.1x/);
  assert.match(run('export stake game.json -f game.json').stderr, /not a folder/);
  assert.match(run('export stake . -f game.json').stderr, /not a Stake Engine index/);

  const watcher = watch(join(cwd, 'out'));
  const child = start('export stake out -f game.json --books 1e6');
  await once(watcher, 'change');
  watcher.close();
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
  assert.deepEqual([list(), contents(join(cwd, 'out'))], before);
});

test('freeze writes one file that pays the same, with its comments', (t) => {
  const { ok, run, json, read } = folderWith(t, { 'game.json': `// mine\n${JSON.stringify(wheel(), null, 2)}` });
  ok('freeze -f game.json -o frozen.json');
  assert.match(read('frozen.json'), /^\/\/ mine[\s\S]*"frozenPools"/);
  const { rtp, fingerprint } = json('analyze frozen.json');
  near(rtp.actual.total, 0.9);
  assert.ok(read('frozen.json').includes(`"slotmath ${ok('--version').trim()}, design ${fingerprint}"`));
  assert.equal(run('freeze -f game.json').status, 2);
});
