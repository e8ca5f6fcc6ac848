/** The searches for strips. Each posts its best design so far, because the only way to cancel one is to end its worker. */

import * as slotmath from 'slotmath';
import type { Reply } from './messages';

const onProgress = (draft: slotmath.StripProgress) => postMessage({ draft } satisfies Reply);

export const stripJobs = {
  makeStrips: slotmath.makeStrips,
  readCounts: slotmath.readCounts,
  stripCounts: slotmath.stripCounts,
  solveStrips: (design: string, targets: slotmath.SolveStripsOptions) =>
    slotmath.solveStrips(design, { ...targets, onProgress }),
  /** Any option of the strips, such as a seed, has a game with reel sets change its strips and not their weights. */
  stripVariants: (design: string, options: slotmath.VariantOptions) =>
    slotmath.solveVariants(design, { seed: 0, ...options, onProgress }),
};
