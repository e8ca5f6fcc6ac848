import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { setIn } = await load('design/path.ts');
const { USUAL_COUNTS, usualLines } = await load('design/paylines.ts');
const { withOdds, withOutcomeId, withRules } = await load('design/edits.ts');
const { withEligibleLinesKept } = await load('design/eligible-lines.ts');
const { withGrid } = await load('design/grid.ts');
const { withSymbolId } = await load('design/symbols.ts');
const { kindOf, withKind } = await load('design/kind.ts');
const { hasComments, prettyText } = await load('design/text.ts');
const { History } = await load('store/history.ts');
const { passingSymbol } = await load('views/play/useReels.ts');

const design = {
  _note: 'A',
  symbols: [
    { id: 'A', name: 'A', type: 'HIGH' },
    { id: 'B', type: 'LOW' },
  ],
  gameRules: {
    BASE: {
      grid: { rows: 3, cols: 3 },
      paylines: [
        [
          [1, 0],
          [1, 1],
          [1, 2],
        ],
        [2, 2, 2],
        [0, 1, 2],
      ],
      reels: [['A', 'B'], ['B'], ['A']],
    },
  },
  visualConfig: { tease: { targetOutcomeIds: ['A'], chanceByOutcomeId: { A: 0.5 } } },
  outcomeTables: { BASE: { outcomes: [{ id: 'A', weight: 1, winCondition: { type: 'LINE', symbolId: 'A' } }] } },
};

test('an edit keeps key order, shares the rest, and adds nothing to remove nothing', () => {
  const next = setIn(design, ['symbols', 0, 'name'], 'Ace');
  assert.equal(JSON.stringify(next.symbols[0]), '{"id":"A","name":"Ace","type":"HIGH"}');
  assert.equal(next.gameRules, design.gameRules);
  assert.equal(design.symbols[0].name, 'A');
  assert.equal(setIn(design, ['poolConfig', 'size'], undefined), design);
});

test('a new id follows its symbol or outcome everywhere, and touches no namesake', () => {
  const symbol = withSymbolId(design, 0, 'Z');
  const [outcome] = symbol.outcomeTables.BASE.outcomes;
  assert.deepEqual(symbol.gameRules.BASE.reels, [['Z', 'B'], ['B'], ['Z']]);
  assert.deepEqual([symbol.symbols[0].id, outcome.winCondition.symbolId], ['Z', 'Z']);
  assert.deepEqual([symbol._note, symbol.symbols[0].name, outcome.id], ['A', 'A', 'A']);
  assert.deepEqual(withOutcomeId(design, 'BASE', 0, 'Z').visualConfig.tease, {
    targetOutcomeIds: ['Z'],
    chanceByOutcomeId: { Z: 0.5 },
  });
});

test('a renamed outcome keeps a tease that it had by default, and its namesake keeps its own', () => {
  const table = (id) => ({ outcomes: [{ id, weight: 1, payoutMultiplier: 1 }] });
  const byDefault = withOutcomeId({ outcomeTables: { BASE: table('SMALL_WIN') } }, 'BASE', 0, 'Z');
  assert.deepEqual(byDefault.visualConfig.tease, { targetOutcomeIds: ['Z', 'FREE_SMALL_WIN'] });
  const scatterConfig = { trigger: { featureId: 'A' } };
  const twice = { ...design, scatterConfig, outcomeTables: { BASE: table('A'), FREE: table('A') } };
  const renamed = withOutcomeId(twice, 'FREE', 0, 'Z');
  assert.deepEqual(renamed.visualConfig.tease, { targetOutcomeIds: ['A', 'Z'], chanceByOutcomeId: { A: 0.5, Z: 0.5 } });
  assert.deepEqual(renamed.scatterConfig, scatterConfig);
});

test('lines and strips are fitted to a new grid, without twins', () => {
  const { paylines, reels } = withGrid(design, 'BASE', { rows: 2, cols: 4 }).gameRules.BASE;
  assert.deepEqual(paylines, [
    [1, 1, 1, 1],
    [0, 1, 1, 1],
  ]);
  assert.equal(reels.length, 4);
});

test('an outcome stays on its paylines when lines are moved, removed or merged', () => {
  const path = ['outcomeTables', 'BASE', 'outcomes', 0, 'winCondition', 'eligiblePaylines'];
  const before = setIn(design, path, [1, 2]);
  const linesIn = (game) => game.outcomeTables.BASE.outcomes[0].winCondition.eligiblePaylines;
  const edited = (from, ...lines) =>
    withEligibleLinesKept(from, withRules(from, 'BASE', { paylines: lines.map((line) => [...line].map(Number)) }));
  assert.deepEqual(linesIn(edited(before, '222', '012')), [0, 1]);
  assert.deepEqual(linesIn(edited(before, '111', '012')), [1]);
  assert.deepEqual(linesIn(edited(before, '111')), []);
  assert.deepEqual(linesIn(edited(before, '222', '111', '012')), [0, 2]);
  // On its way to another shape, a line may pass through that of the first.
  assert.deepEqual(linesIn(edited(edited(before, '111', '111', '012'), '111', '110', '012')), [1, 2]);
  assert.deepEqual(linesIn(withGrid(before, 'BASE', { rows: 2, cols: 3 })), [0, 1]);
  assert.deepEqual(linesIn(withKind(edited(withKind(before, 'reels'), '222', '012'), 'tablesOnStrips')), [0, 1]);
});

