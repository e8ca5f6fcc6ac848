// The first sheet: what the game is and what it pays. Its formulas draw on the tables of odds.
import { placeName } from '../../format.js';
import type { Issue, Prize, RtpComparison } from '../../generated/types.js';
import {
  type Cell,
  copy,
  estimate,
  type Figure,
  type Format,
  f,
  figure,
  oneIn,
  optional,
  present,
  product,
  type Sheet,
  type Table,
} from './document.js';
import { type Facts, kindOf, type OutcomeFacts, type SetFacts } from './facts.js';
import { type Factors, hasOwnMultiplier, type Odds } from './odds.js';

export const RTP_BANDS = 'RTP band by number of rounds';

const ESTIMATE = 'Estimate ± its standard error. ';

const VERDICTS: Record<RtpComparison['verdict'], string> = {
  consistent: 'Within 1.96 standard errors, as 19 runs in 20 are.',
  unusual: 'Within 4 standard errors. About 1 run in 20 is this far out.',
  inconsistent: 'Further out than chance explains.',
  inconclusive: 'Far out, but the run is too short for that to mean anything.',
};

/** A labelled figure. `name` is its name in the analysis, which says whether it is an estimate. */
export function line(facts: Facts, name: string, label: string, value: Cell, remark = ''): Cell[] {
  return [label, value, facts.analysis.estimated.includes(name) ? `${ESTIMATE}${remark}` : remark];
}

function effect(facts: Facts, label: string, kind: OutcomeFacts['effect']): Cell[] {
  const { outcomes } = facts.baseMode?.analysis ?? facts.analysis;
  const ids = facts.states.flatMap((state) =>
    outcomes[kindOf(state)].filter((_, index) => state.outcomes[index]?.effect === kind).map(({ id }) => id),
  );
  return [label, ids.length > 0 ? 'on' : 'off', [...new Set(ids)].join(', ')];
}

function source({ isTwoState }: Facts, { wins, reels }: SetFacts): string {
  if (isTwoState && !wins) return 'outcome weights';
  if (!reels?.strips) return 'cell weights';
  return reels.stopWeights ? 'reel strips with stop weights' : 'reel strips';
}

export function game(facts: Facts): Table {
  const hasPools = facts.states.some(({ outcomes }) => outcomes.some(({ range }) => range));
  const ownPools = facts.isFrozen ? 'frozen in the design' : `built from seed ${facts.poolSeed}`;
  const rows = present<Cell[]>(
    ['Design fingerprint', facts.analysis.fingerprint],
    ['Engine', `slotmath ${facts.engineVersion}`],
    [
      'Results come from',
      [...new Set(facts.states.flatMap(({ sets }) => sets.map((set) => source(facts, set))))].join(' and '),
    ],
    hasPools && ['Pools', facts.hasGivenPools ? 'supplied separately' : ownPools],
    ['Win cap', optional(facts.maxWin, 'times') ?? 'none'],
    effect(facts, 'Near misses', 'NEAR_MISS'),
    effect(facts, 'Teases', 'TEASE'),
  );
  return { title: 'Game', rows };
}

function rtp(facts: Facts, base: Odds, free: Odds | undefined, factors: Factors): Table {
  const { paidMultiplier } = factors;
  const fromBase = product('percent', base.pay, ...present(paidMultiplier));
  const fromFree = free && product('percent', free.pay, factors.multiplier, factors.spinsPerRound);
  const uncapped = fromBase.value + (fromFree?.value ?? 0);
  const error = facts.analysis.stdErrors.rtp;
  const cut = facts.maxWin !== null && estimate(Math.max(0, uncapped - facts.rtp.total), 'percent', error);
  const terms = f`${fromBase}${fromFree ? '+' : ''}${fromFree ?? ''}${cut ? '-' : ''}${cut || ''}`;
  const before = cut ? 'Before the cap.' : '';
  const rows = present<Cell[]>(
    line(
      facts,
      'rtp',
      'RTP',
      estimate(facts.rtp.total, 'percent', error),
      'All wins ÷ all bets, as the engine computes it.',
    ),
    paidMultiplier && ['Paid-spin multiplier', paidMultiplier, 'On every pay of a paid spin.'],
    ['From paid spins', fromBase, before],
    fromFree && ['From free spins', fromFree, before],
    cut && line(facts, 'rtp', 'Less what the cap cuts', cut, 'From the distribution of whole rounds.'),
    [
      'RTP from the tables',
      { ...figure(uncapped - (cut ? cut.value : 0), 'percent', terms), error },
      'The sum of the parts above.',
    ],
  );
  return { title: 'Return to player', rows };
}

