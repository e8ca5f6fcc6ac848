import { number, percent, times } from '../../format.js';
import { type Bankroll, bankroll } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { facts, section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { count, multiple } from '../values.js';

const BANDS_SHOWN = 10;

function describe(session: Bankroll): Lines {
  const stride = Math.ceil((session.bands.length - 1) / BANDS_SHOWN);
  const bands = session.bands.filter((_, index, all) => index % stride === 0 || index === all.length - 1);
  return [
    facts(`A bankroll of ${number(session.bankroll)} bets over ${number(session.rounds)} rounds`, [
      ['Method', session.method],
      ['Goes bust', percent(session.bustProbability, 2)],
      ['Leaves ahead', percent(session.aheadProbability, 2)],
      ['Median length', `${number(session.medianRounds)} rounds`],
      ['Mean final balance', times(session.meanBalance, 2)],
      ['Longest dry spell', `${number(session.longestDrySpell, 1)} rounds, on average`],
    ]),
    section(
      'Percentiles of the balance, in bets',
      ['Round', '5%', '25%', '50%', '75%', '95%', 'Bust'],
      bands.map(({ round, p5, p25, p50, p75, p95, bust }) => [
        ...[round, p5, p25, p50, p75, p95].map((value) => number(value, 1)),
        percent(bust, 2),
      ]),
      'r',
    ),
  ];
}

export default defineCommand({
  summary: "Follow a player's balance: the chance of going bust or leaving ahead",
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    bankroll: { takes: multiple, help: 'the starting balance, in bets (default: 100)' },
    rounds: { takes: count, help: 'the most rounds played (default: 1000)' },
    ...POOLS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, json, pools, ...options }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    printResult(bankroll(bytes, { ...options, pools: await readPools(pools) }), json, describe);
  },
});
