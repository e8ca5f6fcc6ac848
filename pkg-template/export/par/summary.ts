// The first sheet: what the game is and what its leading mode pays.
import { placeName, times } from '../../format.js';
import type { Issue, Prize, RtpBand, RtpComparison } from '../../generated/types.js';
import {
  type Cell,
  estimate,
  type Format,
  figure,
  oneIn,
  optional,
  present,
  product,
  type Sheet,
  type Table,
} from './document.js';
import type { Facts } from './facts.js';
import { type Bet, betTable, identity } from './identity.js';
import { type OddsSheets, rtpFromTables } from './table-rtp.js';

export const RTP_BANDS = 'RTP band by number of rounds';

const BY_ENGINE = 'Computed by the engine.';
const ESTIMATE = 'Estimate ± its standard error. ';

const VERDICTS: Record<RtpComparison['verdict'], string> = {
  consistent: 'Within 1.96 standard errors, as 19 runs in 20 are.',
  unusual: 'Within 4 standard errors. About 1 run in 20 is this far out.',
  inconsistent: 'Further out than chance explains.',
  inconclusive: 'The run is too short for the difference to mean anything.',
};

/** A labelled figure. `name` is its name in the analysis, which says whether it is an estimate. */
function line(facts: Facts, name: string, label: string, value: Cell, remark = ''): Cell[] {
  return [label, value, facts.analysis.estimated.includes(name) ? `${ESTIMATE}${remark}` : remark];
}

function rtp(facts: Facts, obstacle: string | undefined): Table {
  const { analysis, rtp, mode } = facts;
  const errors = analysis.rtp.stdErrors;
  const capped = analysis.maxWin === null ? '' : ' Under the cap.';
  const part = (label: string, name: 'base' | 'free', remark: string) => {
    const error = errors?.[name] ?? analysis.stdErrors.rtp;
    return line(facts, error ? 'rtp' : '', label, estimate(rtp[name], 'percent', error), `${remark}${capped}`);
  };
  const rows = present<Cell[]>(
    line(
      facts,
      'rtp',
      'RTP',
      estimate(rtp.total, 'percent', analysis.stdErrors.rtp),
      `All wins ÷ all stakes.${capped}`,
    ),
    mode.state !== null && part('From paid spins', 'base', "Their wins and their triggers' pays."),
    part('From features', 'free', 'All the rest of a round.'),
  );
  return {
    title: 'Return to player',
    note: obstacle
      ? `${BY_ENGINE} The tables have no formulas for ${obstacle}, so the engine computes those figures too, and only the simulation checks them.`
      : BY_ENGINE,
    rows,
  };
}

function prize(facts: Facts, name: string, label: string, { win, probability }: Prize): Cell[][] {
  const odds = Number.isFinite(1 / probability)
    ? estimate(1 / probability, 'odds', (facts.analysis.stdErrors[name] ?? 0) / probability / probability)
    : 'too rare to tell';
  return [[label, estimate(win, 'times', 0)], line(facts, name, `${label}, 1 round in`, odds)];
}

/** The largest pay of one line, one way or the scatters in a paid spin. */
function topAward({ analysis, mode, states }: Facts): Cell[][] {
  const all = (mode.alwaysTriggers ? null : analysis.combinations?.BASE)?.filter(({ hits }) => hits > 0) ?? [];
  const pay = all.reduce((most, row) => Math.max(most, row.pay), 0);
  const top = all.filter((row) => row.pay === pay);
  if (top.length === 0) return [];
  const names = new Set(
    top.map(
      ({ count, symbolId, multiplier }) =>
        `${count} × ${symbolId}${multiplier > 1 ? ` with a multiplier of ${multiplier}` : ''}`,
    ),
  );
  const remark = present(
    `${[...names].join(', ')}, in a paid spin and before the spin's multiplier.`,
    states.find(({ state }) => state === mode.state)?.winCondition === 'ways' &&
      'A ways pay counts for one way, before the multipliers of wilds.',
    analysis.maxWin !== null && pay > analysis.maxWin && `The cap cuts it to ${times(analysis.maxWin)}.`,
  );
  return [
    ['Top award', estimate(pay, 'times', 0), remark.join(' ')],
    [
      'Top award, once in',
      estimate(1 / top.reduce((sum, { hits }) => sum + hits, 0), 'odds', 0),
      'Paid spins, on average.',
    ],
  ];
}