export function prize(facts: Facts, name: string, label: string, { win, probability }: Prize): Cell[][] {
  const odds = Number.isFinite(1 / probability)
    ? estimate(1 / probability, 'odds', (facts.analysis.stdErrors[name] ?? 0) / probability / probability)
    : 'too rare to tell';
  return [[label, figure(win, 'times')], line(facts, name, 'Its odds, 1 round in', odds)];
}

function spread(facts: Facts, base: Odds, deviation: Figure, z: Figure, index: Figure): Table {
  const { hitRate, roundHitRate, topWin, topSpin, stdErrors } = facts.analysis;
  const hit = base.hit ? copy(base.hit) : estimate(hitRate ?? 0, 'percent', stdErrors.hitRate);
  const rows = [
    line(facts, 'hitRate', 'Hit rate', hit, 'Paid spins whose own pay is above 0.'),
    line(facts, 'hitRate', 'Hit rate, 1 in', oneIn(hit) ?? 'never'),
    line(
      facts,
      'roundHitRate',
      'Round hit rate',
      optional(roundHitRate, 'percent', stdErrors.roundHitRate),
      'Rounds that win anything.',
    ),
    line(facts, 'stdDev', 'Standard deviation', deviation, "Of a whole round's win, × bet."),
    ['z for 95% confidence', z],
    line(facts, 'stdDev', 'Volatility index', index, 'z × standard deviation.'),
    ...(topWin
      ? prize(facts, 'topWin', 'Top win', topWin)
      : [['Top win', 'unlimited', 'Retriggers can add to a round without end.']]),
    ...(topSpin && facts.states.length > 1 ? prize(facts, 'topSpin', 'Top win of one spin', topSpin) : []),
  ];
  return { title: 'Hits and volatility', rows };
}

