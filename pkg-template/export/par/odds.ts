// What the tables of odds have in common, whether a game draws outcomes or deals boards by chance.
import {
  type Cell,
  estimate,
  type Figure,
  f,
  figure,
  present,
  product,
  ratio,
  type Sheet,
  sum,
  type Table,
} from './document.js';
import { type Estimate, type Facts, hasFeatureLimits, type SetFacts, type StateFacts, type Weighted } from './facts.js';

/** The tables of a state or a reel set, and the totals in them that others build on: per spin, and before the cap. */
export interface Odds {
  sheets: Sheet[];
  /** Before the multiplier that all spins of the state share. */
  pay: Figure;
  /** Not in a reel game, whose wins overlap. */
  hit?: Figure;
  trigger?: Figure;
  spins?: Figure;
}

/** What turns a spin's pay into its part of the RTP. The summary holds them all. */
export interface Factors {
  /** Only if it is above 1. */
  paidMultiplier?: Figure;
  /** Of free spins. */
  multiplier: Figure;
  spinsPerRound: Figure;
  /** Only for a feature with limits, whose length has no closed form. */
  playedPerSpinWon?: Figure;
}

export const estimated = ([value, error]: Estimate) => estimate(value, 'chance', error);

export function factorsOf(facts: Facts): Factors {
  const [base, free] = facts.states;
  return {
    paidMultiplier: base.multiplier > 1 ? figure(base.multiplier, 'whole') : undefined,
    multiplier: figure(free?.multiplier ?? 1, 'whole'),
    spinsPerRound: estimated(facts.freeSpins),
    playedPerSpinWon: free && hasFeatureLimits(free) ? estimated(facts.playedPerSpinWon) : undefined,
  };
}

export const hasOwnMultiplier = ({ multiplier }: SetFacts) => multiplier.some(([value]) => value !== 1);

export function rtpPart({ state }: StateFacts, factors: Factors, ...own: Figure[]): Figure {
  const shared = state === 'FREE' ? [factors.multiplier, factors.spinsPerRound] : present(factors.paidMultiplier);
  return product('percent', ...own, ...shared);
}

export function rtpNote({ state, multiplier }: StateFacts, pay: string): string {
  const paid = multiplier > 1 ? ' × the paid-spin multiplier' : '';
  return `RTP = ${pay}${state === 'FREE' ? ' × the free multiplier × free spins per round' : paid}, before any cap.`;
}

/** The total of a column of weights, made before its rows so that their probabilities can name it. */
export function totalWeight(weights: number[], rows: Cell[][], column: number): Figure {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return figure(total, 'plain', f`SUM(${{ rows, column }})`);
}

/** Each value of some odds with its weight and its probability, in that order. */
export function oddsTable(title: string, label: string, odds: Weighted, nameOf?: (value: number) => string): Table {
  const rows: Cell[][] = [];
  const weights = odds.map(([, weight]) => weight);
  const total = totalWeight(weights, rows, 1);
  for (const [value, given] of odds) {
    const weight = figure(given, 'plain');
    rows.push([nameOf?.(value) ?? figure(value, 'whole'), weight, ratio(weight, total, 'chance')]);
  }
  const header = [label, 'Weight', 'Probability'];
  return { title, header, rows, total: ['Total', total, sum(rows, 2, 'chance')], isSource: true };
}
