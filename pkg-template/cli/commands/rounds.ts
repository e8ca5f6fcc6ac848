import { number, oddsWithin, times, within } from '../../format.js';
import { analyze, type RoundDistribution, type RoundOptions, roundDistribution } from '../../node.js';
import { defineCommand } from '../command.js';
import { ESTIMATES, prize, uncertainty } from '../figures.js';
import { FILE_FLAG, JSON_FLAG, MODE_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { prepareMode, WORKERS_FLAG } from '../prepare.js';
import { facts, section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { feature, listOf, multiple, rate } from '../values.js';
import { warn } from '../warnings.js';

function describe(round: RoundDistribution, maxWin: number | null, { mode, feature }: RoundOptions): Lines {
  // A feature's own win is taken before the cap, and has no stake that would give it an RTP.
  const cap = feature ? null : maxWin;
  const isSampled = round.method === 'sampled';
  const { confidence, z, index } = round.volatility;
  const level = `${number(confidence * 100)}%`;
  const errors = round.stdErrors;
  return [
    facts(feature ? `The own win of one ${feature}, before any cap` : 'The win of a round', [
      !!mode && ['Mode', mode],
      [
        'Method',
        round.method === 'binned' ? `binned in steps of ${times(round.step)}, keeping the mean` : round.method,
      ],
      round.cost !== 1 && ['Cost', times(round.cost)],
      feature ? ['Mean', within(errors.rtp).times(round.mean)] : ['RTP', within(errors.rtp).percent(round.rtp)],
      [feature ? 'Hit rate' : 'Round hit rate', within(errors.hitRate).chance(round.hitRate)],
      [
        round.cost === 1 ? 'Wins below the bet' : 'Wins below the cost',
        `${within(errors.belowBetShare).percent(round.belowBetShare, 2)} of wins`,
      ],
      ['Deviation', within(errors.stdDev).times(round.stdDev)],
      ['Volatility index', `${within(errors.volatility).number(index)} (z = ${number(z, 3)}, for ${level})`],
      ['Top win', round.topWin ? prize(round.topWin, errors.topWin, uncertainty(round, cap)) : 'unlimited'],
      round.estimated.length > 0 && ['±', ESTIMATES],
    ]),
    section(
      'Odds',
      ['At least', 'Odds'],
      round.odds.map(({ atLeast, probability, stdError }) => [
        times(atLeast),
        oddsWithin(probability, stdError, isSampled && atLeast <= (cap ?? atLeast)),
      ]),
      'r',
    ),
    section(
      'Percentiles',
      [feature ? 'Features' : 'Rounds', 'Win at most'],
      round.percentiles.map(({ level, win, stdError }) => [`${number(level * 100)}%`, within(stdError).times(win)]),
      'r',
    ),
    section(
      feature ? 'Mean by win size' : 'RTP by win size',
      ['From', 'Below', 'Probability', 'Odds', feature ? 'Part of the mean' : 'RTP'],
      round.rtpByWin.map(({ from, to, probability, rtp, probabilityStdError, rtpStdError }) => [
        from > 0 ? times(from) : 'above 0',
        to === null ? '' : times(to),
        within(probabilityStdError).percent(probability),
        probability > 0 || round.method === 'exact' ? within(probabilityStdError).odds(probability) : '',
        within(rtpStdError)[feature ? 'times' : 'percent'](rtp),
      ]),
      'r',
    ),
    !feature &&
      section(
        `RTP after a number of rounds (${level} band, approximate)`,
        ['Rounds', 'Low', 'High'],
        round.rtpBands.map(({ rounds, low, high, stdError }) => [
          number(rounds),
          ...[low, high].map((end) => within(stdError).percent(end, 2)),
        ]),
        'r',
      ),
  ];
}

export default defineCommand({
  summary: "Compute the distribution of a round's total win: odds, percentiles, RTP bands",
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...MODE_FLAG,
    feature: { takes: feature, help: "of one feature's own win instead of a round's" },
    thresholds: { takes: listOf(multiple), help: 'the wins to give the odds of (default: 10,100,1000)' },
    confidence: { takes: rate, help: 'of the volatility index and the RTP bands (default: 95%)' },
    'bonus-buy': { help: 'of a bought feature instead of a paid spin' },
    ...POOLS_FLAG,
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, json, pools, workers, 'bonus-buy': bonusBuy, ...options }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    await prepareMode(bytes, { mode: options.mode, pools, workers });
    const stored = { pools: await readPools(pools) };
    const round = roundDistribution(bytes, { ...options, bonusBuy, ...stored });
    const { maxWin, issues } = analyze(bytes, { mode: options.mode, ...stored });
    printResult(round, json, () => describe(round, maxWin, options));
    warn(issues);
  },
});
