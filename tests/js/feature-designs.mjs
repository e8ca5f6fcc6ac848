// Games with features, small enough to work out by hand.

const symbols = [
  { id: 'A', type: 'HIGH', payouts: { 1: 1 } },
  { id: 'S', type: 'SCATTER' },
  { id: 'X', type: 'BONUS' },
];
const startsWith = (award) => [{ symbolId: 'S', awards: { 1: award } }];
const oneCell = (strip, award) => ({
  grid: { rows: 1, cols: 1 },
  paylines: [[0]],
  reels: [[...strip]],
  triggers: startsWith(award),
});

/**
 * The wheel pays 1 three times in four, and else 9: a mean of 3. One paid spin in four starts it and one pays 1, so the RTP
 * is 1. The ante starts it every other spin, for 2 bets: 0.75. The buy costs 4 and is capped at 5: (0.75 + 1.25) ÷ 4 = 0.5.
 */
export function wheelModes() {
  const wheel = { feature: 'WHEEL' };
  const prizes = [
    { id: 'ONE', weight: 3, award: { pay: 1 } },
    { id: 'NINE', weight: 1, award: { pay: 9 } },
  ];
  return {
    symbols,
    gameRules: { BASE: oneCell('SAXX', wheel), ANTE: { reels: [[...'SX']], triggers: startsWith(wheel) } },
    features: { WHEEL: { type: 'PRIZES', prizes } },
    betModes: [
      { id: 'ante', cost: 2, state: 'ANTE' },
      { id: 'buy', cost: 4, award: wheel, maxWin: 5 },
    ],
  };
}

/** Every other paid spin wins two spins in a state with these rules. */
export function twoSpinsIn(SUPER) {
  return { symbols, gameRules: { BASE: oneCell('SX', { feature: 'SUPER', spins: 2 }), SUPER } };
}

/** One coin of 2 is held, and the first respin always fills the grid: 2 + 2 + 10. */
export function sureCoins() {
  const prizes = [{ id: 'TWO', weight: 1, pay: 2 }];
  return {
    symbols,
    gameRules: {
      BASE: {
        ...oneCell('', { feature: 'HOLD' }),
        grid: { rows: 1, cols: 2 },
        paylines: [[0, 0]],
        reels: [['S'], ['X']],
      },
    },
    features: { HOLD: { type: 'HOLD_AND_WIN', symbolId: 'S', chance: 1, fullPay: 10, prizes } },
  };
}

/** Each of two spins wins half the time, on a ladder that is kept: a mean of 1 + ¼, which is sampled. The buy pays 0.625. */
export function keptLadder() {
  const design = twoSpinsIn({ reels: [[...'AX']], cascade: { step: 1, maxBoards: 1, keep: true } });
  return { ...design, betModes: [{ id: 'buy', cost: 2, award: { feature: 'SUPER', spins: 2 } }] };
}

/**
 * The wheel's paid spin, weighted by whole rounds. A plain round pays 1 with chance 0.3, and the wheel pays 1 with chance 0.08
 * and 9 with chance 0.02: an RTP of 0.56. The buy pays 1 or its cap of 5 as often, for 4 bets: 0.75. The ante stays by chance.
 */
export function wheelTables() {
  const range = (id, type, weight, pay) => ({ id, type, weight, multiplierRange: { min: pay, max: pay } });
  const base = [
    ...[range('NONE', 'LOSS', 60, 0), range('ONE', 'WIN', 30, 1)],
    ...[range('SMALL', 'FEATURE', 8, 1), range('BIG', 'FEATURE', 2, 9)],
  ];
  const buy = [range('SMALL', 'FEATURE', 1, 1), range('CAP', 'FEATURE', 1, 5)];
  return { ...wheelModes(), roundTables: { base: { outcomes: base }, buy: { outcomes: buy } } };
}

/** Three of a kind anywhere on four cells tumble, in BASE and FREE alone, under a cap of 4. */
export function smallTumbler() {
  return {
    symbols: [
      { id: 'A', type: 'HIGH', payouts: { 3: 1 } },
      { id: 'B', type: 'LOW', payouts: { 3: 0.5 } },
      { id: 'S', type: 'SCATTER' },
    ],
    betConfig: { maxWin: 4 },
    gameRules: {
      BASE: {
        grid: { rows: 2, cols: 2 },
        winCondition: 'anywhere',
        reels: [[...'AABBSAB'], [...'ABAASBB']],
        cascade: {},
      },
    },
    featureConfig: { freeSpinCount: { 2: 3 }, buyCost: 2 },
    poolConfig: { size: 40 },
  };
}
