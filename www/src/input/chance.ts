/** A chance in the forms that spreadsheets hold it: 0.05, 5% or 1 in 20. */

import { phrase } from '../i18n';
import { type DecimalMark, isOdds, type NumberRule, type Reading, readNumber } from './number';

export type ChanceUnit = 'odds' | 'fraction' | 'percent';

const RULES: Record<ChanceUnit, NumberRule> = {
  odds: { odds: true, min: 1 },
  fraction: {},
  percent: { percent: true, max: 100 },
};

/** The N of "1 in N", which is infinite for no chance. A number that does not show its unit is in `usual`. */
export function readChance(text: string, usual: ChanceUnit, mark?: DecimalMark): Reading<number> {
  const unit = isOdds(text) ? 'odds' : /[%％]$/.test(text) ? 'percent' : usual;
  const reading = readNumber(text, RULES[unit], mark) as Reading<number>;
  if (!('value' in reading) || unit === 'odds') return reading;
  return reading.value <= 1
    ? { value: 1 / reading.value }
    : { problem: phrase('“{0}” is more than 1. If it is in percent, read the column as “Chance, %”.', text) };
}
