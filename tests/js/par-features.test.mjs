// The PAR sheet of games with any features, memory and bet modes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8 } from 'fflate';
import { analyze } from 'slotmath';
import { parHtml } from 'slotmath/export';
import { wheel } from './designs.mjs';
import { near } from './near.mjs';
import {
  assertRows,
  assertStoredValues,
  beside,
  cellsOf,
  NEEDS_OFFICE,
  partsOf,
  SHORT,
  textOf,
} from './par-workbook.mjs';

const strips = (...texts) => texts.map((text) => [...text]);
const onS = (award, rest) => [{ symbolId: 'S', awards: { 1: award }, ...rest }];

/** One line of two cells. A paid spin pays 4 with chance 1/4, and shows S with chance 1/2. */
const game = (award, states, rest) => ({
  formatVersion: 2,
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 2: 4 } },
    { id: 'X', type: 'BONUS' },
    { id: 'S', type: 'SCATTER' },
  ],
  gameRules: {
    BASE: { grid: { rows: 1, cols: 2 }, paylines: [[0, 0]], reels: strips('AX', 'AS'), triggers: onS(award) },
    ...states,
  },
  ...rest,
});

const WHEEL = {
  type: 'PRIZES',
  prizes: [
    { id: 'cash', weight: 3, award: { pay: 2 } },
    { id: 'spins', weight: 1, award: { feature: 'FREE', spins: 2, multiplier: 3 } },
  ],
};

/** The wheel is worth 3/4 × 2 + 1/4 × 2 spins × 3 × 2 × 1 = 4.5. */
const withModes = (rest) =>
  game(
    { feature: 'WHEEL' },
    { FREE: { multiplier: 2 } },
    {
      features: { WHEEL },
      betModes: [{ id: 'buy', cost: 5, award: { feature: 'WHEEL' } }],
      ...rest,
    },
  );

/** Each game with its RTP, worked out by hand, and rows that its sheet must have. */
const SUMMED = {
  'a wheel that leads to free spins': [
    withModes(),
    1 + 4.5 / 2,
    [
      'Trigger 1|By the cells that show S. 1 or more: 1 draw of WHEEL.',
      'FREE|spins|0.12500000|8.00|0.12500000|2.0000|12x|150.0000%',
      'WHEEL|FREE|new feature|0.25000000|4.00|0.12500000|150.0000%',
      'cash|3|0.75000000|1.33|2x||0.37500000|2.67|75.0000%',
      '2 spins in FREE with a multiplier of 3',
      'buy|1 draw of WHEEL|5x|none|90.0000%',
      'MODES_DIFFER',
      'FREE symbol counts',
    ],
  ],
  'picks without replacement': [
    game(
      { feature: 'PICK', draws: 2 },
      {},
      {
        features: {
          PICK: {
            type: 'PRIZES',
            replace: false,
            prizes: [
              { id: 'gold', weight: 1, award: { pay: 6 } },
              { id: 'stop', weight: 1, award: [], ends: true },
            ],
          },
        },
      },
    ),
    1 + 6 / 4,
    ['opens one box', 'for the first draw', 'stop|1|0.50000000|2.00|0x|ends the draws|0.50000000'],
  ],
  // The one empty cell is filled within two respins with chance 3/4.
  'a hold-and-win': [
    game(
      { feature: 'HOLD' },
      {},
      {
        features: {
          HOLD: {
            type: 'HOLD_AND_WIN',
            symbolId: 'S',
            prizes: [{ id: 'coin', weight: 1, pay: 2 }],
            chance: 0.5,
            respins: 2,
            fullPay: 10,
          },
        },
      },
    ),
    1 + (2 + 0.75 * 12) / 2,
    ['HOLD, holding the coins on the board', 'Coin|S', 'Full grid|10x', '0 or more|0.50000000|2.00'],
  ],
  'a book': [
    game({ feature: 'FREE', spins: 2 }, { FREE: { modifiers: [{ type: 'BOOK', weights: { A: 1 } }] } }),
    1 + (2 * (1 + 1)) / 2,
    ['A|BOOK|2|1|4|4x|1|', 'Symbol|Weight|Probability\nA|1|1.00000000'],
  ],
  // A spin wins 1/2 a spin more, so one spin becomes two. Each pays (1 + 3 × 4) / 4 on average, by its set.
  'retriggers on reel sets of ways': [
    game(
      { feature: 'FREE', spins: 1 },
      {
        FREE: {
          winCondition: 'ways',
          paylines: null,
          triggers: onS({ spins: 1 }, { count: 'REELS', reels: [1] }),
          reelSets: [
            { id: 'low', weight: 1, reels: strips('AX', 'AS') },
            { id: 'high', weight: 3, reels: strips('A', 'AS'), multiplier: 2 },
          ],
        },
      },
    ),
    1 + 13 / 4,
    ['By the reels that show S, on reel 2 only. 1 or more: 1 more spin.', 'FREE|FREE|retrigger|0.50000000'],
  ],
  'BASE as a feature too': [game({ feature: 'BASE', spins: 1 }), 2, ['Free spin in BASE|Free spin in BASE|0.50000000']],
  'the pay of a trigger': [game({ pay: 3 }), 1 + 3 / 2, ['1 or more: a pay of 3x.']],
  // A is on the first reel with chance 1/2, and then 3/4.
  'sticky cells': [
    game(
      { feature: 'FREE', spins: 2 },
      { FREE: { reels: strips('AX', 'A'), modifiers: [{ type: 'STICKY', symbolId: 'A' }] } },
    ),
    1 + (2 + 3) / 2,
    ['Cells of A stay for the rest of the feature.', '1|2.00000000|2.00000000\n2|3.00000000|2.50000000'],
  ],
};

