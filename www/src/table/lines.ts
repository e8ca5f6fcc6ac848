/** Splits pasted text into lines of cells, by whichever delimiter it uses. */

import Papa from 'papaparse';
import { phrase } from '../i18n';
import { marksOf, type Reading } from '../input/number';

export interface Line {
  number: number;
  cells: string[];
}

export const isFilled = ({ cells }: Line): boolean => cells.some(Boolean);

/** Lines that hold no cells: a comment, or Excel's note of the delimiter. */
const ASIDE = /^(\/\/|sep=).*/gim;
const ASIDE_MARK = '//';

/** The lines up to the last that is filled, blank ones included. */
export function splitLines(source: string): Reading<Line[]> {
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(ASIDE, ASIDE_MARK);
  const linesOf = (whole: string) => whole.split('\n').filter((line) => line.trim() && line !== ASIDE_MARK);
  // One column of numbers may hold commas of its own, under a heading or not.
  const oneColumn = linesOf(text).every((line, i) => marksOf(line).length || (!i && !line.includes(',')));
  const unquoted = linesOf(text.replace(/"[^"]*"/g, 'x'));
  const splitsMost = (mark: string) => unquoted.filter((line) => line.includes(mark)).length * 2 >= unquoted.length;
  const delimiter = ['\t', ';'].find(splitsMost) ?? (oneColumn ? '\t' : ',');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors[0]) {
    return { problem: phrase('Line {0} has a quote that is not closed.', (errors[0].row ?? 0) + 1) };
  }
  const lines = data
    .map((cells, i) => ({ number: i + 1, cells: cells.map((cell) => cell.trim().replace(/^'\s*(?=[-=+@])/, '')) }))
    .filter(({ cells }) => cells[0] !== ASIDE_MARK);
  const end = lines.findLastIndex(isFilled) + 1;
  return end > 0 ? { value: lines.slice(0, end) } : { problem: phrase('There is nothing to paste.') };
}
