// The commands that write a design.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, loadDesign, readStrips, readWorkbook } from 'slotmath';
import { reelGame, wheel } from '../js/designs.mjs';
import { near } from '../js/near.mjs';
import { workbookOf } from '../js/workbook.mjs';
import { folderWith } from './run.mjs';

const rtp = (design) => analyze(design).rtp.actual.total;

const COMMENTED = `// 轉盤
{
\t"outcomeTables": { "BASE": { "outcomes": [
\t\t{ "weight": 75, "id": "NONE", "multiplierRange": { "max": 0, "min": 0 } }, // most spins
\t\t{ "id": "TWO", "weight": /* tuned */ "20", "multiplierRange": { "min": "2x", "max": 2 } },
\t\t{ "id": "TEN", "_why": "the prize", "weight": 5, "multiplierRange": { "min": 10.0 } },
\t] } },
\t// the paytable
\t"symbols": ${JSON.stringify(wheel().symbols)},
\t"gameRules": ${JSON.stringify(wheel().gameRules)}
}
`.replaceAll('\n', '\r\n');

test('solve changes the weights and not a character else', (t) => {
  const { ok, read } = folderWith(t, {
    'd.json': COMMENTED,
    'wide.json': Buffer.from(`\uFEFF${COMMENTED}`, 'utf16le'),
    'unmarked.json': Buffer.from(COMMENTED, 'utf16le').swap16(),
  });
  const withoutWeights = (text) => text.replace(/("weight": (\/\* tuned \*\/ )?)"?\d+"?/g, '$1');
  for (const name of ['d.json', 'wide.json', 'unmarked.json']) {
    // 2p + 10q = 0.96 and p + q = 0.28
    assert.match(ok(`solve ${name} --rtp 96% --hit-rate 28% --total-weight 1000 -o ${name}`), /TWO +20 +230 /);
    assert.deepEqual(
      loadDesign(read(name)).outcomeTables.BASE.outcomes.map((o) => o.weight),
      [720, 230, 50],
    );
    assert.equal(withoutWeights(read(name)), withoutWeights(COMMENTED));
  }
});

test('a target out of reach writes nothing', (t) => {
  const { run, list } = folderWith(t, { 'd.json': wheel() });
  const { status, stderr } = run('solve d.json --rtp 40% --locked TEN -o out.json');
  assert.match(stderr, /INFEASIBLE/);
  assert.deepEqual([status, list()], [1, ['d.json']]);
});

test('variants writes a file for each RTP', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': COMMENTED });
  ok('variants d.json --rtp 92%,94.5% -o out');
  near(rtp(read('out/d-92.json')), 0.92, 1e-5);
  near(rtp(read('out/d-94.5.json')), 0.945, 1e-5);
});

test('ranges replaces the tables and keeps the rest', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': COMMENTED });
  ok('ranges d.json -o tiled.json');
  assert.match(read('tiled.json'), /轉盤[\s\S]*the paytable/);
  assert.deepEqual(
    analyze(read('tiled.json')).outcomes.BASE.map((row) => row.actualAvg),
    [0, 2, 10],
  );
});

test('bridge keeps the RTP of a reel game', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': `// mine\n${JSON.stringify(reelGame(), null, 2)}` });
  ok('bridge d.json -o tables.json');
  assert.match(read('tables.json'), /^\/\/ mine[\s\S]*outcomeTables/);
  near(rtp(read('tables.json')), 26 / 64, 1e-5);
});

test('strips puts the columns of a spreadsheet into a design', (t) => {
  const files = {
    'd.json': reelGame(),
    's.csv': 'Reel 1;Reel 2;Reel 3\r\nA;A;A\r\nB;S;\r\n',
    'bad.csv': 'A,A,A\nA,Z,A\n',
  };
  const { ok, run, read } = folderWith(t, files);
  ok('strips s.csv -f d.json -o out.json');
  assert.deepEqual(loadDesign(read('out.json')).gameRules.BASE.reels, [['A', 'B'], ['A', 'S'], ['A']]);
  assert.match(run('strips bad.csv -f d.json').stderr, /row 2.*column 2/i);
});

test('strips reads the sheet of a workbook that it is told to, and so can a program', async (t) => {
  const free = [['Free, v2'], [], ['Reel 1', 'A', 'S'], ['Reel 2', 'B', -1], ['Reel 3', 'S', 'Z']];
  const book = workbookOf({ Base: [['A', 'B', 'S', 'two\nlines']], Empty: [], Free: free });
  const { ok, run, json } = folderWith(t, { 'd.json': reelGame(), 's.xlsx': book, 'cut.xlsx': book.subarray(0, 200) });
  assert.match(run('strips s.xlsx -f d.json').stderr, /--sheet.*"Base", "Free"/);
  assert.deepEqual(json('strips s.xlsx -f d.json --sheet Base').reels, [['A'], ['B'], ['S']]);
  assert.match(ok('strips s.xlsx -f d.json --sheet Base'), /From column +1 +2 +3/);
  assert.match(run('strips s.xlsx -f d.json --sheet Free').stderr, /row 5, column 3.*"Z"/);
  assert.match(run('strips cut.xlsx -f d.json').stderr, /damaged/);

  const symbols = ['A', 'B', 'S', 'Z'];
  assert.throws(() => readStrips(book, { symbols }), /readWorkbook/);
  const [, { table }] = await readWorkbook(book);
  assert.deepEqual(readStrips(table, { symbols }).reels, [['A', 'S'], ['B'], ['S', 'Z']]);
});

test('every command warns of a mistyped key, once, and the PAR sheet carries the warning', (t) => {
  const { run, read } = folderWith(t, { 'd.json': { ...wheel(), betConfig: { maxwin: 5 } } });
  const lines = ['validate', 'analyze', 'rounds', 'freeze -o f.json', 'export par p.html --spins 100'];
  for (const line of lines) {
    const { stdout, stderr } = run(`${line} -f d.json`);
    assert.equal((stdout + stderr).match(/Did you mean "maxWin"/g)?.length, 1, line);
  }
  assert.match(read('p.html'), /UNKNOWN_KEY/);
});

test('strips go into the reel set that is named', (t) => {
  const design = reelGame();
  design.gameRules.BASE.reelSets = ['cold', 'hot'].map((id) => ({ id, weight: 1 }));
  const { ok, run, json } = folderWith(t, { 'game.json': design, 'hot.csv': 'A,A,A\n' });
  assert.match(run('strips hot.csv -f game.json -o out.json').stderr, /--reel-set-id.*cold, hot/);
  ok('strips hot.csv -f game.json --reel-set-id hot --no-header -o out.json');
  assert.equal(json('analyze out.json').rtp.actual.total, (26 / 64 + 10) / 2);
});

test('solve does not write the design over the pools that it is given', (t) => {
  const { ok, run, read } = folderWith(t, { 'game.json': wheel() });
  ok('pools game.json -o pools.json');
  const before = read('pools.json');
  assert.match(run('solve game.json --rtp 80% --pools pools.json -o pools.json').stderr, /would overwrite/);
  assert.equal(read('pools.json'), before);
});
