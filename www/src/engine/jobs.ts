/** What the page can ask of its workers. Each job returns only what a view needs. */

import * as slotmath from 'slotmath';
import { logBins } from './bins';
import type { Reply } from './Engine';
import { playRound } from './play';
import { poolPage } from './pool-page';

const {
  analyze,
  bankroll,
  compareRtp,
  estimateDistribution,
  freezePools,
  loadDesign,
  priceFeature,
  solve,
  solveVariants,
} = slotmath;

const tell = (progress: number) => postMessage({ progress } satisfies Reply);

/** The export code is large and seldom needed, so it loads on first use. */
const exporting =
  (name: 'parWorkbook' | 'parHtml' | 'stakeZip') => async (design: string, options?: { books?: number }) =>
    (await import('slotmath/export'))[name](design, {
      ...options,
      onProgress: ({ done, total }) => tell(done / total),
    });

export const jobs = {
  analyze,
  /** The rows of a long table take longer to hand over than all else, and as text they can wait until they are read. */
  analyzeInHaste(design: string) {
    const { outcomes, ...figures } = analyze(design);
    return { figures, outcomes: JSON.stringify(outcomes) };
  },
  bankroll,
  compareRtp,
  estimateDistribution,
  freezePools,
  loadDesign,
  playRound,
  poolPage,
  priceFeature,
  solve,
  solveVariants,

  readStrips: slotmath.readStrips,
  suggestRanges: (design: string) => slotmath.suggestRanges(design).design,
  toOutcomeGame: (design: string) => slotmath.toOutcomeGame(design).design,

  roundDistribution(design: string) {
    const { wins, ...round } = slotmath.roundDistribution(design);
    return { ...round, bins: logBins(wins) };
  },

  parWorkbook: exporting('parWorkbook'),
  parHtml: exporting('parHtml'),
  stakeZip: exporting('stakeZip'),

  spinLog(design: string, options: slotmath.SimulateOptions): Blob {
    const onProgress = ({ spins, total }: slotmath.Progress) => tell(spins / total);
    // The mark makes Excel read Chinese ids as UTF-8. A blob per chunk lets the browser move it out of memory.
    const parts: BlobPart[] = ['\uFEFF'];
    for (const chunk of slotmath.spinLogCsv(design, { ...options, onProgress }))
      parts.push(new Blob([chunk as BlobPart]));
    return new Blob(parts);
  },
};

export type Jobs = typeof jobs;
