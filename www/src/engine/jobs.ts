/** What the page can ask of its workers. Each job returns only what a view needs. */

import * as slotmath from 'slotmath';
import type { ExportProgress } from 'slotmath/export';
import type { Phrase } from '../i18n';
import { logBins } from './bins';
import type { Reply } from './messages';
import { playFeature, playUntil, replay } from './play';
import { poolPage } from './pool-page';
import { loadAndPreview, previewWeights } from './preview';
import { searchPools, tableUnits } from './search';
import { sheetOfSpins } from './spin-log';
import { stripJobs } from './strips';

const {
  analyze,
  bankroll,
  compareModes,
  compareRtp,
  describeRules,
  estimateDistribution,
  freezePools,
  loadDesign,
  priceFeature,
  solve,
  solveVariants,
} = slotmath;

const tell = (progress: number) => postMessage({ progress } satisfies Reply);

const onProgress = ({ done, total }: ExportProgress) => tell(done / total);

/** A file, and what to know of it. */
export interface Made {
  data: BlobPart;
  warnings?: Phrase[];
}

export interface ParChoices {
  mode: string;
  variants?: string[];
}

/** The export code is large and seldom needed, so it loads on first use. */
const exporter = () => import('slotmath/export');

export const jobs = {
  analyze,
  /** The rows of a long table take longer to hand over than all else, and as text they can wait until they are read. */
  analyzeWithRowsAsText(design: string, mode: string) {
    const { outcomes, ...figures } = analyze(design, { mode });
    return { figures, outcomes: JSON.stringify(outcomes) };
  },
  bankroll,
  compareModes,
  compareRtp,
  describeRules,
  estimateDistribution,
  freezePools,
  loadDesign,
  loadAndPreview,
  playFeature,
  playUntil,
  poolPage,
  previewWeights,
  priceFeature,
  replay,
  solve,
  searchPools,
  solveVariants,
  tableUnits,

  warnings: (design: string) => slotmath.validate(design).warnings,
  readStrips: slotmath.readStrips,
  ...stripJobs,
  suggestRanges: (design: string) => slotmath.suggestRanges(design).design,
  toOutcomeGame: (design: string) => slotmath.toOutcomeGame(design).design,
  async weightedTwin(design: string, options: slotmath.BridgeOptions) {
    await searchPools(design, options);
    const { design: twin, comparison, analysis } = slotmath.toOutcomeGame(design, options);
    return { twin, comparison: comparison ?? [], issues: analysis.issues };
  },
  frozenText: (design: string) => JSON.stringify(freezePools(design)),

  /** Where the RTP of 19 runs in 20 falls, for each length of run. */
  rtpBands: (design: string, lengths: number[], mode: string) =>
    lengths.map((spins) => compareRtp(design, { rtp: 0, spins, mode }).band95),
  roundDistribution(design: string, options: slotmath.RoundOptions) {
    const { wins, ...round } = slotmath.roundDistribution(design, options);
    return { ...round, bins: logBins(wins) };
  },

  parWorkbook: async (design: string, options: ParChoices): Promise<Made> => ({
    data: await (await exporter()).parWorkbook(design, { ...options, onProgress }),
  }),
  parHtml: async (design: string, options: ParChoices): Promise<Made> => ({
    data: await (await exporter()).parHtml(design, { ...options, onProgress }),
  }),
  async stakeZip(design: string, books?: number): Promise<Made> {
    const warnings: slotmath.Issue[] = [];
    const onSummary = (summary: slotmath.StakeSummary) => warnings.push(...summary.warnings);
    return { data: await (await exporter()).stakeZip(design, { books, onProgress, onSummary }), warnings };
  },
  spinLog: (design: string, run: Parameters<typeof sheetOfSpins>[1]) => sheetOfSpins(design, run, tell),
};

export type Jobs = typeof jobs;
