// A reviewer edits the workbook. LibreOffice must then come to what the engine gives for the game so changed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, createGame } from 'slotmath';
import { wheelWithFeature } from './designs.mjs';
import { near } from './near.mjs';
import {
  addressBeside,
  addressIn,
  cellsOf,
  edited,
  example,
  NEEDS_OFFICE,
  partsOf,
  recalculated,
} from './par-workbook.mjs';

const STATUS = '1:A3';
const strips = (...texts) => texts.map((text) => [...text]);
const symbolOf = (design, id) => design.symbols.find((symbol) => symbol.id === id);

// Each of these changes a design, and gives the same change as the address of a cell and its new value.

const stop = (state, reel, index, id, set) => (design, cells) => {
  const rules = design.gameRules[state];
  const { reels } = set ? rules.reelSets.find((each) => each.id === set) : rules;
  assert.notEqual(reels[reel][index], id);
  reels[reel][index] = id;
  return [addressIn(cells, `${state}${set ? ` (reel set ${set})` : ''} strips`, index, `Reel ${reel + 1}`), id];
};

/** Puts a symbol on the first stop of a reel that has another. */
const oneMore = (state, reel, id, set) => (design, cells) => {
  const rules = design.gameRules[state];
  const strip = (set ? rules.reelSets.find((each) => each.id === set) : rules).reels[reel];
  const index = strip.findIndex((other) => other !== id);
  return stop(state, reel, index, id, set)(design, cells);
};

const pay =
  (id, count, value, table = 'Paytable', header = `Pay for ${count}`) =>
  (design, cells) => {
    symbolOf(design, id).payouts[count] = value;
    return [addressIn(cells, table, id, header), value];
  };

const typed = (table, row, header, value, change) => (design, cells) => {
  change(design, value);
  return [addressIn(cells, table, row, header), value];
};

/** The workbook lists the strips of FREE by themselves, even where the design takes them from BASE. */
function withOwnFreeStrips(design) {
  const { BASE, FREE } = design.gameRules;
  design.gameRules.FREE = { reels: structuredClone(BASE.reels), ...FREE };
  return design;
}

const small = (base, states, rest) => ({
  formatVersion: 2,
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 2: 3, 3: 20 } },
    { id: 'B', type: 'LOW', payouts: { 2: 1, 3: 5 } },
    { id: 'W', type: 'WILD', multiplier: 2 },
    { id: 'S', type: 'SCATTER', payouts: { 2: 1, 3: 4 } },
    { id: 'M', type: 'BONUS' },
  ],
  gameRules: {
    BASE: {
      grid: { rows: 2, cols: 3 },
      paylines: [
        [0, 0, 0],
        [1, 1, 1],
        [0, 1, 0],
      ],
      reels: strips('AABBSMM', 'BBWAASM', 'AAMBBS'),
      ...base,
    },
    ...states,
  },
  ...rest,
});

const WAYS = { winCondition: 'ways', paylines: undefined };
const FREE_SPINS = {
  triggers: [{ symbolId: 'S', awards: { 2: { feature: 'FREE', spins: 3 }, 3: { feature: 'FREE', spins: 5 } } }],
};
const sticky = () => ({
  FREE: { reels: strips('AWBSM', 'BWWAASM', 'AMWBS'), modifiers: [{ type: 'STICKY', symbolId: 'W' }] },
});

