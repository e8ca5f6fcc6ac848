import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, fingerprint, roundDistribution } from 'slotmath';
import { stakeFiles, stakeZip } from 'slotmath/export';
import { reelGame, wheel, wheelWithFeature } from './designs.mjs';
import { near } from './near.mjs';
import { exported, replay } from './stake.mjs';

const FEW = { books: 400, bonusBooks: 200 };

/** Two rows, a doubling wild, paying scatters, awards by count, retriggers and a free multiplier. */
function richReels(winCondition, betConfig) {
  const paylines =
    winCondition === 'payline'
      ? [
          [0, 0, 0, 0],
          [1, 1, 1, 1],
          [0, 1, 0, 1],
        ]
      : undefined;
  const reels = ['ABCCSBCBCACB', 'BWCASCCBABCC', 'CABWCSCBCBAC', 'CCABSBCACBBC'].map((strip) => [...strip]);
  return {
    betConfig: { coins: 10, ...betConfig },
    symbols: [
      { id: 'A', type: 'HIGH', payouts: { 3: 20, 4: 200 } },
      { id: 'B', type: 'LOW', payouts: { 3: 3, 4: 11 } },
      { id: 'C', type: 'LOW' },
      { id: 'W', type: 'WILD', multiplier: 2 },
      { id: 'S', type: 'SCATTER', payouts: { 4: 5 } },
    ],
    gameRules: { BASE: { grid: { rows: 2, cols: 4 }, winCondition, paylines, reels } },
    featureConfig: { freeSpinCount: { 3: 4, 4: 9 }, retriggerSpins: { 3: 3, 4: 5 }, multiplier: 3, buyCost: 12 },
  };
}

test('a game without free spins keeps the chance of every pay', async () => {
  for (const [design, two, ten] of [
    [wheel(), 0.2, 0.05],
    [reelGame(), 8 / 64, 1 / 64],
  ]) {
    const { modes } = await exported(design, { books: 100 });
    assert.deepEqual([modes.length, modes[0].books.length], [1, 100]);
    near(
      modes[0].mean((win) => win === 2),
      two,
    );
    near(
      modes[0].mean((win) => win === 10),
      ten,
    );
    for (const book of modes[0].books) replay(design, book);
  }
});

test('a price adds a mode of bought rounds, and the export is stamped', async () => {
  const design = wheelWithFeature();
  design.featureConfig.buyCost = 20;
  const { modes, summary } = await exported(design, FEW);
  const { name, cost, events, weights } = modes[1];
  assert.deepEqual([name, cost, events, weights], ['bonus', 20, 'books_bonus.jsonl.zst', 'lookUpTable_bonus_0.csv']);
  near(
    modes[0].mean((win) => win),
    1,
  );
  near(
    modes[1].mean((win) => win === 10),
    1,
  );
  near(summary.modes[1].rtp, 0.5);
  assert.equal(summary.fingerprint, fingerprint(design));
  assert.match(summary.engineVersion, /^\d+\.\d+\.\d+/);
  assert.deepEqual(
    summary.warnings.filter(({ code }) => code === 'CONFLICT').map(({ path }) => path),
    ['featureConfig.buyCost'],
  );
  // 2x is the fourth level of a spin, and 10x the fourth of a feature.
  const levels = modes[1].books[0].events.filter((event) => 'winLevel' in event).map(({ winLevel }) => winLevel);
  assert.deepEqual(levels, [4, 4, 4, 4, 4, 4]);
  assert.deepEqual(modes[1].books[0].events[0].anticipation, [0, 0, 1]);
});

for (const [name, design] of [
  ['lines', richReels('payline')],
  ['ways', richReels('ways')],
  ['a cap that one spin can reach', richReels('payline', { maxWin: 30 })],
  ['a rare cap', richReels('payline', { maxWin: 600 })],
]) {
  test(`with ${name}, both tables match the analysis and every book is a true round`, async () => {
    const { modes } = await exported(design, FEW);
    for (const { name, cost, books, mean } of modes) {
      const exact = roundDistribution(design, { bonusBuy: name === 'bonus' });
      const rtp = mean((win) => win) / cost;
      assert.equal(books.length, name === 'bonus' ? FEW.bonusBooks : FEW.books);
      near(rtp, exact.rtp, 1e-7);
      near(
        mean((win) => win > 0),
        exact.hitRate,
        1e-7,
      );
      near(Math.sqrt(mean((win) => (win - rtp * cost) ** 2)) / exact.stdDev, 1, 1e-3);
      if (exact.topWin) near(mean((win) => win === exact.topWin.win) / exact.topWin.probability, 1, 0.05);
      for (const book of books) replay(design, book);
    }
  });
}

