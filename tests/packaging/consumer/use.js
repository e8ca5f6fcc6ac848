// What every consumer does with the package. Three equally likely symbols, one paying 27 for three: RTP 1.
export const design = {
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 3: 27 } },
    { id: 'B', type: 'LOW', payouts: { 3: 0 } },
    { id: 'C', type: 'BONUS' },
  ],
  gameRules: { BASE: { grid: { rows: 1, cols: 3 }, winCondition: 'payline', paylines: [[0, 0, 0]] } },
  outcomeTables: {
    BASE: {
      outcomes: [
        { id: 'LOSS', weight: 26, multiplierRange: { min: 0, max: 0 } },
        { id: 'WIN', weight: 1, multiplierRange: { min: 1 } },
      ],
    },
  },
};

export async function use({ analyze, simulate, simulateParallel, DesignError }) {
  const options = { spins: 300_000, seed: 1 };
  const alone = simulate(design, options);
  const parallel = await simulateParallel(design, { ...options, workers: 2 });
  const refusal = await simulateParallel('{').catch((error) => error);
  return {
    rtp: analyze(design).rtp.actual.total.toFixed(9),
    workersAgree: JSON.stringify(parallel) === JSON.stringify(alone),
    refuses: refusal instanceof DesignError,
  };
}

export const EXPECTED = { rtp: '1.000000000', workersAgree: true, refuses: true };
