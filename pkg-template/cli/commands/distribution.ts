import { oddsWithin, span, times, within } from '../../format.js';
import { type Distribution, estimateDistribution, loadDesign } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, MODE_FLAG, readDesign } from '../input.js';
import { hasRoundTable } from '../outcome-tables.js';
import { prepareMode, WORKERS_FLAG, withOwnPools } from '../prepare.js';
import { facts, section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { count, state, word } from '../values.js';
import { warn } from '../warnings.js';

function describe(
  { method, min, max, avg, stdDev, histogram, coverage, stdErrors }: Distribution,
  ofRounds: boolean,
): Lines {
  const isSampled = method === 'sampled';
  return [
    facts(ofRounds ? 'Win of a round by chance' : 'Value of a random board', [
      [
        'Method',
        isSampled ? `sampled: ${stdErrors.avg ? '' : 'the mean is exact, and '}± is a standard error` : method,
      ],
      ['Mean', within(stdErrors.avg).times(avg)],
      ['Deviation', within(stdErrors.stdDev).times(stdDev)],
      [isSampled ? 'Range found' : 'Range', span(min, max)],
    ]),
    section(
      'Histogram',
      ['Value', 'Probability', 'Odds'],
      histogram.map((bin) => [
        span(bin.from, bin.to),
        within(bin.stdError).percent(bin.probability),
        oddsWithin(bin.probability, bin.stdError, isSampled),
      ]),
    ),
    section(
      'Coverage of the outcomes',
      ['Outcome', 'Status', 'Probability', 'Odds', 'Mean'],
      coverage.map((row) => [
        row.outcomeId,
        row.status,
        within(row.stdError).percent(row.probability),
        row.probability ? within(row.stdError).odds(row.probability) : '',
        row.stdError && row.avg ? `about ${times(Number(row.avg.toPrecision(2)))}` : times(row.avg),
      ]),
      'llr',
    ),
    coverage.map(({ outcomeId, message }) => message && `${outcomeId}: ${message}`),
  ];
}

export default defineCommand({
  summary: "Show what random boards pay, and how well that covers each outcome's range",
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...MODE_FLAG,
    state: { takes: state, help: "whose boards (default: BASE, or the state of the mode's paid spin)" },
    samples: { takes: count, help: 'boards to sample where they cannot be counted' },
    seed: { takes: word, help: 'the seed of the samples' },
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, json, workers, ...options }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    await prepareMode(withOwnPools(bytes, options.seed), { mode: options.mode, workers });
    const distribution = estimateDistribution(bytes, options);
    const ofRounds = options.state === undefined && hasRoundTable(loadDesign(bytes), options.mode ?? 'base');
    printResult(distribution, json, () => describe(distribution, ofRounds));
    warn(distribution.issues);
  },
});