test('free spins follow a new base grid, or keep what fits their own', () => {
  const resized = (FREE) =>
    withGrid({ ...design, gameRules: { ...design.gameRules, FREE } }, 'BASE', { rows: 3, cols: 2 }).gameRules.FREE;
  assert.deepEqual(resized({ paylines: [[2, 1, 0]], reels: [['A'], ['B'], ['A']] }), {
    paylines: [[2, 1]],
    reels: [['A'], ['B']],
  });
  assert.deepEqual(resized({ payDirection: 'BOTH' }), { payDirection: 'BOTH' });
  const own = resized({ grid: { rows: 4, cols: 3 } });
  assert.deepEqual([own.paylines.map((line) => line.join('')), own.reels.length], [['111', '222', '012'], 3]);
});

test('no way round the kinds of game loses anything', () => {
  const kinds = ['tables', 'tablesOnStrips', 'reels'];
  for (const first of kinds) {
    for (const second of kinds) {
      const switched = withKind(withKind(design, first), second);
      assert.equal(kindOf(switched), second);
      assert.deepEqual(withKind(switched, 'tablesOnStrips'), design);
    }
  }
  const renamed = withKind(withSymbolId(withKind(design, 'tables'), 0, 'Z'), 'reels');
  assert.deepEqual(renamed.gameRules.BASE.reels[0], ['Z', 'B']);
});

test('the usual sets are distinct lines that fit any grid', () => {
  assert.deepEqual(
    usualLines([3, 3, 3, 3, 3], 5).map((line) => line.join('')),
    ['11111', '00000', '22222', '01210', '21012'],
  );
  for (const [rows, cols] of [
    [3, 5],
    [4, 5],
    [3, 3],
    [1, 3],
    [2, 6],
    [10, 10],
  ]) {
    for (const count of USUAL_COUNTS) {
      const lines = usualLines(Array(cols).fill(rows), count);
      assert.equal(new Set(lines.map(String)).size, Math.min(count, rows ** cols));
      assert.ok(lines.every((line) => line.length === cols && line.every((row) => row >= 0 && row < rows)));
    }
  }
});

test('1 in 4 beside 300 of other weight is a weight of 100', () => {
  const weights = (...odds) =>
    withOdds([{ weight: 200 }, { weight: 7 }, { weight: 100 }], new Map(odds))?.map(({ weight }) => weight);
  assert.deepEqual(weights([1, 4]), [200, 100, 100]);
  assert.deepEqual(weights([1, 10], [2, 10]), [200, 25, 25]);
  assert.deepEqual(weights([0, 2], [1, 4], [2, 4]), [500_000, 250_000, 250_000]);
  assert.equal(weights([1, 2], [2, 2]), undefined);
  assert.equal(weights([0, 4], [1, 4], [2, 4]), undefined);
});

test('saved text is the design, with a line to each payline', () => {
  const long = { ...design, empty: {}, none: [], skipped: undefined, lines: Array(9).fill([0, 1, 2, 1, 0]) };
  assert.equal(JSON.stringify(JSON.parse(prettyText(long))), JSON.stringify(long));
  assert.match(prettyText(long), /\n {4}\[0, 1, 2, 1, 0\],\n/);
});

test('a gesture is one step of undo, and a new edit ends redo', () => {
  const history = new History(0);
  const slider = {};
  for (const value of [1, 2, 3]) history.gesture(slider, () => history.push(value));
  history.endGesture(slider);
  history.gesture(slider, () => history.push(4));
  history.undo();
  assert.equal(history.present.value, 3);
  history.undo();
  assert.deepEqual([history.present.value, history.canUndo.value], [0, false]);
  history.redo();
  history.push(9);
  assert.deepEqual([history.present.value, history.canRedo.value], [9, false]);
});

test('symbols pass by in proportion to their visual weights in that state', () => {
  const symbols = [{ id: 'A', visualWeights: { BASE: 3, FREE: 0 } }, { id: 'B' }];
  const seen = (state) => [0, 0.25, 0.5, 0.75].map((roll) => passingSymbol(symbols, state, roll)).join('');
  assert.deepEqual([seen('BASE'), seen('FREE')], ['AAAB', 'BBBB']);
});

test('comments are told from slashes in strings', () => {
  const texts = [
    '{"a": 1} // b',
    '{/* "b" */}',
    '{"a": "\\\\"} // b',
    '{"a": "https://b"}',
    '{"a": "\\"//"}',
    "{'a': '/*'}",
  ];
  assert.deepEqual(texts.map(hasComments), [true, true, true, false, false, false]);
});
