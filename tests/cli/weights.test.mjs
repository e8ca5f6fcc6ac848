import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { analyze } from 'slotmath';
import { reelGame } from '../js/designs.mjs';
import { keptLadder, wheelModes, wheelTables } from '../js/feature-designs.mjs';
import { near } from '../js/near.mjs';
import { folderWith } from './run.mjs';

const rtp = (design, mode) => analyze(design, { mode }).rtp.actual.total;

test('bridge compares every mode before and after, with the errors of chance', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': keptLadder() });
  const printed = ok('bridge d.json --workers 2 -o out.json');
  assert.match(
    printed,
    /Mode base, before and after[\s\S]*Mode buy, before and after\n.*\n +RTP +62\.\d+ ± [\d.]+% +62\.\d{4}%/,
  );
  assert.doesNotMatch(printed + ok('analyze out.json'), /Target/);
  assert.deepEqual(Object.keys(JSON.parse(read('out.json')).roundTables), ['base', 'buy']);
});

test('bridge takes a unit and an algorithm', (t) => {
  const { json, run } = folderWith(t, { 'd.json': reelGame() });
  assert.ok(json('bridge d.json --unit round').design.roundTables.base);
  assert.equal(json('bridge d.json --unit spin --algorithm 2').design.poolConfig.algorithm, 2);
  assert.match(run('bridge d.json --unit game').stderr, /spin or round/);
});

test('solve takes a mode, all modes and the odds of one outcome', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': { ...wheelTables(), betModes: wheelModes().betModes.slice(1) } });
  // A mean of 2 from pays of 1 and 5 takes odds of three to one.
  assert.match(
    ok('solve d.json --mode buy --rtp 50% -o buy.json'),
    /weights of the mode buy\n.*Before.*\n +SMALL +1 .* 1 in 1\.33/,
  );
  near(rtp(read('buy.json')), 0.56);
  assert.match(
    ok('solve d.json --rtp 90% --odds BIG=1/25 --all-modes -o all.json'),
    /base .* 90\.0+%.*\n +buy .* 90\.0+%/,
  );
  near(rtp(read('all.json'), 'buy'), 0.9, 1e-5);
  near(analyze(read('all.json')).outcomes.BASE[3].probability, 0.04, 0.0004);
});

test('the figures, pools and runs of a round table go by mode', (t) => {
  const { ok, json, read } = folderWith(t, { 'd.json': wheelTables() });
  assert.match(
    ok('analyze d.json --mode buy --workers 1'),
    /Round outcomes of the mode buy\n.*\n.*\n +CAP +50\.0000% +1 in 2 +5x +62\.5000%/,
  );
  assert.match(ok('pools d.json --mode buy --seed 3 -o p.json'), /Round pools of the mode buy[\s\S]*CAP +1 +5x/);
  near(json('analyze d.json --mode buy --pools p.json').rtp.actual.total, 0.75);
  assert.match(ok('distribution d.json --mode buy'), /Win of a round by chance[\s\S]*Mean +2x/);
  assert.match(ok('simulate d.json -n 100'), /of the mode base\n.*\n +NONE +LOSS +60 /);
  ok('freeze d.json -o frozen.json');
  near(rtp(read('frozen.json'), 'buy'), 0.75);
});

test('export stake writes every mode, and leaves no file of a mode that is gone', (t) => {
  const escaping = wheelModes();
  escaping.betModes[0].id = '../x';
  const { cwd, ok, run, list } = folderWith(t, {
    'modes.json': wheelModes(),
    'plain.json': reelGame(),
    'bad.json': escaping,
  });
  const books = () =>
    readdirSync(join(cwd, 'out'))
      .filter((name) => /^(books|lookUpTable)_/.test(name))
      .sort();
  const filesOf = (...modes) => modes.flatMap((id) => [`books_${id}.jsonl.zst`, `lookUpTable_${id}_0.csv`]).sort();
  assert.match(run('export stake out modes.json').stderr, /"ante" is a game of chance.*BRIDGED/);
  assert.deepEqual(books(), filesOf('base', 'ante', 'buy'));
  assert.match(run('export stake out bad.json').stderr, /betModes\[0\]\.id/);
  writeFileSync(join(cwd, 'out/books_mine.jsonl.zst'), '');
  ok('export stake out plain.json --books 100');
  assert.deepEqual(books(), [...filesOf('base'), 'books_mine.jsonl.zst'].sort());
  assert.deepEqual(list(), ['bad.json', 'modes.json', 'out', 'plain.json']);
});

test('--precision reaches the table of modes and the PAR sheet', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': keptLadder() });
  const precision = analyze(keptLadder(), { mode: 'buy' }).stdErrors.rtp / 1.5;
  const shown = /^ +buy +2x +[\d.]+ ± ([\d.]+)%/m;
  const error = (line) => Number(shown.exec(ok(line))[1]);
  assert.ok(error(`analyze d.json --precision ${precision}`) < error('modes d.json'));
  ok(`export par fine.html d.json -n 100 --mode buy --precision ${precision}`);
  ok('export par rough.html d.json -n 100 --mode buy');
  assert.notEqual(read('fine.html'), read('rough.html'));
});
