import { number, times, within } from '../../format.js';
import { analyze, type RoundDistribution, roundDistribution } from '../../node.js';
import { defineCommand } from '../command.js';
import { ESTIMATES, prize, uncertainty } from '../figures.js';
import { FILE_FLAG, JSON_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { facts, section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { listOf, multiple, rate } from '../values.js';
import { warn } from '../warnings.js';

function describe(round: RoundDistribution, design: Uint8Array): Lines {
  const { confidence, z, index } = round.volatility;
  const level = `${number(confidence * 100)}%`;
  const errors = round.stdErrors;
  return [
    facts('The win of a round', [
      [
        'Method',
        round.method === 'binned' ? `binned in steps of ${times(round.step)}, keeping the mean` : round.method,
      ],
      round.cost !== 1 && ['Cost', times(round.cost)],
      ['RTP', within(errors.rtp).percent(round.rtp)],
      ['Round hit rate', within(errors.hitRate).chance(round.hitRate)],
      ['Wins below the bet', `${within(errors.belowBetShare).percent(round.belowBetShare, 2)} of wins`],
      ['Deviation', within(errors.stdDev).times(round.stdDev)],
      ['Volatility index', `${within(errors.volatility).number(index)} (z = ${number(z, 3)}, for ${level})`],
      ['Top win', round.topWin ? prize(round.topWin, errors.topWin, uncertainty(round, design)) : 'unlimited'],
      round.estimated.length > 0 && ['±', ESTIMATES],
    ]),
    section(
      'Odds',
      ['At least', 'Odds'],
      round.odds.map(({ atLeast, probability, stdError }) => [
        times(atLeast),
        probability === null ? 'too rare to tell' : within(stdError).odds(probability),
      ]),
      'r',
    ),
    section(
      'Percentiles',
      ['Rounds', 'Win at most'],
      round.percentiles.map(({ level, win, stdError }) => [`${number(level * 100)}%`, within(stdError).times(win)]),
      'r',
    ),
    section(
      'RTP by win size',
      ['From', 'Below', 'Probability', 'Odds', 'RTP'],
      round.rtpByWin.map(({ from, to, probability, rtp, probabilityStdError, rtpStdError }) => [
        from > 0 ? times(from) : 'above 0',
        to === null ? '' : times(to),
        within(probabilityStdError).percent(probability),
        probability > 0 || round.method === 'exact' ? within(probabilityStdError).odds(probability) : '',
        within(rtpStdError).percent(rtp),
      ]),
      'r',
    ),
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
    thresholds: { takes: listOf(multiple), help: 'the wins to give the odds of (default: 10,100,1000)' },
    confidence: { takes: rate, help: 'of the volatility index and the RTP bands (default: 95%)' },
    'bonus-buy': { help: 'of a bought feature instead of a paid spin' },
    ...POOLS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, json, pools, 'bonus-buy': bonusBuy, ...options }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    const stored = { pools: await readPools(pools) };
    printResult(roundDistribution(bytes, { ...options, bonusBuy, ...stored }), json, (round) => describe(round, bytes));
    warn(analyze(bytes, stored).issues);
  },
});
