// The PAR sheet of games in format version 2.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { near } from './near.mjs';
import {
  assertRows,
  assertStoredValues,
  beside,
  cellsOf,
  example,
  NEEDS_OFFICE,
  partsOf,
  textOf,
} from './par-workbook.mjs';

const A = { id: 'A', type: 'HIGH', payouts: { 2: 8 } };
const [X, S, W] = [
  ['X', 'BONUS'],
  ['S', 'SCATTER'],
  ['W', 'WILD'],
].map(([id, type]) => ({ id, type }));
const strips = (...texts) => texts.map((text) => [...text]);

/** Two reels of one row and one line, unless `base` says otherwise. */
const game = (symbols, base, free, rest) => ({
  formatVersion: 2,
  symbols,
  gameRules: { BASE: { grid: { rows: 1, cols: 2 }, paylines: [[0, 0]], ...base }, ...(free && { FREE: free }) },
  ...rest,
});

/** Each game with its RTP, worked out by hand, and rows that its sheet must have. */
const GAMES = {
  'stop weights, under the top row': [
    game([A, X], {
      grid: { rows: 2, cols: 2 },
      paylines: [[1, 1]],
      reels: strips('AXX', 'XA'),
      stopWeights: [
        [5, 2, 1],
        [1, 3],
      ],
    }),
    8 * (1 / 8) * (1 / 4),
    ['BASE weighted symbol counts, row 2\nSymbol|Reel 1|Reel 2\nA|1|1\nX|7|3', '1|5|A|1|X', 'Cycle|32|'],
  ],
  'cell weights, drawn heights and ways of wilds': [
    game([A, X, { ...W, payouts: { 2: 4 } }], {
      grid: { rows: [1, { 1: 3, 2: 1 }], cols: 2 },
      paylines: undefined,
      winCondition: 'ways',
      wildConfig: { paysOwnWays: true },
      cellWeights: { A: 1, W: 1, X: 2 },
    }),
    1.25 * (8 * (3 / 16) + 4 * (1 / 16)),
    ['BASE height of reel 2\nRows|Weight|Probability\n1|3|0.75', 'BASE cell weights', 'Cycle|64|', 'Own ways|'],
  ],
  'reel sets with their own multipliers and pays': [
    game([A, X], {
      reels: strips('AXXX', 'AXXX'),
      reelSets: [
        { id: "it's <cold>", weight: 3, multiplier: { 1: 3, 5: 1 } },
        { id: 'hot', weight: 1, reels: strips('AX', 'AX'), multiplier: 2, symbols: { A: { payouts: { 2: 1 } } } },
        { id: 'off', weight: 0 },
      ],
    }),
    0.75 * 2 * (8 / 16) + 0.25 * 2 * (1 / 4),
    [
      'BASE (reel set hot)|0.25000000|0.50000000|0.12500000',
      'Paytable in BASE (reel set hot)',
      '5|1|0.25000000',
      'off|0|',
    ],
  ],
  'a multiplier on every paid spin, and drawn ones on a wild that is a scatter': [
    game([A, X, { ...W, multiplier: { 2: 1, 4: 1 }, payouts: {}, scatterPayouts: { 1: 1 } }], {
      reels: strips('AX', 'WX'),
      multiplier: 3,
      wildConfig: { combine: 'ADD' },
    }),
    3 * ((8 * 3) / 4 + 1 / 2),
    ['Multiplier of the state|3', 'A · W ×4|', 'Multiplier of W', 'W|1x', 'in a line win add up'],
  ],
  'mixed, adjacent and anywhere pays': [
    game(
      [
        A,
        { id: 'B', type: 'LOW', payouts: { 2: 4 } },
        { id: 'C', type: 'LOW', anywhereOnLine: true, payouts: { 1: 1, 2: 3 } },
      ],
      {
        grid: { rows: 1, cols: 3 },
        paylines: [[0, 0, 0]],
        payDirection: 'ADJACENT',
        reels: strips('C', 'AB', 'AC'),
        mixedPays: [{ id: 'ANY', symbolIds: ['A', 'B'], payouts: { 2: 2 } }],
      },
    ),
    (8 + 2 + 3 + 3) / 4,
    ['ANY|A, B|2|2', 'ANY|LINE|2|1|2|2x|1|', 'C||LOW, anywhere on a line', 'C|LINE|2|1|3|3x|2|', 'from any reel'],
  ],
  modifiers: [
    game([A, X, { id: 'M', type: 'BONUS' }], {
      reels: strips('M', 'MX'),
      modifiers: [
        { type: 'MYSTERY', symbolId: 'M', weights: { A: 1, X: 2 } },
        { type: 'ADD_SYMBOLS', symbolId: 'A', count: { 0: 1, 1: 1 }, reels: [1] },
        { type: 'FULL_REELS', multipliers: { 2: 3 } },
      ],
    }),
    3 * 8 * (1 / 3) * (3 / 4),
    [
      'Modifier 1|All cells of M turn',
      'X|2|0.66666667',
      'Cells|Weight|Probability\n0|1|',
      '2|3\n',
      'A|LINE|2|3|24x|0.5000|',
    ],
  ],
  // The first mystery shows A with chance 1/2, and the second with 1/4. The first can turn into the second.
  'two mysteries': [
    game([A, X, { ...X, id: 'M' }, { ...X, id: 'N' }], {
      reels: strips('M', 'AN'),
      modifiers: [
        { type: 'MYSTERY', symbolId: 'M', weights: { A: 1, N: 1 } },
        { type: 'MYSTERY', symbolId: 'N', weights: { A: 1, X: 3 } },
      ],
    }),
    8 * (1 / 4 + (3 / 4) * (1 / 2) * (1 / 2)),
    ['BASE [M as N, N as A]|0.12500000|8.00000000'],
  ],
  // Of nine boards, four show A on the top line, and one of those is full.
  'full reels': [
    game([A, X], {
      grid: { rows: 2, cols: 2 },
      reels: strips('AAX', 'AAX'),
      modifiers: [{ type: 'FULL_REELS', multipliers: { 2: 10 } }],
    }),
    (8 * (3 + 10)) / 9,
    ['A|1 to 2|1|10|0.88888889|8.00000000|800.0000%'],
  ],
  'a feature with limits and a drawn multiplier': [
    game(
      [A, S],
      { reels: strips('AS', 'AS') },
      { maxSpins: 2, maxRetriggers: 1, multiplier: { 1: 1, 3: 1 } },
      { featureConfig: { freeSpinCount: { 2: 1 }, retriggerSpins: { 2: 9 } } },
    ),
    2 + (1 / 4) * (1 + 1 / 4) * 2 * 2,
    ['Most spins|2 in one feature', 'Most retriggers|1 in', 'Spins played for 1 won|1.2500'],
  ],
};