function topWins(facts: Facts): Cell[][] {
  const { topWin, topSpin, topIsUncertain, maxWin } = facts.analysis;
  const ofSpin =
    topSpin && !topIsUncertain && facts.states.length > 1
      ? prize(facts, 'topSpin', 'Top win of one spin', topSpin)
      : [];
  if (!topWin) return [['Top win', 'unlimited', 'Features can add to a round without end.'], ...ofSpin];
  if (!topIsUncertain) return [...prize(facts, 'topWin', 'Top win', topWin), ...ofSpin];
  const win = estimate(topWin.win, 'times', 0);
  if (topWin.win === maxWin) return [['Top win', win, 'The cap. The sample says too little of its odds.']];
  return [['Largest win found', win, 'A larger one may be possible.']];
}

function spread(facts: Facts): Table {
  const { analysis } = facts;
  const { stdErrors } = analysis;
  const rate = (name: 'hitRate' | 'roundHitRate' | 'triggerRate', label: string, remark: string) => {
    const value = analysis[name];
    if (value === null) return [];
    const chance = estimate(value, 'percent', stdErrors[name]);
    return [line(facts, name, label, chance, remark), line(facts, name, `${label}, 1 in`, oneIn(chance) ?? 'never')];
  };
  const deviation = estimate(analysis.stdDev ?? 0, 'decimal', stdErrors.stdDev);
  const indices = [facts.roundsAt90, facts.rounds].flatMap(({ volatility }) => {
    const [level, z] = [`${Math.round(100 * volatility.confidence)}%`, figure(volatility.z, 'decimal')];
    const index = product('decimal', z, deviation);
    return [
      [`z for ${level} confidence`, z],
      line(facts, 'stdDev', `Volatility index at ${level}`, index, 'z × standard deviation.'),
    ];
  });
  const rows = [
    ...rate('hitRate', 'Hit rate', 'Paid spins whose own pay is above 0.'),
    ...rate('roundHitRate', 'Round hit rate', 'Rounds that win anything.'),
    ...rate('triggerRate', 'Feature odds', 'Rounds that have a feature.'),
    line(facts, 'stdDev', 'Standard deviation', deviation, "Of a whole round's win ÷ its cost."),
    ...indices,
    ...topAward(facts),
    ...topWins(facts),
  ];
  return { title: 'Hits and volatility', note: BY_ENGINE, rows };
}

function feature(facts: Facts): Table | false {
  const { analysis, fairBuy } = facts;
  const { bonusBuy } = analysis;
  const mean = (name: 'expectedFreeSpins' | 'featureValue', label: string, format: Format, remark: string) =>
    !!analysis[name] && line(facts, name, label, optional(analysis[name], format, analysis.stdErrors[name]), remark);
  const rows = present<Cell[]>(
    mean(
      'expectedFreeSpins',
      'Free spins, given a feature',
      'decimal',
      'Played in a round that has a feature, retriggers included.',
    ),
    mean('featureValue', 'Feature value', 'times', 'The mean win after the paid spin, in such a round.'),
    fairBuy && [
      'Fair bonus-buy price',
      estimate(fairBuy.cost, 'times', fairBuy.stdErrors.cost),
      `${fairBuy.estimated ? ESTIMATE : ''}At the game's own RTP.`,
    ],
    bonusBuy && ['Bonus-buy price', figure(bonusBuy.cost, 'times')],
    bonusBuy && line(facts, 'bonusBuy', 'Bonus-buy RTP', estimate(bonusBuy.rtp, 'percent', bonusBuy.stdErrors.rtp)),
    bonusBuy &&
      line(
        facts,
        'bonusBuy',
        'Bonus-buy deviation',
        estimate(bonusBuy.stdDev, 'decimal', bonusBuy.stdErrors.stdDev),
        '× the price.',
      ),
  );
  return rows.length > 0 && { title: 'Feature', note: BY_ENGINE, rows };
}

const FIGURE_NAMES: Record<string, string> = { rtp: 'RTP', triggerRate: 'feature odds', stdDev: 'standard deviation' };

