/** The forms in which spreadsheets hold outcomes, beyond the table's own columns. */

import type { OutcomeConfig } from 'slotmath';
import { withOdds } from '../../design/edits';
import { type Phrase, phrase } from '../../i18n';
import { percent } from '../../i18n/format';
import { type ChanceUnit, readChance } from '../../input/chance';
import type { Reading } from '../../input/number';
import { readRange } from '../../input/range';
import { type Column, isBlank, type Sheet } from '../../table/column';
import { asRange } from './kinds';

type OutcomeColumn = Column<OutcomeConfig>;

export function readOdds(outcomes: readonly OutcomeConfig[], odds: Map<number, number>): Reading<OutcomeConfig[]> {
  const value = withOdds(outcomes, odds);
  if (value) return { value };
  const sum = percent([...odds.values()].reduce((total, n) => total + 1 / n, 0));
  return { problem: phrase('These chances come to {0}, so those of all outcomes cannot add up to 100%.', sum) };
}

export const asChance = (weight: OutcomeColumn, unit: ChanceUnit): OutcomeColumn['restates'] => ({
  column: weight,
  read: (text, mark) => readChance(text, unit, mark),
  set: readOdds,
});

const CHANCE_WORDS = ['probability', 'prob', 'p', 'chance', '機率', '概率'];

export const chanceColumns = (weight: OutcomeColumn): OutcomeColumn[] => [
  {
    label: phrase('Chance, 0 to 1'),
    aliases: CHANCE_WORDS,
    width: '0',
    numeric: true,
    restates: asChance(weight, 'fraction'),
  },
  {
    label: phrase('Chance, %'),
    aliases: ['%', 'percent', ...CHANCE_WORDS.flatMap((word) => [`${word} %`, `${word} in %`, `${word} percent`])],
    width: '0',
    numeric: true,
    restates: asChance(weight, 'percent'),
  },
];

export const rangeColumn: OutcomeColumn = {
  label: phrase('Range'),
  aliases: ['multiplier range', 'pay range', 'win range', 'range x', '範圍', '倍率區間'],
  width: '0',
  numeric: true,
  read(outcome, text, mark) {
    const range = readRange(text, mark);
    return 'value' in range ? { value: { ...asRange(outcome), multiplierRange: range.value } } : range;
  },
};

/** Refuses a line that would leave an outcome with a pay, or an end of its range, that nobody gave it. */
export const checkPay =
  ({ from, to, pay }: Record<'from' | 'to' | 'pay', OutcomeColumn>): Sheet<OutcomeConfig>['check'] =>
  (cells, known): Phrase | undefined => {
    const gives = (column: OutcomeColumn) => !isBlank(cells.get(column));
    const forms = [gives(pay), gives(rangeColumn), gives(from) || gives(to)].filter(Boolean).length;
    if (forms > 1) return phrase('It gives the pay in two ways. Leave out the columns of one.');
    if (gives(pay) || gives(rangeColumn)) return undefined;
    if (gives(from)) {
      if (cells.has(to) || known?.multiplierRange) return undefined;
      return phrase('The range has no upper end. Add a column for To ×, in which a blank cell leaves it open.');
    }
    const keepsRange = known?.multiplierRange && !cells.has(from) && !cells.has(rangeColumn);
    const keepsPay =
      known && !known.multiplierRange && !gives(to) && (!cells.has(pay) || known.payoutMultiplier == null);
    if (keepsRange || keepsPay) return undefined;
    return phrase('It has no pay, and no start of a range. Give one; for a loss, write 0.');
  };