for (const [name, [design, rtp, rows]] of Object.entries(GAMES)) {
  test(`the sheet states and prices ${name}`, async () => {
    near(beside(cellsOf(await partsOf(design)), 'RTP from the tables').value, rtp);
    assertRows(await textOf(design), rows);
  });
}

test('a game whose combinations are out of reach says so, and still gives its mean pay', async () => {
  // The count would follow all 3^16 results of the mysteries together, though a board shows only two of them.
  const ids = Array.from({ length: 16 }, (_, index) => `M${index}`);
  const design = game([A, X, { ...X, id: 'Y' }, ...ids.map((id) => ({ id, type: 'BONUS' }))], {
    reels: [ids.slice(0, 8), ids.slice(8)],
    modifiers: ids.map((symbolId) => ({ type: 'MYSTERY', symbolId, weights: { A: 1, X: 2, Y: 1 } })),
  });
  const text = await textOf(design);
  assert.match(text, /out of reach of a count/);
  for (const row of ['Mean pay|0.50000000|', 'RTP from the tables|50.0000%|']) assert.ok(text.includes(row), row);
});

test('a cycle that no spreadsheet could hold is listed per spin', async () => {
  const design = game([A, X], {
    grid: { rows: 10, cols: 3 },
    paylines: [[0, 0, 0]],
    cellWeights: { A: 1e12, X: 3e12 },
  });
  near(beside(cellsOf(await partsOf(design)), 'RTP from the tables').value, 8 / 16);
  assert.match(await textOf(design), /too large to write/);
});

test('LibreOffice works out the same figures from the formulas', NEEDS_OFFICE, async (t) => {
  const designs = [...Object.values(GAMES).map(([design]) => design), example('stepper'), example('expanding-wilds')];
  const books = await Promise.all(designs.map((design) => partsOf(design)));
  assertStoredValues(t, books);
});
