/** A range of multiples in one cell: 1-5, 1 to 5×, 500+, ≥ 500, or a single value. */

import { phrase } from '../i18n';
import { type DecimalMark, type Reading, readNumber } from './number';

export interface Range {
  min: number;
  max?: number;
}

const OPEN = /^(?:≥|>=)\s*(.+)$|^(.+?)\s*(?:\+|以上|(?:[-–—~]|to)\s*(?:∞|inf))$/i;
const BETWEEN = /^(.+?)\s*(?:[-–—~至到]|to|\.\.)\s*(.+)$/i;

export function readRange(cell: string, mark?: DecimalMark): Reading<Range> {
  const text = cell.normalize('NFKC').trim();
  const [open, between] = [OPEN.exec(text), BETWEEN.exec(text)];
  const ends = open ? [open[1] ?? open[2]] : (between?.slice(1) ?? [text, text]);
  const values = ends
    .map((end) => readNumber(end ?? '', {}, mark))
    .map((end) => ('value' in end ? end.value : undefined));
  const [min, max] = values;
  if (min === undefined || values.includes(undefined)) {
    return { problem: phrase('“{0}” is not a range that includes its ends, such as 1-5 or 500+.', cell) };
  }
  if (max === undefined) return { value: { min } };
  return min <= max ? { value: { min, max } } : { problem: phrase('“{0}” ends below its start.', cell) };
}
