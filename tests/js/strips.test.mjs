import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { analyze, makeStrips, readCounts, setCounts, solveStrips, solveVariants, stripCounts } from 'slotmath';
import { reelGame, wheel } from './designs.mjs';
import { near } from './near.mjs';

const lines = () => JSON.parse(readFileSync(new URL('../../examples/reels-lines.json', import.meta.url), 'utf8'));
const rtp = (design) => analyze(design).rtp.actual.total;
const sorted = (reels) => reels.map((reel) => reel.toSorted().join(''));

test('counts from a table become strips with stacks, and scatters apart across the ends', () => {
  const { counts } = readCounts('Symbol\tReel 1\tReel 2\nA\t4\t2\nB\t3\t-\nC\t3\t4\nS\t2\t2\nTotal\t12\t8\n');
  assert.deepEqual(counts, { A: [4, 2], B: [3, 0], C: [3, 4], S: [2, 2] });
  const { reels } = makeStrips({ counts, rows: 3, stacks: { A: 2 }, apart: ['S'], seed: 5 });
  assert.deepEqual(sorted(reels), ['AAAABBBCCCSS', 'AACCCCSS']);
  for (const reel of reels) assert.doesNotMatch(reel.join('').repeat(3), /S.?S|[^A]A[^A]|AAA/);
});

test('counts that make no strips are refused with their place', () => {
  assert.throws(() => makeStrips({ counts: { A: [9, 3], S: [1, 2] }, rows: 3, apart: ['S'] }), {
    code: 'INFEASIBLE',
    message: /reel 2/i,
  });
  assert.throws(
    () => readCounts('Symbol,Reel 1,Reel 2\nA,4,2\nB,1,2.5\n'),
    ({ issues }) => issues[0].path === 'row 3, column 3',
  );
});

test('one more stop is worth what the strips then pay', () => {
  const [before, after] = [(10 + 8 * 2) / 64, (2 * 10 + 8 * 2) / 80];
  const { counts, oneMore } = stripCounts(reelGame()).symbols.find(({ id }) => id === 'A');
  assert.deepEqual(counts, [1, 1, 1]);
  near(oneMore[1], after - before);
  const { design, changes } = setCounts(reelGame(), { counts: { A: [1, 2, 1] } });
  near(rtp(design), after);
  assert.deepEqual(
    changes.map(({ reel, from, to }) => [reel, from, to]),
    [[1, null, 'A']],
  );
});

test('solved strips differ in the listed stops alone, obey the locks and repeat with their seed', () => {
  const options = { rtp: 0.94, lockedReels: [0], lockedSymbols: ['W'], seed: 3 };
  const { design, changes, isMet } = solveStrips(lines(), options);
  assert.ok(isMet);
  near(rtp(design), 0.94, 0.00005);
  const edited = lines();
  for (const { reel, stop, from, to } of changes) {
    assert.ok(reel !== 0 && from !== 'W' && to !== 'W');
    edited.gameRules.BASE.reels[reel][stop] = to;
  }
  assert.deepEqual(design, edited);
  assert.deepEqual(solveStrips(lines(), options).changes, changes);
});

test('a search ends when its watcher says so or throws, and the engine works on', () => {
  let steps = 0;
  const { isMet, design, analysis } = solveStrips(lines(), { rtp: 0.8, onProgress: () => ++steps < 2 });
  assert.deepEqual([isMet, steps], [false, 2]);
  near(analysis.rtp.actual.total, rtp(design));
  const onProgress = () => assert.fail('from the watcher');
  assert.throws(() => solveStrips(lines(), { rtp: 0.8, onProgress }), /from the watcher/);
  near(rtp(reelGame()), 26 / 64);
});

test('a target out of reach, and a game with outcome tables, are refused', () => {
  assert.throws(
    () => solveStrips(reelGame(), { rtp: 9 }),
    ({ code, reachable }) => code === 'INFEASIBLE' && reachable.max < 9,
  );
  assert.throws(() => solveStrips(wheel(), { rtp: 0.9 }), { code: 'CONFLICT' });
});

test('the variants of a reel game keep its paytable and its feature odds', () => {
  const { variants } = solveVariants(lines(), { rtps: [0.92, 0.94] });
  assert.equal(variants.length, 2);
  for (const { rtp: target, design } of variants) {
    near(rtp(design), target, 0.00005);
    near(analyze(design).triggerRate, analyze(lines()).triggerRate);
    assert.deepEqual(design.symbols, lines().symbols);
  }
});
