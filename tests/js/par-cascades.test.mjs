// The PAR sheet of games with cascades, clusters and pays anywhere.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze } from 'slotmath';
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
const X = { id: 'X', type: 'BONUS' };
const strips = (...texts) => texts.map((text) => [...text]);

/** Two reels of one row that pay anywhere, unless `base` says otherwise. */
const game = (symbols, base, rest) => ({
  formatVersion: 2,
  symbols,
  gameRules: { BASE: { grid: { rows: 1, cols: 2 }, winCondition: 'anywhere', ...base } },
  ...rest,
});

/** Each game with its RTP, worked out by hand, and rows that its sheet must have. */
const GAMES = {
  'pays anywhere, by size ranges': [
    game([{ ...A, payouts: { 2: 1, 4: 16 } }, X], { grid: { rows: 2, cols: 2 }, cellWeights: { A: 1, X: 1 } }),
    (6 + 4 + 16) / 16,
    ['Wins|anywhere: ', 'Multiplier|2–3|4+', 'A|ANYWHERE|3|1|1x|4|', 'BASE RTP by symbol', 'A|162.5000%'],
  ],
  'clusters with a wild': [
    game([A, X, { id: 'W', type: 'WILD', multiplier: 2 }], {
      grid: { rows: 1, cols: 3 },
      winCondition: 'cluster',
      reels: strips('A', 'WX', 'A'),
    }),
    (8 * 2) / 2,
    ['Wins|clusters: ', 'the largest in a win counts', 'a wild can be in several clusters', 'A|800.0000%'],
  ],
  // Of three stops, one wins once and one wins twice.
  'a ladder up the strip': [
    game([A, X], { reels: strips('A', 'XAA'), cascade: { multipliers: [1], step: 2 } }),
    (8 + 8 + 3 * 8) / 3,
    [
      'own strips, starting just above the window',
      'Scatters count|once, on the last board',
      'Most boards|100 ',
      'Each later board adds 2',
      '1|0|0.33333333|3.00|533.3333%\n2|1|0.33333333|3.00|800.0000%\n3|2|0.33333333|3.00|0.0000%',
      'Every figure is exact.',
    ],
  ],
  'refill strips, up to a limit of boards': [
    game([A, X], {
      reels: strips('A', 'A'),
      cascade: { multipliers: [1, 5], maxBoards: 2, refill: { reels: strips('A', 'AXXX') } },
    }),
    8 + (5 * 8) / 4,
    ['Most boards|2 ', 'Board|Multiplier\n1|1\n2|5', 'BASE refill strips', 'A|1|1\nX|0|3\nStops|1|4'],
  ],
  'refill weights in one reel set': [
    game([A, X], {
      reels: strips('A', 'A'),
      reelSets: [
        { id: 'still', weight: 1 },
        { id: 'falling', weight: 1, cascade: { maxBoards: 2, refill: { cellWeights: { A: 1, X: 3 } } } },
      ],
    }),
    8 + 8 / 16 / 2,
    ['Cascade of BASE (reel set still)\nCascade|none', 'BASE (reel set falling) refill weights', 'A|1|1\nX|3|3'],
  ],
  // A paid spin shows S on one board or on two, each with chance 1/3. A free spin pays 8 once.
  'scatters on each board': [
    {
      ...game([A, X, { id: 'S', type: 'SCATTER' }], {}, { featureConfig: { freeSpinCount: { 1: 2 } } }),
      gameRules: {
        BASE: { ...game([], {}).gameRules.BASE, reels: strips('X', 'XSS'), cascade: { scatters: 'EACH' } },
        FREE: { reels: strips('A', 'A'), cascade: null },
      },
    },
    ((2 + 4) / 3) * 8,
    ['Scatters count|on every board', 'Cascade of FREE\nCascade|none', 'FREE RTP by symbol', 'A|1600.0000%'],
  ],
  'a multiplier of the last board': [
    game([A, { id: 'B', type: 'BONUS', multiplier: { 2: 3, 10: 1 } }], {
      grid: { rows: 1, cols: 3 },
      reels: strips('A', 'A', 'B'),
      modifiers: [{ type: 'BOARD_MULTIPLIER', symbolId: 'B' }],
    }),
    8 * 4,
    [
      'the sum of the multipliers of B on its last board',
      'Multiplier of B',
      '10|1|0.25000000',
      'never on scatter pays',
    ],
  ],
  'multipliers of positions': [
    game([A], {
      reels: strips('A', 'A'),
      cascade: { maxBoards: 3 },
      modifiers: [{ type: 'CELL_MULTIPLIERS', ladder: [2, 4] }],
    }),
    8 * (1 + 4 + 8),
    ['Earlier boards with a win there|Value\n1|2\n2|4'],
  ],
};

for (const [name, [design, rtp, rows]] of Object.entries(GAMES)) {
  test(`the sheet states and prices ${name}`, async () => {
    near(beside(cellsOf(await partsOf(design)), 'RTP from the tables').value, rtp);
    near(analyze(design).rtp.actual.total, rtp);
    const text = await textOf(design);
    assertRows(text, rows);
    assert.doesNotMatch(text, /Ways in cycle|Wins\|ways/);
  });
}

test('a sampled cascade has an error beside each part of its RTP', async () => {
  const design = example('clusters');
  near(beside(cellsOf(await partsOf(design)), 'RTP from the tables').value, analyze(design).rtp.actual.total, 1e-10);
  const text = await textOf(design);
  assert.doesNotMatch(text, /Every figure is exact/);
  const tables = [...text.matchAll(/(?:RTP by board|RTP by symbol)\n.*\n.*\n((?:.*\n)*?Total.*)/g)];
  assert.equal(tables.length, 4);
  for (const row of tables.flatMap(([, rows]) => rows.split('\n'))) assert.match(row, /(± [\d.]+%|in the sample)$/);
});

test('LibreOffice works out the same figures from the formulas', NEEDS_OFFICE, async (t) => {
  const books = await Promise.all(Object.values(GAMES).map(([design]) => partsOf(design)));
  assertStoredValues(t, books);
});
