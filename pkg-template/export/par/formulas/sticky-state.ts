// The sheets of a feature in which cells stick. Each of its spins has odds of its own.
import { awardsInto } from '../awards.js';
import { type Cell, type Figure, f, figure, joined, present, type Table } from '../document.js';
import { type Facts, modifierOf, type StateFacts, type TriggerFacts } from '../facts.js';
import { awardOdds } from './awards.js';
import { at, cell, columnSum, type Inputs, NoFormula } from './cells.js';
import { setFormulas } from './reel-set.js';
import type { StateFormulas } from './state.js';

/** The spins that are played for an award, where nothing retriggers. */
export const spinsPlayed = ({ maxSpins }: StateFacts, won: number) => Math.min(won, maxSpins ?? Infinity);

/** Nothing for a state in which no cell is ever held. */
export function stickyFormulas(facts: Facts, state: StateFacts, inputs: Inputs): StateFormulas | undefined {
  const [PAY, MEAN, [set]] = [1, 2, state.sets];
  const longest = spinsPlayed(state, Math.max(0, ...awardsInto(facts, state).map(({ amount }) => amount ?? 0)));
  if (longest === 0 || !state.sets.some((each) => modifierOf(each, 'STICKY'))) return undefined;
  if (set.id !== null || set.modifiers.length > 1)
    throw new NoFormula('sticky cells with reel sets or other modifiers');
  const { kinds, sheets } = setFormulas(facts, state, set, inputs, longest);
  const awards = awardOdds(facts, state, kinds.slice(0, 1));
  const sticky = modifierOf(set, 'STICKY')?.symbol ?? -1;
  const countsHeldCells = ({ symbol }: TriggerFacts) =>
    symbol === sticky || (state.wildsAreScatters && set.wilds.includes(sticky));
  // Held cells can only hide other symbols, so a trigger that the first spin cannot meet is never met.
  const canTrigger = awards.gifts.some(({ rate, trigger }) => (rate as Figure).value > 0 || trigger?.awards[0]?.length);
  if (canTrigger || state.triggers.some(countsHeldCells))
    throw new NoFormula('sticky cells in a feature that has triggers');

  const shared = figure(state.multiplier, 'whole');
  const rows: Cell[][] = [];
  for (const [index, { meanPay }] of kinds.entries()) {
    const row: Cell[] = [figure(index + 1, 'whole'), cell('chance', f`${meanPay}*${shared}`)];
    rows.push(row);
    row.push(cell('chance', f`${columnSum([...rows], PAY)}/${index + 1}`));
  }
  const spins: Table = {
    title: `${state.state} spin by spin`,
    note: 'A cell is still free after n spins with the chance that one spin leaves it free, to the power n. The workbook has the counts and the combinations of each spin. Pays are × bet, with the multipliers.',
    header: ['Spin', 'Mean pay', 'Mean of the spins so far'],
    rows,
    // An edit that lets the feature trigger is one that these formulas cannot follow.
    faults: awards.table
      ? joined(
          awards.gifts.map(({ rate }) => f`IF(${rate}>0,1,0)`),
          '+',
        )
      : undefined,
  };
  const multiplier = { title: `${state.state} spin`, rows: [['Multiplier of the state', shared]], isSource: true };
  const meanPayOver = (count: number) => at(rows, count - 1)[MEAN] as Figure;
  return {
    ...{ state, meanPay: meanPayOver(1), meanPayOver, gifts: [] },
    sheets: sheets(present<Table>(multiplier, spins, awards.table)),
  };
}
