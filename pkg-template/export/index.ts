// `slotmath/export`: the files that hand a game over. It shares the engine of the main entry.
export type { StakeMode, StakeSummary } from '../generated/types.js';
export { type ParOptions, parHtml, parWorkbook } from './par/index.js';
export type { ExportProgress } from './progress.js';
export { type SaveFile, type StakeExportOptions, stakeFiles, stakeZip } from './stake.js';
