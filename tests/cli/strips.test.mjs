import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { analyze, readStrips } from 'slotmath';
import { reelGame, wheel } from '../js/designs.mjs';
import { near } from '../js/near.mjs';
import { folderWith } from './run.mjs';

const example = (name) => readFileSync(new URL(`../../examples/${name}.json`, import.meta.url), 'utf8');
const LINES = example('reels-lines');
const COUNTS = 'Symbol;Reel 1;Reel 2;Reel 3\nA;2;1;1\nB;2;2;4\nS;1;1;2\nTotal;5;4;7\n';
const rtp = (design) => analyze(design).rtp.actual.total;
const sorted = (reels) => reels.map((reel) => reel.toSorted().join(''));
const stripsOf = (text) => JSON.parse(text).gameRules.BASE.reels;

test('solve changes the stops that it lists, counted from 1, and no other line of the file', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': LINES });
  const printed = ok('solve d.json --rtp 94% --locked-reels 1,4 --states BASE -o out.json');
  near(rtp(read('out.json')), 0.94, 0.00005);
  assert.match(printed, /Before +After\n +Actual RTP +95\.99\d+% +9[34]\.\d+%/);
  const reels = stripsOf(LINES);
  for (const [, reel, stop, from, to] of printed.matchAll(/^ +BASE +(\d+) +(\d+) +(\w+) +(\w+)$/gm)) {
    assert.deepEqual([reels[reel - 1][stop - 1], ['1', '4'].includes(reel)], [from, false]);
    reels[reel - 1][stop - 1] = to;
  }
  assert.deepEqual(stripsOf(read('out.json')), reels);
  assert.equal(read('out.json').split('\n').length, LINES.split('\n').length);
});

test('with reel sets, solve moves their weights unless it is told --strips', (t) => {
  const design = JSON.parse(LINES);
  design.gameRules.BASE.reelSets = [{ id: 'only', weight: 1 }];
  const { json, run } = folderWith(t, { 'd.json': design });
  assert.match(run('solve d.json --rtp 94%').stderr, /INFEASIBLE/);
  assert.ok(json('solve d.json --rtp 94% --strips').changes.length > 0);
  assert.ok(json('variants d.json --rtp 94% --strips').variants[0].changes.length > 0);
});

test('a flag that the solver cannot honour is refused by name', (t) => {
  const { run } = folderWith(t, { 'd.json': reelGame(), 'w.json': wheel() });
  assert.match(run('solve d.json --rtp 40% --std-dev 3').stderr, /--std-dev is for weights/);
  assert.match(run('solve d.json --rtp 40% --locked-reels 4').stderr, /from 1 to 3/);
  assert.match(run('solve w.json --rtp 94% --strips').stderr, /outcome tables/);
});

test('variants of a reel game', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': LINES });
  assert.match(ok('variants d.json -o out'), /88% +92% +94% +96%[\s\S]*At 88%.*\nChanged stops/);
  for (const points of [88, 92, 94, 96]) near(rtp(read(`out/d-${points}.json`)), points / 100, 0.00005);
});

test('strips lays out counts as CSV that it reads again', (t) => {
  const { ok, run, read } = folderWith(t, {
    'c.csv': COUNTS,
    'odd.csv': 'Symbol,Reel 1\n=A1,1\n"a,b",1\n',
    'd.json': reelGame(),
  });
  const { reels } = readStrips(ok('strips c.csv --rows 2 --stack B=2 --apart S --seed 4'), { symbols: [...'ABS'] });
  assert.deepEqual(sorted(reels), ['AABBS', 'ABBS', 'ABBBBSS']);
  for (const reel of reels) assert.doesNotMatch(reel.join('').repeat(3), /SS|[AS]B[AS]/);
  assert.deepEqual(ok('strips odd.csv --rows 1').trim().split('\n').sort(), ['"a,b"', "'=A1", 'Reel 1']);
  assert.match(run('strips c.csv').stderr, /--rows/);
  assert.match(run('strips c.csv --rows 4 --apart S').stderr, /reel 3.*INFEASIBLE/i);
  assert.equal(run('strips c.csv --rows 1 --stack B=2,B=3').status, 2);
  assert.equal(run('strips c.csv --rows 1 -o d.json').status, 2);
  assert.deepEqual(JSON.parse(read('d.json')), reelGame());
});

test('strips gives a design the counts of a table, by the fewest changes or anew', (t) => {
  const { ok, read } = folderWith(t, { 'c.csv': COUNTS, 'd.json': reelGame() });
  assert.match(ok('strips c.csv -f d.json -o few.json'), /Changed stops: 4\n/);
  ok('strips c.csv -f d.json --stack B=2 -o anew.json');
  for (const name of ['few.json', 'anew.json']) {
    assert.deepEqual(sorted(stripsOf(read(name))), ['AABBS', 'ABBS', 'ABBBBSS']);
    near(rtp(read(name)), (2 * 10 + 2 * 2 * 4 * 2) / (5 * 4 * 7));
  }
});

test('a design of rules alone gets its first strips, a line each, and keeps its comments', (t) => {
  const design = reelGame();
  delete design.gameRules.BASE.reels;
  const text = `// Draft\n${JSON.stringify(design, null, 2)}`;
  const { ok, read } = folderWith(t, { 'c.csv': COUNTS, 's.csv': 'A,A,A\nB,B,S\n', 'd.json': text });
  ok('strips s.csv -f d.json -o typed.json');
  assert.match(read('typed.json'), /^\/\/ Draft\n[\s\S]*\n +\["A", "B"\],\n +\["A", "B"\],\n +\["A", "S"\]\n/);
  ok('strips c.csv -f d.json -o d.json');
  near(rtp(read('d.json')), (2 * 10 + 2 * 2 * 4 * 2) / (5 * 4 * 7));
});

test('a fault in a table is named as one of counts or of strips, whichever the table is', (t) => {
  const { run } = folderWith(t, {
    'cell.csv': COUNTS.replace('B;2;2', 'B;2;#REF!'),
    'id.csv': COUNTS.replace('S;1', 'Z;1'),
    'stops.csv': 'Reel 1,Reel 2,Reel 3\nA,B,S\nB,Z,A\n',
    'd.json': reelGame(),
  });
  assert.match(run('strips cell.csv -f d.json').stderr, /row 3, column 3: A count is a whole number/);
  assert.match(run('strips id.csv -f d.json').stderr, /as the count.*\n.*row 4, column 1: There is no symbol "Z"/);
  assert.match(run('strips stops.csv -f d.json').stderr, /^error: row 3, column 2: There is no symbol "Z"/);
});