test('a feature that ends at the cap reports its own wins', async () => {
  const design = richReels('payline', { maxWin: 30 });
  const { modes } = await exported(design, FEW);
  const ends = modes[1].books
    .filter(({ events, payoutMultiplier }) => payoutMultiplier === 3000 && events[1].type === 'winInfo')
    .flatMap(({ events }) => events.filter(({ type }) => type === 'freeSpinEnd'));
  // The paid spin won something, so the cap less that win would be under 30x.
  assert.ok(ends.some(({ amount, winLevel }) => amount === 3000 && winLevel === 10));
});

test('reels with too many boards to count export real windows at the analysed RTP', async () => {
  let state = 1;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const ids = [...'ABCDEFGH'];
  const strip = () => Array.from({ length: 160 }, (_, stop) => (stop % 40 ? pick([...ids, ...ids, 'W']) : 'S'));
  const design = {
    betConfig: { coins: 10, maxWin: 5000 },
    symbols: [
      ...ids.map((id, rank) => ({ id, type: 'LOW', payouts: { 3: 1 + rank, 4: 5 + 3 * rank, 5: 17 + 11 * rank } })),
      { id: 'W', type: 'WILD', multiplier: 2 },
      { id: 'S', type: 'SCATTER' },
    ],
    gameRules: {
      BASE: {
        grid: { rows: 4, cols: 5 },
        paylines: Array.from({ length: 40 }, (_, line) => [0, 2, 4, 6, 8].map((bit) => ((line * 411) >> bit) & 3)),
        reels: Array.from({ length: 5 }, strip),
      },
    },
    featureConfig: { freeSpinCount: 5, retriggerSpins: 2, buyCost: 20 },
  };
  const { modes } = await exported(design, { books: 1500, bonusBooks: 100 });
  const { rtp, bonusBuy } = analyze(design);
  near(
    modes[0].mean((win) => win),
    rtp.actual.total,
    1e-5,
  );
  near(modes[1].mean((win) => win) / 20, bonusBuy.rtp, 1e-5);
  for (const { books } of modes) for (const book of books) replay(design, book);
});

test('the wins of a table are spread as those of the game are', async () => {
  const design = richReels('payline');
  const { modes } = await exported(design, { books: 100, bonusBooks: 3000 });
  const { odds } = roundDistribution(design, { bonusBuy: true, thresholds: [1, 5, 20, 100, 200] });
  for (const { atLeast, probability } of odds) near(modes[1].mean((win) => win >= atLeast) / probability, 1, 0.08);
});

test('pays off the step are named, unless no round can pay them', async () => {
  const faults = (design) =>
    stakeFiles(design, () => assert.fail('a file was begun')).catch(({ issues }) =>
      issues.map(({ code, path, args }) => [code, path, ...args]),
    );
  const design = wheel();
  design.symbols[1].payouts[3] = 0.25;
  design.outcomeTables.BASE.outcomes[1].multiplierRange = { min: 0.2, max: 0.3 };
  assert.deepEqual(await faults(design), [['UNSUPPORTED', 'symbols[1].payouts.3', '0.25']]);
  assert.deepEqual(await faults({ ...reelGame(), betConfig: { maxWin: 5.55 } }), [
    ['UNSUPPORTED', 'betConfig.maxWin', '5.55'],
  ]);

  design.outcomeTables.BASE.outcomes[1].weight = 0;
  design.betConfig = { maxWin: 10.05 };
  near(
    (await exported(design, FEW)).modes[0].mean((win) => win),
    analyze(design).rtp.actual.total,
  );
});

test('exports that run at once give what each gives alone, and a seed chooses the books', async () => {
  const books = async (seed) => {
    const parts = [];
    const save = async (_name, chunks) => {
      for (const chunk of chunks) parts.push(await chunk);
    };
    await stakeFiles(richReels('ways'), save, { ...FEW, seed });
    return Buffer.concat(parts);
  };
  const alone = [await books(1), await books(2)];
  assert.ok(!alone[0].equals(alone[1]));
  assert.deepEqual(await Promise.all([books(1), books(2)]), alone);
});

test('progress ends at the total; bad options and unread files are refused', async () => {
  const seen = [];
  await stakeZip(wheel(), { books: 2000, onProgress: (progress) => seen.push(progress) });
  assert.deepEqual(seen.at(-1), { done: 2000, total: 2000 });
  await assert.rejects(stakeZip(wheel(), { onSummary: 1 }), { code: 'INVALID_OPTION' });
  await assert.rejects(stakeZip(wheel(), { books: 99 }), { code: 'INVALID_OPTION' });
  await assert.rejects(stakeZip(wheel(), { books: 1e7 }), { code: 'LIMIT' });
  await assert.rejects(
    stakeFiles(wheel(), () => {}, FEW),
    /cut short/,
  );
});
