import type { HistogramBin } from 'slotmath';

export type Bin = Omit<HistogramBin, 'stdError'> & { stdError?: number };

const BINS_PER_DECADE = 12;

/** Gathers sorted wins into bins of equal width on a log axis, so that a chart has few bars to draw. */
export function logBins(wins: readonly { win: number; probability: number }[]): Bin[] {
  const bins = new Map<number, Bin>();
  for (const { win, probability } of wins) {
    const key = Math.floor(Math.log10(win) * BINS_PER_DECADE + 1e-9);
    const bin = bins.get(key) ?? { from: win, to: win, probability: 0 };
    bins.set(key, { from: bin.from, to: win, probability: bin.probability + probability });
  }
  return [...bins.values()];
}
