import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { simulate } from 'slotmath';
import { wheel, wheelWithFeature } from '../js/designs.mjs';
import { folderWith, MAIN } from './run.mjs';

test('with no arguments, the report of the bundled example has every section', (t) => {
  const report = folderWith(t).ok('');
  const sections = [
    'Parameters',
    'RTP =',
    'Exact',
    '95% interval',
    'Verdict',
    'Key metrics',
    'Spin statistics',
    'Feature statistics',
    'BASE outcome',
    'Med Gap',
    'FREE outcome',
    'N/A',
    'First 20 spins',
    '#20 ',
  ];
  assert.match(report, new RegExp(sections.join('[^]*')));
});

test('the JSON is the report of the API, however the run is played', (t) => {
  const { json, ok } = folderWith(t, { 'd.json': wheelWithFeature() });
  const expected = simulate(wheelWithFeature(), { spins: 120_000, seed: 0 });
  ok('pools d.json -o pools.json');
  for (const flags of ['', '--workers 3', '--pools pools.json', '--csv log.csv']) {
    assert.deepEqual(json(`-f d.json -n 120_000 --seed 0 ${flags}`), expected, flags);
  }
  assert.equal(json('d.json -n 120000 --seed 0 --no-boards --no-visual').totalWin, expected.totalWin);
});

test('the spins drawn are the first of the log, with their winning cells marked', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': wheel() });
  const drawn = [...ok('d.json -n 500 --csv new/folder/log.csv').matchAll(/#\d+ {2}BASE {2}(\w+).*\n(.*)/g)];
  const logged = read('new/folder/log.csv').split('\n').slice(1, 21);
  assert.deepEqual(
    drawn.map(([, id]) => id),
    logged.map((row) => row.split(',')[3]),
  );
  for (const [, id, grid] of drawn) assert.equal(grid.includes('['), id !== 'NONE');
});

test('Chinese names keep the columns aligned, and control characters stay text', (t) => {
  const design = wheel();
  design.meta = { name: '\x1b[2J\u202e' };
  design.outcomeTables.BASE.outcomes[1].name = '小獎';
  design.outcomeTables.BASE.outcomes[2].id = 'TEN\n\x9b';
  const { ok } = folderWith(t, { 'd.json': design });
  const report = ok('d.json');
  const rows = /outcome distribution\n(.*?)\n\n/s.exec(report)[1].split('\n');
  assert.deepEqual(
    rows.map((row) => row.replace('小獎', 'xxxx').length),
    Array(4).fill(rows[0].length),
  );
  const json = ok('analyze d.json --json');
  assert.equal(JSON.parse(json).outcomes.BASE[2].id, 'TEN\n\x9b');
  for (const text of [report, json]) assert.doesNotMatch(text.replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
});

test('Ctrl-C leaves the earlier log, and no other file', async (t) => {
  const { start, list, read } = folderWith(t, { 'd.json': wheel(), 'log.csv': 'earlier' });
  const child = start('d.json -n 1e9 --csv log.csv');
  while (list().length === 2 && child.exitCode === null) await setTimeout(10);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
  assert.deepEqual([list(), read('log.csv')], [['d.json', 'log.csv'], 'earlier']);
});

test('a write that runs out of room leaves the earlier log', (t) => {
  const { cwd, list, read } = folderWith(t, { 'd.json': wheel(), 'log.csv': 'earlier' });
  const script = `ulimit -f 100; exec "$0" "$1" d.json --csv log.csv`;
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, MAIN], { cwd, encoding: 'utf8' });
  assert.deepEqual([status, stderr], [1, 'error: Cannot write log.csv: file too large.\n']);
  assert.deepEqual([list(), read('log.csv')], [['d.json', 'log.csv'], 'earlier']);
});

test('a closed pipe is no error, and the log is whole', async (t) => {
  const { start, read } = folderWith(t, { 'd.json': wheel() });
  const child = start('d.json -n 1000 --csv log.csv');
  child.stdout.destroy();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  assert.equal(read('log.csv').trimEnd().split('\n').length, 1001);
});
