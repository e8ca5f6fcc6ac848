// Designs small enough to work out by hand.

const range = (id, weight, min, max = min) => ({ id, weight, multiplierRange: { min, max } });

/** One line of three. It pays 2 with chance 0.2 and 10 with chance 0.05: RTP 0.9, hit rate 0.25, variance 4.99. */
export function wheel() {
  return {
    symbols: [
      { id: 'A', type: 'HIGH', payouts: { 3: 10 } },
      { id: 'B', type: 'LOW', payouts: { 3: 2 } },
      { id: 'S', type: 'SCATTER' },
    ],
    gameRules: { BASE: { grid: { rows: 1, cols: 3 }, winCondition: 'payline', paylines: [[0, 0, 0]] } },
    outcomeTables: { BASE: { outcomes: [range('NONE', 75, 0), range('TWO', 20, 2), range('TEN', 5, 10)] } },
  };
}

/** The wheel, where 1 spin in 100 now wins five free spins that pay 2 each: RTP 0.9 + 0.1. */
export function wheelWithFeature() {
  const design = wheel();
  design.featureConfig = { freeSpinCount: 5 };
  design.outcomeTables.BASE.outcomes[0].weight = 74;
  design.outcomeTables.BASE.outcomes.push({ ...range('GO', 1, 0), type: 'FEATURE' });
  design.outcomeTables.FREE = { outcomes: [range('FREE_TWO', 1, 2)] };
  return design;
}

/** The wheel's paytable on three strips of A, B, B, S: RTP (10 + 8 × 2) ÷ 64, hit rate 9 ÷ 64. */
export function reelGame() {
  const { symbols, gameRules } = wheel();
  gameRules.BASE.reels = [[...'ABBS'], [...'ABBS'], [...'ABBS']];
  return { symbols, gameRules };
}
