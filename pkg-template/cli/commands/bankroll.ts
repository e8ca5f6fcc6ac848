import { number, rounded, within } from '../../format.js';
import { type Bankroll, bankroll } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, MODE_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { prepareMode, WORKERS_FLAG } from '../prepare.js';
import { facts, section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { count, multiple } from '../values.js';

const BANDS_SHOWN = 10;

function describe(session: Bankroll, mode: string | undefined): Lines {
  const stride = Math.ceil((session.bands.length - 1) / BANDS_SHOWN);
  const bands = session.bands.filter((_, index, all) => index % stride === 0 || index === all.length - 1);
  const errors = session.stdErrors;
  const inBands = errors.bands ? `, each ± ${rounded(0, errors.bands, 1).error}` : '';
  return [
    facts(`A bankroll of ${number(session.bankroll)} bets over ${number(session.rounds)} rounds`, [
      !!mode && ['Mode', mode],
      ['Method', session.method],
      ['Goes bust', within(errors.bustProbability).percent(session.bustProbability, 2)],
      ['Leaves ahead', within(errors.aheadProbability).percent(session.aheadProbability, 2)],
      ['Median length', `${within(errors.medianRounds).number(session.medianRounds, 0)} rounds`],
      ['Mean final balance', within(errors.meanBalance).times(session.meanBalance, 2)],
      ['Longest dry spell', `${within(errors.longestDrySpell).number(session.longestDrySpell, 1)} rounds, on average`],
    ]),
    section(
      `Percentiles of the balance, in bets${inBands}`,
      ['Round', '5%', '25%', '50%', '75%', '95%', 'Bust'],
      bands.map(({ round, p5, p25, p50, p75, p95, bust }) => [
        number(round),
        ...[p5, p25, p50, p75, p95].map((value) =>
          errors.bands && round > 0 ? rounded(value, errors.bands, 1).value : number(value, 1),
        ),
        within(round && errors.bustProbability).percent(bust, 2),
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
    ...MODE_FLAG,
    bankroll: { takes: multiple, help: 'the starting balance, in bets (default: 100)' },
    rounds: { takes: count, help: 'the most rounds played (default: 1000)' },
    ...POOLS_FLAG,
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, json, pools, workers, ...options }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    await prepareMode(bytes, { mode: options.mode, pools, workers });
    printResult(bankroll(bytes, { ...options, pools: await readPools(pools) }), json, (session) =>
      describe(session, options.mode),
    );
  },
});