const GAMES = {
  'lines with free spins': [
    withOwnFreeStrips(example('reels-lines')),
    ...[oneMore('BASE', 0, 'S'), oneMore('BASE', 2, 'W'), oneMore('FREE', 0, 'W'), oneMore('FREE', 3, 'S')],
    // Now a run of wilds pays best as J.
    ...[pay('J', 3, 400), pay('H1', 5, 0), pay('S', 3, 7, 'Scatter pays')],
    typed('Paytable', 'W', 'Multiplier', 5, (design, value) => (symbolOf(design, 'W').multiplier = value)),
    typed('BASE triggers', 0, 'Award', 7, (design, value) => (design.featureConfig.freeSpinCount[3] = value)),
  ],
  ways: [
    withOwnFreeStrips(example('reels-ways')),
    ...[oneMore('BASE', 1, 'W'), oneMore('BASE', 0, 'W'), oneMore('BASE', 4, 'S'), oneMore('FREE', 2, 'H1')],
    pay('T', 4, 11),
  ],
  'stop weights, mixed pays and pays anywhere on a line': [
    example('stepper'),
    ...[oneMore('BASE', 0, 'CHERRY'), oneMore('BASE', 2, 'BAR1'), pay('CHERRY', 1, 30)],
    typed('BASE strips', 2, 'Weight 2', 17, (design, value) => (design.gameRules.BASE.stopWeights[1][2] = value)),
  ],
  'a book': [withOwnFreeStrips(example('book')), oneMore('FREE', 1, 'H1'), oneMore('BASE', 3, 'B'), pay('H2', 4, 90)],
  'a hold-and-win and a wheel': [
    example('hold-and-win'),
    ...[oneMore('BASE', 0, 'C'), oneMore('BASE', 2, 'F'), oneMore('FREE', 4, 'C')],
    typed('Prizes of COINS', 'MINI', 'Pay', 35, (design, value) => (design.features.COINS.prizes[5].pay = value)),
    typed('Prizes of WHEEL', 'SPINS', 'Weight', 9, (design, value) => (design.features.WHEEL.prizes[3].weight = value)),
    typed('Coin chances of COINS', 0, 'Chance', 0.1, (design, value) => (design.features.COINS.chance = value)),
  ],
  'reel sets and expanding wilds': [
    example('expanding-wilds'),
    ...[oneMore('BASE', 0, 'W', 'calm'), oneMore('BASE', 3, 'S', 'bright'), oneMore('FREE', 2, 'W')],
    typed(
      'BASE reel sets',
      'calm',
      'Weight',
      500,
      (design, value) => (design.gameRules.BASE.reelSets[0].weight = value),
    ),
  ],
  'lines from both ends': [
    small({ payDirection: 'BOTH' }),
    stop('BASE', 0, 5, 'W'),
    stop('BASE', 2, 2, 'W'),
    pay('B', 2, 30),
  ],
  'a mystery symbol': [
    small({ modifiers: [{ type: 'MYSTERY', symbolId: 'M', weights: { A: 1, W: 2 } }] }),
    ...[stop('BASE', 1, 0, 'M'), pay('A', 2, 9)],
  ],
  'full reels': [
    small({ modifiers: [{ type: 'FULL_REELS', multipliers: { 2: 2, 3: 6 } }] }),
    ...[stop('BASE', 1, 2, 'A'), stop('BASE', 0, 5, 'B')],
    typed(
      'Modifier 1 of BASE',
      3,
      'Multiplier',
      9,
      (design, value) => (design.gameRules.BASE.modifiers[0].multipliers[3] = value),
    ),
  ],
  'full reels from the left, in ways': [
    small({ ...WAYS, modifiers: [{ type: 'FULL_REELS', multipliers: { 0: 2, 1: 0, 2: 5 }, fromLeft: true }] }),
    ...[stop('BASE', 1, 2, 'A'), stop('BASE', 0, 5, 'W')],
  ],
  'a symbol that counts as two on a line': [
    small({ modifiers: [{ type: 'DOUBLE', symbolId: 'M', asSymbolId: 'A' }] }),
    ...[stop('BASE', 1, 0, 'M'), pay('A', 6, 300)],
  ],
  'a symbol that counts as two in ways': [
    small({ ...WAYS, modifiers: [{ type: 'DOUBLE', symbolId: 'B' }] }),
    stop('BASE', 1, 3, 'B'),
  ],
  'sticky wilds on lines': [
    small(FREE_SPINS, sticky()),
    stop('FREE', 0, 4, 'W'),
    stop('FREE', 1, 6, 'S'),
    pay('A', 3, 50),
  ],
  'sticky wilds in ways': [
    small({ ...FREE_SPINS, ...WAYS }, sticky()),
    stop('FREE', 2, 1, 'W'),
    stop('FREE', 0, 4, 'S'),
  ],
  'a feature with limits': [
    small(
      {},
      { FREE: { reels: strips('ASB', 'SAW', 'BAS'), maxSpins: 9, maxRetriggers: 2 } },
      { featureConfig: { freeSpinCount: { 2: 3 }, retriggerSpins: { 3: 4 } } },
    ),
    ...[stop('FREE', 0, 0, 'S'), stop('BASE', 2, 2, 'S')],
  ],
  'outcome weights': [
    wheelWithFeature(),
    typed(
      'BASE outcomes',
      'GO',
      'Weight',
      6,
      (design, value) => (design.outcomeTables.BASE.outcomes[3].weight = value),
    ),
  ],
};

test('the RTP follows edits of stops, pays and weights', NEEDS_OFFICE, async (t) => {
  const cases = [];
  for (const [name, [design, ...changes]] of Object.entries(GAMES)) {
    const [parts, changed] = [await partsOf(design), structuredClone(design)];
    const cells = cellsOf(parts);
    const edits = changes.map((change) => change(changed, cells));
    cases.push({ name, cells, changed, book: edited(parts, edits) });
  }
  const books = recalculated(
    t,
    cases.map(({ book }) => book),
  );
  for (const [index, { name, cells, changed }] of cases.entries()) {
    await t.test(name, () => {
      const beside = (label) => books[index].get(addressBeside(cells, label));
      const rtp = createGame(changed).preview().uncappedRtp ?? analyze(changed).rtp.actual.total;
      assert.ok(Math.abs(rtp - beside('RTP').value) > 0.001);
      near(beside('RTP from the tables').value, rtp, 1e-10 * rtp);
      assert.match(books[index].get(STATUS).result, /^CHANGED: the inputs no longer match/);
      assert.equal(beside('Check').result, 'DIFFER');
    });
  }
});

