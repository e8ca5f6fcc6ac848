// What a state's spins award, and how often.
import { byCount } from '../awards.js';
import { type Cell, type Figure, type Formula, f, figure, joined, type Operand, type Table } from '../document.js';
import type { AwardFacts, Facts, StateFacts, TriggerFacts } from '../facts.js';
import { at, cell, NoFormula, oddsOf, productOf, range, tally } from './cells.js';
import { hitsFrom } from './scatters.js';
import type { Spin } from './spin.js';

/** An award, with the mean number of times that one play gives it. */
export interface Gift {
  award: AwardFacts & { amount: number };
  rate: Operand;
  /** The cells of its pay or spins and of its multiplier, or their numbers. */
  amount: Operand;
  multiplier: Operand;
  /** The gifts of one trigger exclude each other, unless it counts lines. */
  trigger?: TriggerFacts;
}

/** Of a mode or a prize, where no board gives the coins. */
export const fixedGift = (award: AwardFacts, rate: Operand): Gift => ({
  award: { ...award, amount: award.amount ?? 0 },
  rate,
  amount: award.amount ?? 0,
  multiplier: award.multiplier,
});

/** The mean of each pay that some gifts give at once. */
export const directPays = (gifts: Gift[]) =>
  gifts.filter(({ award }) => award.kind === 'PAY').map(({ rate, amount }) => productOf(rate, amount));

/** The short form of a game of two states is one trigger. */
function triggersOf({ isTwoState }: Facts, { state, scatter, awards, triggers }: StateFacts): TriggerFacts[] {
  if (!isTwoState) return triggers;
  const [kind, feature] = state === 'BASE' ? (['SPINS', 'FREE'] as const) : (['RETRIGGER', null] as const);
  const lists = awards.map((amount) => (amount > 0 ? [{ kind, feature, amount, multiplier: 1 }] : []));
  return scatter === null || lists.flat().length === 0
    ? []
    : [{ symbol: scatter, count: 'CELLS', reels: -1, awards: lists }];
}

/** The coins on the board are known only where the trigger counts just those. */
function checkCoins(
  { design }: Facts,
  spin: Spin,
  { symbol, count, reels }: TriggerFacts,
  { feature }: AwardFacts,
): void {
  const { deal } = spin;
  const isEveryCell =
    count === 'CELLS' && deal.reels.every((reel) => reels & (1 << reel)) && !deal.state.wildsAreScatters;
  if (isEveryCell && Reflect.get(Object(design.features?.[feature ?? '']), 'symbolId') === deal.idOf(symbol)) return;
  throw new NoFormula('a hold-and-win whose trigger does not count its coins');
}

const WHAT = { PAY: 'bets', RETRIGGER: 'more spins', SPINS: 'spins in', PRIZES: 'draws of', HOLD_AND_WIN: 'coins in' };

/** `spins` are the kinds of spin of the state, each with its chance if there are several. */
export function awardOdds(facts: Facts, state: StateFacts, spins: { spin: Spin; chance?: Formula }[]) {
  const gifts: Gift[] = [];
  const rows: Cell[][] = [];
  const idle = new Set<Cell[]>();
  const first = at(spins, 0).spin;
  for (const trigger of triggersOf(facts, state)) {
    const { awards, symbol, count: unit } = trigger;
    const given = (count: number) => awards[count] ?? awards.at(-1) ?? [];
    const kinds = range(first.counts.hits(trigger).length).map((count) =>
      JSON.stringify(given(count).map((award) => ({ ...award, amount: award.amount ?? count }))),
    );
    const runs = byCount(kinds).map(([label]) => ({ label, from: Number.parseInt(label, 10) }));
    for (const [index, { label, from }] of runs.entries()) {
      const hitsIn = ({ counts }: Spin) => hitsFrom(counts.hits(trigger), from, runs[index + 1]?.from);
      for (const award of given(from)) {
        if (award.amount === null) checkCoins(facts, first, trigger, award);
        const hits = spins.length === 1 ? tally(hitsIn(first)) : null;
        const terms = spins.map(({ spin, chance }) => f`${productOf(chance, hits ?? hitsIn(spin))}/${spin.deal.cycle}`);
        const rate = cell('chance', joined(terms, '+'));
        const amount = figure(award.amount ?? from, 'plain');
        const multiplier: Figure | null = award.kind === 'SPINS' ? figure(award.multiplier, 'whole') : null;
        gifts.push({ award: { ...award, amount: amount.value }, rate, amount, multiplier: multiplier ?? 1, trigger });
        const what = `${WHAT[award.kind]} ${award.feature ?? ''}`.trim();
        rows.push([
          first.deal.idOf(symbol),
          unit,
          label,
          ...(hits ? [hits] : []),
          rate,
          oddsOf(rate),
          amount,
          what,
          multiplier,
        ]);
        if (rate.value === 0) idle.add(at(rows, rows.length - 1));
      }
    }
  }
  const table: Table | false = rows.length > 0 && {
    title: `${state.state} triggers`,
    note: `A row for each award. Per spin = hits ÷ cycle${spins.length > 1 ? ', over the kinds of spin by their probabilities' : ''}.`,
    header: [
      'Symbol',
      'Counted by',
      'Count',
      ...(spins.length > 1 ? [] : ['Hits in cycle']),
      'Per spin',
      '1 in',
      'Award',
      'Of',
      'Multiplier',
    ],
    rows,
    idle,
    isSource: true,
  };
  return { gifts, table };
}
