// Edits to rules that several states and reel sets share.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { withGrid } = await load('design/grid.ts');
const { withOrigin } = await load('design/scope.ts');
const { isEditable } = await load('design/shape.ts');
const { stopsOf, withDealing, withStops } = await load('design/strips.ts');
const { withSymbols } = await load('design/symbols.ts');

const reels = [['A', 'B', 'A']];
const game = (BASE, FREE) => ({
  formatVersion: 2,
  symbols: [{ id: 'A' }, { id: 'B' }],
  gameRules: { BASE: { grid: { rows: 1, cols: 1 }, ...BASE }, ...(FREE && { FREE }) },
});

test('those who weigh the same strips in their own way lose the weight of a removed stop', () => {
  const reelSets = [
    { id: 'shared', stopWeights: [[4, 5, 6]] },
    { id: 'own', reels, stopWeights: [[7, 8, 9]] },
  ];
  const design = game({ reels, reelSets }, { stopWeights: [[1, 2, 3]] });
  const { BASE, FREE } = withStops(design, { state: 'BASE' }, stopsOf(reels).toSpliced(1, 1).toReversed()).gameRules;
  assert.deepEqual(
    [FREE, ...BASE.reelSets].map(({ stopWeights }) => stopWeights.join()),
    ['3,1', '6,4', '7,8,9'],
  );
});

test('free spins copy only what they must of the base strips', () => {
  const design = game({ reels, stopWeights: [[1, 2, 3]] });
  const edited = (stops) => withStops(design, { state: 'FREE' }, stops).gameRules.FREE;
  assert.deepEqual(edited(stopsOf(reels, [[1, 2, 9]])), { stopWeights: [[1, 2, 9]] });
  assert.deepEqual(edited(stopsOf([['B', 'B', 'A']], [[1, 2, 3]])), {
    reels: [['B', 'B', 'A']],
    stopWeights: [[1, 2, 3]],
  });
  assert.deepEqual(withDealing(design, { state: 'FREE' }, 'strips').gameRules.FREE, { reels });
  assert.deepEqual(withDealing(design, { state: 'FREE' }, 'cells').gameRules.FREE, { cellWeights: [{ A: 4, B: 2 }] });
});

test('an edit to an inherited reel set leaves the base game alone', () => {
  const design = game({ reels, reelSets: [{ id: 'one' }] });
  const { BASE, FREE } = withStops(design, { state: 'FREE', set: 0 }, stopsOf([['B']])).gameRules;
  assert.deepEqual([BASE, FREE], [design.gameRules.BASE, { reels, reelSets: [{ id: 'one', reels: [['B']] }] }]);
});

test('weights, sets and modifiers are fitted to a new grid, in a state that free spins extend too', () => {
  const reelSets = [{ id: 'one', cellWeights: [{ A: 1 }] }];
  const design = game({ reels, stopWeights: [[1, 2, 3]], reelSets }, { extends: 'HOT' });
  design.gameRules.HOT = { stopWeights: [[4, 5, 6]] };
  const { BASE, FREE, HOT } = withGrid(design, 'BASE', { rows: 1, cols: 2 }).gameRules;
  assert.deepEqual([BASE.stopWeights.join(' '), HOT.stopWeights.join(' ')], ['1,2,3 1,2,3', '4,5,6 4,5,6']);
  assert.deepEqual(FREE, { extends: 'HOT' });
  assert.deepEqual(BASE.reelSets[0].cellWeights, [{ A: 1 }, { A: 1 }]);
  const adding = game({ grid: { rows: 1, cols: 3 }, modifiers: [{ type: 'ADD_SYMBOLS', reels: [0, 2] }] });
  assert.deepEqual(withGrid(adding, 'BASE', { rows: 1, cols: 2 }).gameRules.BASE.modifiers[0].reels, [0]);
});

test('the nulls of version 1 do not start to drop fields', () => {
  const design = { ...game({ reels, payDirection: 'RTL' }, { reels: null }), formatVersion: 1 };
  const { formatVersion, gameRules } = withOrigin(design, { state: 'FREE' }, 'payDirection', 'none');
  assert.deepEqual([formatVersion, gameRules.FREE], [2, { payDirection: null }]);
});

test('a removed symbol takes its overrides with it', () => {
  const symbols = { A: { name: 'a' }, B: { name: 'b' } };
  const design = game({ reelSets: [{ id: 'one', symbols }] }, { symbols: { B: { name: 'b' } } });
  const { BASE, FREE } = withSymbols(design, [{ id: 'A' }]).gameRules;
  assert.deepEqual([BASE.reelSets[0].symbols, FREE], [{ A: { name: 'a' } }, {}]);
});

test('a faulty design opens in the forms only if they can draw its rules', () => {
  const rules = [
    { grid: { rows: [{ 2: 1 }], cols: 1 } },
    { reelSets: 3 },
    { modifiers: [null] },
    { symbols: { A: 1 } },
  ];
  assert.deepEqual(
    rules.map((BASE) => isEditable(game(BASE))),
    [true, false, false, false],
  );
});
