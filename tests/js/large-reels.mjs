// A capped reel game that is too large to count, so that its figures are sampled.
const IDS = ['A', 'B', 'C', 'D', 'E', 'W', 'X'];

export function largeReels() {
  let state = 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  const pays = (scale) => ({ 3: 3 * scale, 4: 11 * scale, 5: 53 * scale });
  return {
    betConfig: { coins: 50, maxWin: 20 },
    symbols: [
      ...[5, 4, 3, 2, 1].map((scale, index) => ({ id: IDS[index], type: 'HIGH', payouts: pays(scale) })),
      { id: 'W', type: 'WILD' },
      { id: 'X', type: 'BONUS' },
    ],
    gameRules: {
      BASE: {
        grid: { rows: 5, cols: 5 },
        paylines: Array.from({ length: 25 }, (_, line) =>
          [0, 1, 2, 3, 4].map((reel) => (line + reel * Math.floor(line / 5)) % 5),
        ),
        reels: Array.from({ length: 5 }, () => Array.from({ length: 2000 }, () => IDS[next() % IDS.length])),
      },
    },
  };
}
