import { number, odds, percent, points, STATES, times, within } from '../../format.js';
import {
  type Analysis,
  type AnalyzeParallelOptions,
  analyze,
  type Combination,
  compareModes,
  type Design,
  loadDesign,
} from '../../node.js';
import { defineCommand } from '../command.js';
import { Failure, UsageFailure } from '../failure.js';
import { featureTables } from '../features.js';
import { keyFigures, rtpTable } from '../figures.js';
import { FILE_FLAG, JSON_FLAG, MODE_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { modeTable } from '../modes.js';
import { hasRoundTable, hasSpinTables, listedModeIds, tableTitle } from '../outcome-tables.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { reelSetTables } from '../reel-sets.js';
import { refine } from '../refine.js';
import { section } from '../table.js';
import { type Lines, note, printResult, withProgress } from '../terminal.js';
import { count, rate } from '../values.js';
import { warn } from '../warnings.js';

const DEFAULT_TOLERANCE = 0.00005;
/** Lets an RTP pass that is on the edge of the tolerance but for floating-point rounding. */
const ROUNDING = 1e-12;
/** Less than this does not show in four decimals of a percentage. */
const SMALLEST_CUT = 5e-7;
/** The standard errors on either side of an estimate that hold the truth 19 times in 20. */
const Z_95 = 1.96;

function outcomeTables({ mode, rtp, outcomes, stdErrors }: Analysis, design: Design): Lines {
  // Without a target RTP, the middle of a range is no target either.
  const ifAimed = (cell: string) => (rtp.target ? [cell] : []);
  return STATES.map((state) =>
    section(
      tableTitle(design, mode, state, 'outcomes'),
      ['Outcome', 'Probability', 'Odds', ...ifAimed('Target avg'), 'Actual avg', 'RTP', ...ifAimed('Difference')],
      outcomes[state].map((row) => [
        row.id,
        percent(row.probability),
        odds(row.probability),
        ...ifAimed(times(row.targetAvg)),
        times(row.actualValue),
        within(state === 'FREE' ? stdErrors.outcomes : 0).percent(row.contribution),
        ...ifAimed(points(row.difference)),
      ]),
    ),
  );
}

function combinationTable(title: string, rows: Combination[]): Lines {
  return section(
    title,
    ['Symbol', 'Count', 'Rule', 'Pay', 'Hits per cycle', 'Frequency', 'RTP'],
    rows.map((row) => [
      row.reelSetId ? `${row.reelSetId}: ${row.symbolId}` : row.symbolId,
      number(row.count),
      row.multiplier === 1 ? row.ruleType : `${row.ruleType} ×${row.multiplier}`,
      times(row.pay),
      row.cycleHits < 1e15 ? number(row.cycleHits, 2) : row.cycleHits.toExponential(6),
      row.hits > 1 ? `${number(row.hits, 2)} a spin` : odds(row.hits),
      percent(row.contribution),
    ]),
    'lrlr',
  );
}

function combinationTables({ combinations }: Analysis): Lines {
  return STATES.map((kind) => {
    const rows = combinations?.[kind] ?? [];
    return [...new Set(rows.map(({ state }) => state))].map((state) => {
      const isAlsoPaid = kind === 'FREE' && state && state === combinations?.BASE[0]?.state;
      const title = `${state ?? kind} combinations${isAlsoPaid ? ', as a feature' : ''}`;
      return combinationTable(
        title,
        rows.filter((row) => row.state === state),
      );
    });
  });
}

function breakdownTables({ breakdown }: Analysis): Lines {
  return STATES.map((state) => {
    const { depths = [], symbols = [] } = breakdown?.[state] ?? {};
    return [
      depths.length > 1 &&
        section(
          `${state} cascades, before any cap`,
          ['Board', 'Spins that end on it', 'Part of RTP'],
          depths.map((row) => [
            number(row.depth + 1),
            within(row.probabilityStdError).chance(row.probability),
            within(row.rtpStdError).percent(row.rtp),
          ]),
          'r',
        ),
      section(
        `${state} RTP by symbol, before any cap`,
        ['Symbol', 'RTP'],
        symbols.map((row) => [row.id, within(row.rtpStdError).percent(row.rtp)]),
      ),
    ];
  });
}

/** The combinations leave the cap out, so under one they add up to more than the RTP. */
function capNote({ combinations, rtp: { actual }, stdErrors }: Analysis): Lines {
  if (!combinations || !actual) return false;
  const rows = STATES.flatMap((state) => combinations[state]);
  if (rows.some(({ state }) => state))
    return 'The combinations leave out any cap, and what awards, prizes and coins pay.';
  const uncapped = rows.reduce((sum, row) => sum + (row.contribution ?? 0), 0);
  const cut = uncapped - actual.total;
  const { percent: estimated } = within(stdErrors.rtp);
  return (
    cut > SMALLEST_CUT &&
    `The combinations are before the cap and add up to ${percent(uncapped)}. The cap takes ${estimated(cut)}, which leaves ${estimated(actual.total)}.`
  );
}

function checkRtp({ stdErrors }: Analysis, actual: number, expected: number, tolerance = DEFAULT_TOLERANCE): void {
  const error = stdErrors.rtp ?? 0;
  const found = `The RTP is ${within(error).percent(actual, 6)}`;
  const wanted = `${percent(expected, 6)} ± ${percent(tolerance, 6)}`;
  const [distance, margin] = [Math.abs(actual - expected), Z_95 * error];
  if (distance - margin > tolerance + ROUNDING) throw new Failure(`${found}, outside ${wanted}.`);
  if (distance + margin > tolerance + ROUNDING)
    throw new Failure(
      `${found}: too rough an estimate, as its 95% interval, ${percent(actual - margin)} to ${percent(actual + margin)}, is not inside ${wanted}. Narrow it with --precision, or give a wider --tolerance.`,
    );
  note(`${found}, within ${wanted}.`);
}

/** Each mode takes an analysis of its own, so a game with one is spared the call. */
function allModes(design: Design, { pools, precision }: AnalyzeParallelOptions) {
  const hasOthers = listedModeIds(design).some((id) => id !== 'base') || design.featureConfig?.buyCost != null;
  return hasOthers
    ? withProgress('Analysing all modes', async () => compareModes(design, { pools, precision }))
    : undefined;
}

export default defineCommand({
  summary: 'Compute the exact RTP, hit rate, feature odds and deviation',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...MODE_FLAG,
    ...POOLS_FLAG,
    'expect-rtp': { takes: rate, help: 'fail unless the actual RTP is this' },
    tolerance: { takes: rate, help: `how far from --expect-rtp it may be (default: ${DEFAULT_TOLERANCE})` },
    'min-rtp': { takes: rate, help: 'warn of an RTP below this (default: 75%)' },
    'max-top-win-odds': { takes: count, help: 'warn of a top win rarer than 1 in N (default: 1e8)' },
    precision: { takes: rate, help: "go on until the RTP's standard error is this; 0 counts every stop" },
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run(flags, [operand]) {
    const expected = flags['expect-rtp'];
    if (flags.tolerance !== undefined && expected === undefined)
      throw new UsageFailure('--tolerance needs --expect-rtp.');
    const { precision, workers } = flags;

    const { bytes } = await readDesign(flags.file, operand);
    const options = {
      mode: flags.mode,
      minRtp: flags['min-rtp'],
      maxTopWinOdds: flags['max-top-win-odds'],
      pools: await readPools(flags.pools),
    };
    await prepare(bytes, { pools: flags.pools, workers, mode: flags.json ? (flags.mode ?? 'base') : undefined });
    const design = loadDesign(bytes);
    const analysis =
      precision === undefined ? analyze(bytes, options) : await refine(bytes, { ...options, precision, workers });
    const modes = flags.json ? undefined : await allModes(design, { ...options, precision });
    printResult(analysis, flags.json, () => [
      rtpTable(analysis),
      keyFigures(analysis),
      featureTables(analysis),
      modes && modeTable(modes),
      outcomeTables(analysis, design),
      // Under a table, the weights of reel sets no longer decide how often each is played.
      !hasSpinTables(design) && !hasRoundTable(design, analysis.mode) && reelSetTables(bytes),
      combinationTables(analysis),
      breakdownTables(analysis),
      capNote(analysis),
    ]);
    warn(analysis.issues);
    warn(modes?.issues ?? []);
    if (!analysis.rtp.actual) throw new Failure('This design has no actual RTP, for the reason above.');
    if (expected !== undefined) checkRtp(analysis, analysis.rtp.actual.total, expected, flags.tolerance);
  },
});