test('an edit that no formula follows leaves no RTP standing', NEEDS_OFFICE, async (t) => {
  const [lines, cascade] = [small(), small({ cascade: { maxBoards: 3 } })];
  const unreached = small(FREE_SPINS, sticky());
  Object.assign(unreached.gameRules.FREE, {
    reels: strips('AWS', 'BWS', 'AWB'),
    triggers: [{ symbolId: 'S', awards: { 3: { spins: 1 } } }],
  });
  const cases = [
    [lines, 'BASE strips', 0, 'Reel 1', 'no symbol'],
    // The third strip is shorter than the others.
    [lines, 'BASE strips', 6, 'Reel 3', 'A'],
    [lines, 'Paylines', 0, 'Reel 2', 2],
    [lines, 'Paytable', 'B', 'Type', 'WILD'],
    [unreached, 'FREE strips', 0, 'Reel 3', 'S'],
    [cascade, 'BASE strips', 0, 'Reel 1', 'B'],
    [cascade, 'Paytable', 'A', 'Pay for 3', 21],
  ];
  const exported = await Promise.all(cases.map(([design]) => partsOf(design)));
  const books = cases.map(([, table, row, header, value], index) =>
    edited(exported[index], [[addressIn(cellsOf(exported[index]), table, row, header), value]]),
  );
  for (const [index, computed] of recalculated(t, books).entries()) {
    assert.match(computed.get(STATUS).result, /^CHANGED: .*No RTP in this workbook holds/, `case ${index}`);
    assert.equal(computed.get(addressBeside(cellsOf(exported[index]), 'RTP from the tables')).result, 'out of date');
  }
});

test('where only the features have no formulas, the paid spin still follows an edit', NEEDS_OFFICE, async (t) => {
  const free = { FREE: { reels: strips('ASB', 'SAW', 'BAS'), cascade: { maxBoards: 2 } } };
  const designs = [
    small(FREE_SPINS, free),
    small({}, free, { featureConfig: { freeSpinCount: { 2: 3 }, retriggerSpins: 0 } }),
  ];
  const exported = await Promise.all(designs.map((design) => partsOf(design)));
  const books = exported.map((parts, index) =>
    edited(parts, [stop('BASE', 0, 5, 'W')(designs[index], cellsOf(parts))]),
  );
  for (const [index, computed] of recalculated(t, books).entries()) {
    const address = addressBeside(cellsOf(exported[index]), 'RTP of paid spins from the tables');
    near(computed.get(address).value, analyze(designs[index]).rtp.actual.base, 1e-10);
  }
});

/** Two reels of two stops. A pair of sevens pays 3. */
const sevens = (rules) => ({
  formatVersion: 2,
  symbols: [
    { id: '7', type: 'HIGH', payouts: { 2: 3 } },
    { id: 'X', type: 'BONUS' },
  ],
  gameRules: { BASE: { grid: { rows: 1, cols: 2 }, paylines: [[0, 0]], reels: strips('7X', '7X'), ...rules } },
});

/** The status and the RTP from the tables, for each design with one cell edited. */
async function afterEdits(t, cases) {
  const exported = await Promise.all(cases.map(([design]) => partsOf(design)));
  const books = cases.map(([, table, row, header, value], index) =>
    edited(exported[index], [[addressIn(cellsOf(exported[index]), table, row, header), value]]),
  );
  return recalculated(t, books).map((computed, index) => ({
    status: computed.get(STATUS).result,
    rtp: computed.get(addressBeside(cellsOf(exported[index]), 'RTP from the tables')),
  }));
}

test('a stop that is pasted as a number names its symbol', NEEDS_OFFICE, async (t) => {
  const stopWeights = [
    [1, 3],
    [1, 3],
  ];
  const [same, even, weighted] = await afterEdits(t, [
    [sevens(), 'BASE strips', 0, 'Reel 1', 7],
    [sevens(), 'BASE strips', 1, 'Reel 1', 7],
    [sevens({ stopWeights }), 'BASE strips', 1, 'Reel 1', 7],
  ]);
  assert.match(same.status, /^Nothing has been changed/);
  near(same.rtp.value, 3 / 4, 1e-12);
  // The first reel now always shows a seven.
  near(even.rtp.value, 3 / 2, 1e-12);
  near(weighted.rtp.value, 3 / 4, 1e-12);
});

test('a number that is negative or stored as text leaves no RTP standing', NEEDS_OFFICE, async (t) => {
  const drawn = sevens({ multiplier: { 1: 1, 3: 1 } });
  const [number, zero, ...refused] = await afterEdits(t, [
    [drawn, 'BASE spin multiplier', 1, 'Weight', 3],
    [drawn, 'Paytable', '7', 'Pay for 2', 0],
    [drawn, 'BASE spin multiplier', 1, 'Weight', '3'],
    [drawn, 'BASE spin multiplier', 1, 'Weight', -3],
    [drawn, 'Paytable', '7', 'Pay for 2', -3],
  ]);
  // One spin in four pays 3, and the mean multiplier is (1 + 3 × 3) ÷ 4.
  near(number.rtp.value, (3 / 4) * 2.5, 1e-12);
  assert.equal(zero.rtp.value, 0);
  for (const { status, rtp } of refused) {
    assert.match(status, /^CHANGED: .*negative or stored as text\. No RTP in this workbook holds/);
    assert.equal(rtp.result, 'out of date');
  }
});
