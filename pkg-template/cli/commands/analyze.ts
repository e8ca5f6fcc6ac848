import { issueLines, number, odds, percent, points, STATES, times } from '../../format.js';
import { type Analysis, analyze } from '../../node.js';
import { defineCommand } from '../command.js';
import { Failure, UsageFailure } from '../failure.js';
import { estimateMark, keyFigures, rtpTable } from '../figures.js';
import { FILE_FLAG, JSON_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { section } from '../table.js';
import { type Lines, note, printResult } from '../terminal.js';
import { count, rate } from '../values.js';

const DEFAULT_TOLERANCE = 0.00005;
/** Lets an RTP pass that is on the edge of the tolerance but for floating-point rounding. */
const ROUNDING = 1e-12;

function outcomeTables({ outcomes }: Analysis): Lines {
  return STATES.map((state) =>
    section(
      `${state} outcomes`,
      ['Outcome', 'Probability', 'Odds', 'Target avg', 'Actual avg', 'RTP', 'Difference'],
      outcomes[state].map((row) => [
        row.id,
        percent(row.probability),
        odds(row.probability),
        times(row.targetAvg),
        times(row.actualValue),
        percent(row.contribution),
        points(row.difference),
      ]),
    ),
  );
}

function combinationTables({ combinations }: Analysis): Lines {
  return STATES.map((state) =>
    section(
      `${state} combinations`,
      ['Symbol', 'Count', 'Rule', 'Pay', 'Hits per cycle', 'Frequency', 'RTP'],
      (combinations?.[state] ?? []).map((row) => [
        row.symbolId,
        number(row.count),
        row.multiplier === 1 ? row.ruleType : `${row.ruleType}, wild ×${row.multiplier}`,
        times(row.pay),
        number(row.cycleHits, 0),
        row.hits > 1 ? `${number(row.hits, 2)} a spin` : odds(row.hits),
        percent(row.contribution),
      ]),
      'lrlr',
    ),
  );
}

function checkRtp(analysis: Analysis, actual: number, expected: number, tolerance = DEFAULT_TOLERANCE): void {
  const found = `The RTP is ${percent(actual, 6)}${estimateMark(analysis, 'rtp')}`;
  const wanted = `${percent(expected, 6)} ± ${percent(tolerance, 6)}`;
  if (Math.abs(actual - expected) > tolerance + ROUNDING) throw new Failure(`${found}, outside ${wanted}.`);
  note(`${found}, within ${wanted}.`);
}

export default defineCommand({
  summary: 'Compute the exact RTP, hit rate, feature odds and deviation',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...POOLS_FLAG,
    'expect-rtp': { takes: rate, help: 'fail unless the actual RTP is this' },
    tolerance: { takes: rate, help: `how far from --expect-rtp it may be (default: ${DEFAULT_TOLERANCE})` },
    'min-rtp': { takes: rate, help: 'warn of an RTP below this (default: 75%)' },
    'max-top-win-odds': { takes: count, help: 'warn of a top win rarer than 1 in N (default: 1e8)' },
    ...JSON_FLAG,
  },
  async run(flags, [operand]) {
    const expected = flags['expect-rtp'];
    if (flags.tolerance !== undefined && expected === undefined)
      throw new UsageFailure('--tolerance needs --expect-rtp.');
    const { bytes } = await readDesign(flags.file, operand);
    const analysis = analyze(bytes, {
      minRtp: flags['min-rtp'],
      maxTopWinOdds: flags['max-top-win-odds'],
      pools: await readPools(flags.pools),
    });
    printResult(analysis, flags.json, () => [
      rtpTable(analysis),
      keyFigures(analysis),
      outcomeTables(analysis),
      combinationTables(analysis),
    ]);
    // The design's own warnings have been shown, and this one is among them.
    note(
      issueLines(
        'warning',
        analysis.issues.filter(({ code }) => code !== 'NO_FREE_OUTCOMES'),
      ),
    );
    if (!analysis.rtp.actual) throw new Failure('This design has no actual RTP, for the reason above.');
    if (expected !== undefined) checkRtp(analysis, analysis.rtp.actual.total, expected, flags.tolerance);
  },
});
