import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wheel, wheelWithFeature } from './designs.mjs';
import { exported } from './stake.mjs';

/** A game that pays each win with its chance, and otherwise nothing. */
function paying(...wins) {
  const design = wheel();
  const winCondition = { type: 'LINE', symbolId: 'A', matchCount: 3 };
  for (const symbol of design.symbols) delete symbol.payouts;
  design.outcomeTables.BASE.outcomes = [
    { id: 'NONE', type: 'LOSS', weight: wins.reduce((left, [, chance]) => left - chance, 1), payoutMultiplier: 0 },
    ...wins.map(([win, weight]) => ({ id: `X${win}`, type: 'WIN', weight, payoutMultiplier: win, winCondition })),
  ];
  return design;
}

const warningsOf = async (design) => (await exported(design, { books: 100, bonusBooks: 100 })).summary.warnings;

/** The export breaks exactly these limits, in this order. */
async function breaks(design, ...patterns) {
  const messages = (await warningsOf(design))
    .filter(({ code }) => code === 'STAKE_LIMIT')
    .map(({ message }) => message);
  assert.equal(messages.length, patterns.length, messages.join('\n'));
  for (const [index, pattern] of patterns.entries()) assert.match(messages[index], pattern);
}

test('the RTP must round to between 96.00% and 96.70%', async () => {
  await breaks(paying([2, 0.47998]));
  await breaks(paying([2, 0.48352]));
  await breaks(paying([2, 0.47997]), /refuses.* 95\.99%/);
  await breaks(paying([2, 0.48353]), /refuses.* 96\.71%/);
});

test('a base game may not be too calm', () => breaks(paying([1, 0.96]), /refuses.* deviation of 0\.195959/));

test('rare large wins are checked against each limit', async () => {
  await breaks(paying([40, 0.024]), /40x or more return 96%, past the limit of 90%/);
  await breaks(paying([2, 0.08], [800, 0.001 - 1e-9]));
  await breaks(paying([2, 0.04], [800, 0.0011]), /99\.9th percentile up average 800x, past the limit of 700x/);
  await breaks(
    paying([2, 0.05], [2e6, 0.43e-6]),
    /refuses.* 2,000,000x/,
    /lower.* wins up to 2,000,000x, past the limit of 100,000x/,
    /deviation of 1311\.49 /,
    /10,000x or more return 86%, past the limit of 80%/,
    /add up to 172%, past the limit of 150%/,
  );
});

test('a bought mode is checked at its own cost', async () => {
  const bought = async (buyCost, pay) => {
    const design = wheelWithFeature();
    design.symbols[1].payouts[3] = pay;
    design.outcomeTables.BASE.outcomes.splice(1, 1);
    design.outcomeTables.FREE.outcomes[0].multiplierRange = { min: pay, max: pay };
    design.featureConfig.buyCost = buyCost;
    const warnings = await warningsOf(design);
    return warnings
      .filter(({ code, args }) => code === 'STAKE_LIMIT' && args[0] === 'bonus')
      .map(({ args }) => args.slice(1));
  };
  // Five spins of 20,000x always win 100,000x, which is 96.15% of the price.
  assert.deepEqual(await bought(104_000, 20_000), [
    ['104,000'],
    ['104,000', '5,000'],
    ['100,000', '50,000'],
    ['10,000', '96.1538', '80'],
    ['4,160,000', '96.1538', '9.61538'],
    ['5,000', '100', '5'],
    ['10,000', '100', '1'],
    ['25,000', '100', '0.5'],
    ['50,000', '100', '0.1'],
    ['100,000', '100', '0.05'],
  ]);
  assert.deepEqual(await bought(0.52, 0.1), [['0.52']]);
});

test("the design's own warnings are in the summary, once", async () => {
  const warnings = await warningsOf({ ...wheel(), betConfig: { maxwin: 5 } });
  assert.deepEqual(
    warnings.filter(({ code }) => code === 'UNKNOWN_KEY').map(({ path }) => path),
    ['betConfig.maxwin'],
  );
});
