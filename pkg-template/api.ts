// The part of the public API that is the same in every environment.
export { DesignError } from './error.js';
export * from './functions.js';
export type * from './generated/types.js';
export type { DesignInput, FileContents } from './input.js';
export { readWorkbook, type WorkbookSheet } from './input.workbook.js';
export { createGame, type Game, type RoundPlayOptions } from './play/game.js';
export { simulate, spinLogCsv, spins } from './play/local.js';
export type { ParallelOptions, PlayOptions } from './play/options.js';
export type { AnalysisProgress, AnalyzeParallelOptions } from './play/refine.js';
export { type StripWatch, solveStrips, solveVariants } from './play/strips.js';
export type { PoolProgress, PreparePoolsOptions } from './play/surveys.js';