/** Only their paid spins have formulas. */
const UNSUMMED = {
  'a ladder that a feature keeps': [
    game(
      { feature: 'FREE', spins: 2 },
      { FREE: { reels: strips('A', 'A'), cascade: { multipliers: [1, 5], maxBoards: 1, keep: true } } },
    ),
    1 + (4 + 20) / 2,
    ['goes on through a whole feature', 'Board|Multiplier\n1|1\n2|5'],
  ],
};

for (const [name, [design, rtp, rows]] of Object.entries({ ...SUMMED, ...UNSUMMED })) {
  test(`the sheet states and prices ${name}`, async () => {
    const [cells, text] = [cellsOf(await partsOf(design)), await textOf(design)];
    near(beside(cells, 'RTP').value, rtp, 1e-9 + 5 * (analyze(design).stdErrors.rtp ?? 0));
    if (name in SUMMED) near(beside(cells, 'RTP from the tables').value, rtp);
    else near(beside(cells, 'RTP of paid spins from the tables').value, 1);
    assert.equal(beside(cells, 'Check').result, 'agree');
    assertRows(text, rows);
  });
}

test('a mode leads the sheet with its own cost and cap', async () => {
  const cells = cellsOf(await partsOf(withModes(), { mode: 'buy' }));
  for (const label of ['RTP', 'RTP from the tables']) near(beside(cells, label).value, 4.5 / 5);
  assertRows(await textOf(withModes(), { mode: 'buy' }), ['base|1x|325.0000%|325.0000%|agree']);

  // Free spins win 24 or 48 with chance 7/16.
  const capped = withModes({ betModes: [{ id: 'buy', cost: 5, maxWin: 10, award: { feature: 'WHEEL' } }] });
  const cut = cellsOf(await partsOf(capped, { mode: 'buy' }));
  near(beside(cut, 'Win cap').value, 10);
  near(beside(cut, 'RTP').value, (1.5 + (10 * 7) / 16 / 4) / 5);
  near(beside(cut, 'RTP from the tables, before the cap').value, 4.5 / 5);
  await assert.rejects(parHtml(capped, { mode: 'ante' }), { code: 'INVALID_OPTION', message: /base, buy/ });
});

test('the bought round of a game of two states can lead, before the tables of base', async () => {
  const design = game([], {}, { featureConfig: { freeSpinCount: { 1: 3 }, retriggerSpins: 0, buyCost: 4 } });
  delete design.gameRules.BASE.triggers;
  const cells = cellsOf(await partsOf(design, { mode: 'bonus' }));
  near(beside(cells, 'RTP').value, 3 / 4);
  near(beside(cells, 'RTP from the tables').value, 1 + 3 / 2);
});

test('a given analysis leads the sheet, if it is of this design and mode', async () => {
  const analysis = analyze(withModes(), { mode: 'buy' });
  assert.equal(beside(cellsOf(await partsOf(withModes(), { analysis })), 'Mode').text, 'buy');
  const refused = { code: 'INVALID_OPTION', message: /no analysis of this design/ };
  await assert.rejects(parHtml(withModes(), { analysis, mode: 'base' }), refused);
  await assert.rejects(parHtml(wheel(), { analysis }), refused);
  await assert.rejects(parHtml(wheel(), { analysis: 5 }), refused);
});

test('features that never end have no sheet', async () => {
  await assert.rejects(parHtml(game({ feature: 'BASE', spins: 3 }), SHORT), { code: 'ENDLESS_FEATURE' });
});

const ODD = "=<b>'/[x]";
const oddNames = () =>
  game(
    [ODD, 'base'].map((feature) => ({ feature, spins: 1 })),
    { [ODD]: {}, base: {} },
  );

test("a state's name stays text, and names a sheet only where it can", async () => {
  const names = [...strFromU8((await partsOf(oddNames()))['xl/workbook.xml']).matchAll(/<sheet name="(.*?)"/g)];
  for (const [, name] of names) assert.match(name, /^[\w ]{1,31}$/);
  assert.equal(new Set(names.map(([, name]) => name.toLowerCase())).size, names.length);
  assert.ok(!(await (await parHtml(oddNames(), SHORT)).text()).includes('<b>'));
});

test('LibreOffice works out the same figures from the formulas', NEEDS_OFFICE, async (t) => {
  const plain = [...Object.values({ ...SUMMED, ...UNSUMMED }).map(([design]) => design), oddNames()];
  const books = await Promise.all([...plain.map((design) => partsOf(design)), partsOf(withModes(), { mode: 'buy' })]);
  assertStoredValues(t, books);
});
