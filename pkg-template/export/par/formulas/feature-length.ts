// The spins that are played for an award of free spins, with retriggers and within the limits of a feature.
import { type Cell, type Figure, type Formula, f, figure, joined, type Operand, type Table } from '../document.js';
import { hasFeatureLimits } from '../facts.js';
import type { Gift } from './awards.js';
import { cell, NoFormula, productOf, remembered, tooLarge } from './cells.js';
import type { StateFormulas } from './state.js';
import { spinsPlayed } from './sticky-state.js';

/** The most spins that a feature with limits is followed for, one by one. */
const LONGEST = 600;

export interface FeatureLength {
  played(award: Gift): Operand;
  tables: Table[];
}

function unlimited({ state }: StateFormulas, retriggers: Gift[]): FeatureLength {
  if (retriggers.length === 0) return { played: ({ amount }) => amount, tables: [] };
  const won = cell(
    'chance',
    joined(
      retriggers.map(({ rate, amount }) => productOf(rate, amount)),
      '+',
    ),
  );
  const perSpin = cell('chance', f`IF(${won}<1,1/(1-${won}),NA())`);
  const rows = [
    ['Spins won per spin', won, 'Each retrigger × its odds.'],
    ['Spins played per spin won', perSpin, '1 ÷ (1 − spins won per spin). There is none if the feature does not end.'],
  ];
  return { played: ({ amount }) => f`${amount}*${perSpin}`, tables: [{ title: `${state.state} retriggers`, rows }] };
}

function limited({ state }: StateFormulas, retriggers: Gift[]): FeatureLength {
  const isExclusive = retriggers.every(
    ({ trigger }) => trigger === retriggers[0]?.trigger && trigger?.count !== 'LINE',
  );
  const isSingle =
    retriggers[0]?.trigger?.awards.every((list) => list.filter(({ kind }) => kind === 'RETRIGGER').length < 2) ?? true;
  if (!isExclusive || !isSingle) throw new NoFormula('several retriggers in one spin of a feature with limits');
  const none = cell('chance', joined([1, ...retriggers.map(({ rate }) => rate)], '-'));
  const [rows, known]: [Cell[][], Map<string, Figure>] = [[], new Map()];
  const limit = (value: number) => (Number.isFinite(value) ? figure(value, 'whole') : 'no limit');

  /** `room` is the spins that can still be won, and `tries` the retriggers. */
  function toPlay(left: number, room: number, tries: number, depth = 0): Operand {
    if (left === 0 || room === 0 || tries === 0 || retriggers.length === 0) return left;
    if (depth > LONGEST) throw tooLarge();
    return remembered(known, `${left} ${room} ${tries}`, () => {
      const after = ({ rate, award }: Gift): Formula => {
        const added = Math.min(award.amount, room);
        return f`${rate}*${toPlay(left - 1 + added, room - added, tries - 1, depth + 1)}`;
      };
      const mean = cell(
        'decimal',
        joined([1, f`${none}*${toPlay(left - 1, room, tries, depth + 1)}`, ...retriggers.map(after)], '+'),
      );
      rows.push([figure(left, 'whole'), limit(room), limit(tries), mean]);
      return mean;
    });
  }

  const awarded = new Map<number, Figure>();
  const summary: Cell[][] = [['Chance of no retrigger', none]];
  const played = ({ award: { amount } }: Gift) =>
    remembered(awarded, amount, () => {
      const most = state.maxSpins ?? Infinity;
      const left = Math.min(amount, most);
      const mean = cell('decimal', f`${toPlay(left, most - left, state.maxRetriggers ?? Infinity)}`);
      summary.push([`Spins played for ${amount} won`, mean]);
      return mean;
    });
  const steps: Table = {
    title: `${state.state} spins still to be played`,
    note: 'Each mean is 1, plus the chance of each result of the next spin × the mean that then remains.',
    header: ['Spins left', 'Spins that can be won', 'Retriggers left', 'Mean spins'],
    rows,
    isWorking: true,
  };
  return {
    played,
    tables: [{ title: `${state.state} retriggers`, note: 'Within the limits of a feature.', rows: summary }, steps],
  };
}

export function featureLength(formulas: StateFormulas): FeatureLength {
  if (formulas.meanPayOver) return { played: ({ award }) => spinsPlayed(formulas.state, award.amount), tables: [] };
  const retriggers = formulas.gifts.filter(({ award }) => award.kind === 'RETRIGGER');
  return (hasFeatureLimits(formulas.state) ? limited : unlimited)(formulas, retriggers);
}
