import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, createGame, toOutcomeGame } from 'slotmath';
import { stakeZip } from 'slotmath/export';
import { keptLadder, smallTumbler, sureCoins, twoSpinsIn, wheelModes, wheelTables } from './feature-designs.mjs';
import { near } from './near.mjs';
import { exported } from './stake.mjs';
import { follow } from './stake-reader.mjs';

const countOf = (id, reels) => reels.flat().filter((name) => name === id).length;
/** The first reel's A pays 1. */
const oneA = (reels) => 100 * countOf('A', reels.slice(0, 1));
const pairs = (reels) => (countOf('A', reels) >= 3 ? 100 : 0) + (countOf('B', reels) >= 3 ? 50 : 0);
const small = (design) => ({ ...design, poolConfig: { size: 40 } });

/** Follows every book of every mode, and gives the types of their events. */
async function checkExport(design, pays, rtps, tolerance = 1e-5) {
  const { modes, summary } = await exported(design, { books: 300, bonusBooks: 300 });
  assert.deepEqual(
    modes.map(({ name }) => name),
    Object.keys(rtps),
  );
  const types = new Set();
  for (const { name, cost, books, mean } of modes) {
    const analysis = analyze(design, { mode: name });
    const cap = 100 * (analysis.maxWin ?? Infinity);
    for (const book of books) for (const type of follow(book, { pays, cap })) types.add(type);
    const rtp = mean((win) => win) / cost;
    near(rtp, analysis.rtp.actual.total, 1e-5);
    if (rtps[name] !== undefined) near(rtp, rtps[name], tolerance);
    if (cap < Infinity)
      assert.ok(
        books.some(({ payoutMultiplier }) => payoutMultiplier === cap),
        `${name} has no book at the cap`,
      );
  }
  return { types, bridged: summary.warnings.filter(({ code }) => code === 'BRIDGED').length };
}

function retriggering() {
  const design = twoSpinsIn({ reels: [[...'SAXXX']], triggers: [{ symbolId: 'S', awards: { 1: { spins: 2 } } }] });
  return { ...design, betConfig: { maxWin: 6 } };
}

function nested() {
  const inner = [{ pay: 1 }, { feature: 'INNER', spins: 2, multiplier: 3 }];
  const design = twoSpinsIn({ reels: [[...'SA']], triggers: [{ symbolId: 'S', awards: { 1: inner } }] });
  design.gameRules.INNER = { reels: [[...'AX']] };
  return design;
}

function coinsByChance() {
  const design = sureCoins();
  Object.assign(design.features.HOLD, { chance: 0.5, respins: 2 });
  return design;
}

const withBook = (reels, feature) => oneA(reels) * (feature?.book === 'A' ? 2 : 1);

/** Half the paid spins of `twoSpinsIn` win its two spins. */
const GAMES = {
  // The second spin shows A three times in four.
  'sticky cells': [
    twoSpinsIn({ reels: [[...'AX']], modifiers: [{ type: 'STICKY', symbolId: 'A' }] }),
    oneA,
    { base: 1.25 / 2 },
    ['stickyCells'],
  ],
  'a book symbol': [
    twoSpinsIn({ reels: [[...'AX']], modifiers: [{ type: 'BOOK', weights: { A: 1 } }] }),
    withBook,
    { base: 1 },
    ['bookSymbol'],
  ],
  // The first coin pays 2, and three times in four the second pays 2 and the full grid 10.
  'hold-and-win': [coinsByChance(), oneA, { base: 11 }, ['holdStart', 'respin', 'holdEnd']],
  'prizes, an ante and a capped buy': [
    wheelModes(),
    oneA,
    { base: 1, ante: 0.75, buy: 0.5 },
    ['featureTrigger', 'prizes', 'wincap'],
  ],
  // Each outer spin pays 1, and half of them start two spins that pay 1.5 each.
  'a feature within a feature': [nested(), oneA, { base: 2.5 }, ['awardPay', 'updateGlobalMult']],
  'retriggers up to a cap': [retriggering(), oneA, { base: undefined }, ['freeSpinRetrigger', 'wincap']],
};

for (const [name, [design, pays, rtps, expected]] of Object.entries(GAMES)) {
  test(`the books of ${name}, by chance and from round tables`, async () => {
    const byChance = await checkExport(small(design), pays, rtps);
    const weighted = await checkExport(toOutcomeGame(small(design)).design, pays, rtps);
    assert.deepEqual([byChance.bridged, weighted.bridged], [Object.keys(rtps).length, 0]);
    for (const type of expected) assert.ok(byChance.types.has(type) && weighted.types.has(type), type);
  });
}

test('the books of a kept ladder, bought or not', async () => {
  await checkExport(toOutcomeGame(small(keptLadder())).design, oneA, { base: 0.625, buy: 0.625 }, 0.01);
});

test('modes with tables keep their weights, and only the others are bridged', async () => {
  const { bridged } = await checkExport(wheelTables(), oneA, { base: 0.56, ante: 0.75, buy: 0.75 });
  assert.equal(bridged, 1);
});

for (const unit of ['SPIN', 'ROUND']) {
  test(`the books of cascades in tables by the ${unit}`, async () => {
    const { design } = toOutcomeGame(smallTumbler(), { unit, count: 3 });
    assert.equal('roundTables' in design, unit === 'ROUND');
    const { types } = await checkExport(design, pairs, { base: undefined, bonus: undefined });
    for (const type of ['tumbleBoard', 'updateTumbleWin', 'updateFreeSpin', 'wincap']) assert.ok(types.has(type), type);
  });
}

test('a mode whose id is no plain file name is refused', async () => {
  for (const id of ['../x', 'a/b', 'BUY']) {
    const design = wheelModes();
    design.betModes[0].id = id;
    await assert.rejects(
      stakeZip(design),
      ({ code, issues }) => code === 'UNSUPPORTED' && issues[0].path === 'betModes[0].id',
    );
  }
});

const eventsOf = ({ events }, wanted) => events.filter(({ type }) => type === wanted);

test('a book gives the kept multiplier as it is after each spin', async () => {
  const modifiers = [{ type: 'BOARD_MULTIPLIER', symbolId: 'A', keep: true }];
  const design = twoSpinsIn({ reels: [['A']], symbols: { A: { multiplier: 2 } }, modifiers });
  const { modes } = await exported(small(design), { books: 100 });
  // Each spin's A adds 2 to the total, which multiplies its pay of 1.
  const book = modes[0].books.find(({ payoutMultiplier }) => payoutMultiplier === 200 + 400);
  const totals = eventsOf(book, 'updateKeptMult').map(({ keptMult }) => keptMult);
  assert.deepEqual(totals, [2, 4]);
});

test('a prize and a bet mode announce no more spins than maxSpins allows', async () => {
  const award = { feature: 'SUPER', spins: 5 };
  const design = {
    ...twoSpinsIn({ reels: [['A']], maxSpins: 3 }),
    features: { WHEEL: { type: 'PRIZES', prizes: [{ id: 'SPINS', weight: 1, award }] } },
    betModes: [
      { id: 'wheel', cost: 3, award: { feature: 'WHEEL' } },
      { id: 'buy', cost: 3, award },
    ],
  };
  const [wheel] = createGame(design).playRound({ mode: 'wheel', seed: 1 }).plays;
  assert.deepEqual(wheel.awards, [[{ feature: 'SUPER', spins: 3 }]]);
  // Every spin of the feature pays 1.
  await checkExport(small(design), oneA, { base: 1, wheel: 1, buy: 1 });
});