function feature(facts: Facts, base: Odds, factors: Factors): Table {
  const { analysis, fairBuy } = facts;
  const { bonusBuy } = analysis;
  const { playedPerSpinWon } = factors;
  const trigger = base.trigger
    ? { ...copy(base.trigger, 'percent'), error: analysis.stdErrors.triggerRate }
    : figure(0, 'percent');
  const exact = (name: 'expectedFreeSpins' | 'featureValue', label: string, format: Format, remark: string) =>
    line(facts, name, label, optional(analysis[name], format, analysis.stdErrors[name]), remark);
  const buyMark = fairBuy?.estimated ? ESTIMATE : '';
  const rows = present<Cell[]>(
    line(facts, 'triggerRate', 'Trigger rate', trigger, 'Paid spins that win free spins.'),
    ['Trigger rate, 1 in', oneIn(trigger) ?? 'never'],
    facts.states[1]?.sets.some(hasOwnMultiplier)
      ? ['Free multiplier', factors.multiplier, "Besides each spin's own, which is in the mean pay of FREE."]
      : ['Free multiplier', factors.multiplier],
    playedPerSpinWon && [
      'Spins played per spin won',
      playedPerSpinWon,
      'From the engine, which follows the awards of FREE spin by spin, up to the limits of a feature.',
    ],
    [
      'Free spins per round',
      factors.spinsPerRound,
      `Spins won in BASE ${playedPerSpinWon ? '× spins played per spin won' : '÷ (1 − spins won in FREE)'}, before any cap.`,
    ],
    exact('expectedFreeSpins', 'Free spins per feature', 'decimal', 'Played on average, retriggers included.'),
    exact('featureValue', 'Feature value', 'times', "The mean win of a feature's free spins."),
    fairBuy && [
      'Fair bonus-buy price',
      estimate(fairBuy.cost, 'times', fairBuy.stdErrors.cost),
      `${buyMark}At the game's own RTP.`,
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
  return { title: 'Feature', rows };
}

export function simulation({ report, comparison, rtp, mode, isRefined }: Facts): Table {
  const rows = present<Cell[]>(
    ['Seed', String(report.seed)],
    ['Rounds', figure(report.baseSpins, 'whole')],
    ['Simulated RTP', figure(report.rtp, 'percent')],
    [
      comparison.estimateError === null ? 'Exact RTP' : 'Estimated RTP',
      estimate(comparison.exactRtp ?? rtp.total, 'percent', comparison.estimateError ?? 0),
      ...present(isRefined && comparison.estimateError !== null && 'Not refined. The verdict allows for its error.'),
    ],
    ['Standard error', optional(comparison.standardError, 'percent')],
    ['Difference in standard errors', optional(comparison.z, 'decimal')],
    ['Verdict', comparison.verdict, VERDICTS[comparison.verdict]],
    mode.state !== null && ['Simulated hit rate', figure(report.hitRate, 'percent')],
    ['Simulated trigger rate', figure(report.triggerRate, 'percent')],
    ['Simulated deviation', figure(report.stdDev, 'decimal')],
  );
  return { title: 'Simulation', rows };
}

export function bands({ rounds }: Facts): Table {
  return {
    title: RTP_BANDS,
    note: 'Where the RTP of 19 runs in 20 falls, from the distribution of a round. The ends are approximate, within the ± shown.',
    header: ['Rounds', 'Low', 'High'],
    rows: rounds.rtpBands.map(({ rounds, low, high, stdError }) => [
      figure(rounds, 'whole'),
      estimate(low, 'percent', stdError),
      estimate(high, 'percent', stdError),
    ]),
  };
}

function warning({ design }: Facts, { code, path, message }: Issue): Cell[] {
  const place = placeName(path, design) ?? path;
  return [code, place ? `${place}: ${message}` : message];
}

export const warnings = (facts: Facts, title: string, issues: Issue[]): Table[] =>
  present(issues.length > 0 && { title, rows: issues.map((issue) => warning(facts, issue)) });

/** What the tables of odds add up to, where another analysis has the summary. */
export function baseModeSheet(facts: Facts, base: Odds, free: Odds | undefined, factors: Factors): Sheet {
  const note = 'The tables that follow are those of the mode base, and any estimates in them are not refined.';
  const tables = present<Table>(
    { ...rtp(facts, base, free, factors), title: 'Return to player of the mode base', note },
    free && feature(facts, base, factors),
  );
  return { name: 'Mode base', tables };
}

export function summarySheet(facts: Facts, base: Odds, free: Odds | undefined, factors: Factors): Sheet {
  const { stdErrors } = facts.analysis;
  const [deviation, z] = [
    estimate(facts.rounds.stdDev, 'decimal', stdErrors.stdDev),
    figure(facts.rounds.volatility.z, 'decimal'),
  ];
  const index = { ...product('decimal', z, deviation), error: z.value * (stdErrors.stdDev ?? 0) };
  const tables = present<Table>(
    game(facts),
    rtp(facts, base, free, factors),
    spread(facts, base, deviation, z, index),
    free && feature(facts, base, factors),
    simulation(facts),
    bands(facts),
    ...warnings(facts, 'Warnings', facts.analysis.issues),
  );
  return { name: 'Summary', tables };
}