/** Where the figures with ± come from, so that they can be made again. */
function estimates({ analysis, rounds, poolSeed, isRefined }: Facts): Table | false {
  const inWords = (name: string) =>
    FIGURE_NAMES[name] ?? name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const names = [...analysis.estimated.map(inWords), ...(rounds.method === 'exact' ? [] : ['win distribution'])];
  const isSampled = rounds.method === 'sampled' || analysis.spinsSampled > 0;
  const rows = present<Cell[]>(
    ['Not exact', names.join(', ')],
    [
      'Method',
      isSampled
        ? 'What can be counted is counted, and the rest is sampled. ± is one standard error.'
        : 'Pays are put in bins. ± is a bound on the error.',
    ],
    analysis.spinsSampled > 0 && [
      'Spins sampled',
      estimate(analysis.spinsSampled, 'whole', 0),
      'Paid and free spins together.',
    ],
    isSampled && [
      'Seed of the sample',
      String(poolSeed),
      `The design's poolConfig.seed. ${isRefined ? 'analyzeParallel' : 'analyze'} gives the same figures again.`,
    ],
  );
  return names.length > 0 && { title: 'Estimates', rows };
}

function simulation({ report, comparison, rtp, mode, isRefined }: Facts): Table {
  const rows = present<Cell[]>(
    ['Seed', String(report.seed)],
    ['Rounds', figure(report.baseSpins, 'whole')],
    ['Simulated RTP', estimate(report.rtp, 'percent', 0)],
    [
      comparison.estimateError === null ? 'Exact RTP' : 'Estimated RTP',
      estimate(comparison.exactRtp ?? rtp.total, 'percent', comparison.estimateError ?? 0),
      ...present(isRefined && comparison.estimateError !== null && 'Not refined. The verdict allows for its error.'),
    ],
    ['Standard error', optional(comparison.standardError, 'percent')],
    ['Difference in standard errors', optional(comparison.z, 'decimal')],
    ['Verdict', comparison.verdict, VERDICTS[comparison.verdict]],
    mode.state !== null && ['Simulated hit rate', estimate(report.hitRate, 'percent', 0)],
    ['Simulated feature odds', estimate(report.triggerRate, 'percent', 0)],
    ['Simulated deviation', estimate(report.stdDev, 'decimal', 0)],
  );
  return {
    title: 'Simulation',
    note: 'Rounds played by the engine, as it serves them. They check its calculation.',
    rows,
  };
}

function bands({ rounds, roundsAt90 }: Facts): Table {
  const ends = (band: RtpBand | undefined) =>
    [band?.low, band?.high].map((end) => optional(end, 'percent', band?.stdError));
  return {
    title: RTP_BANDS,
    note: 'Where the RTP of 9 runs in 10 (90%) and of 19 in 20 (95%) falls. The engine takes them from the distribution of a round, so they are skewed as the game is. The ends are approximate, within the ± shown.',
    header: ['Rounds', 'Low, 90%', 'High, 90%', 'Low, 95%', 'High, 95%'],
    rows: rounds.rtpBands.map((band, index) => [
      figure(band.rounds, 'whole'),
      ...ends(roundsAt90.rtpBands[index]),
      ...ends(band),
    ]),
  };
}

function warning({ design }: Facts, { code, path, message }: Issue): Cell[] {
  const place = placeName(path, design) ?? path;
  return [code, place ? `${place}: ${message}` : message];
}

export const warnings = (facts: Facts, title: string, issues: Issue[]): Table[] =>
  present(issues.length > 0 && { title, rows: issues.map((issue) => warning(facts, issue)) });

export function summarySheet(facts: Facts, bet: Bet, { rtp: fromTables, obstacle }: OddsSheets): Sheet {
  const tables = present<Table>(
    identity(facts),
    betTable(facts, bet),
    rtp(facts, obstacle),
    fromTables && rtpFromTables(facts, fromTables),
    spread(facts),
    feature(facts),
    estimates(facts),
    simulation(facts),
    bands(facts),
    ...warnings(facts, 'Warnings', facts.analysis.issues),
  );
  return { name: 'Summary', tables };
}
