/** Numbers in a paste that may be no values: counts or reels above the columns, and line numbers beside the rows. */

import { marksOf } from '../input/number';
import type { Column, Sheet } from './column';
import type { Line } from './lines';

const isNumber = (cell: string): boolean => marksOf(cell).length > 0;
const digitsIn = (cell: string): number => Number(cell.replace(/[x×\s]/gi, ''));
const stepsOf = (numbers: number[]): number[] => numbers.slice(1).map((number, i) => number - (numbers[i] ?? 0));

export const keysOf = <Row>({ columns, rows }: Sheet<Row>): string[] =>
  columns.filter(({ isKey }) => isKey).flatMap((key) => rows.map((row, i) => String(key.value?.(row, i))));

/** The column of each reel, if the numbers in `line` are 1, 2, 3, … for all the reels and are not a payline. */
export function numberedReels<Row>({ cells }: Line, sheet: Sheet<Row>): (Column<Row> | undefined)[] {
  const reels = sheet.columns.filter(({ label, numeric }) => numeric && label.template === 'Reel {0}');
  const isAll = cells.filter(isNumber).join() === reels.map((_, i) => i + 1).join();
  return isAll && reels.length > (sheet.lastPosition ?? 1) ? cells.map((cell) => reels[Number(cell) - 1]) : [];
}

/** Whether the numbers in a line, such as 3, 4 and 5, could head the columns `named`. `first` is where it is pasted. */
export function couldHead<Row>({ cells }: Line, named: (Column<Row> | null)[], sheet: Sheet<Row>, first?: Column<Row>) {
  const keys = keysOf(sheet);
  if (cells.some((cell) => keys.includes(cell))) return false;
  const numbers = cells.filter(isNumber);
  const known = named.filter((column, i) => column && isNumber(cells[i] ?? ''));
  if (numbers.length === 1) return known.length === 1 && (known[0] === first || /^[x×]/i.test(numbers[0] ?? ''));
  const steps = stepsOf(numbers.map(digitsIn));
  const isRun = [1, -1].some((by) => steps.every((step) => step === by));
  return known.length >= 2 && (isRun || new Set(known).size === numbers.length);
}

/** Whether the lines have one cell more than the table has columns, and the first counts them: 1, #1 or Line 1. */
export function areNumbered<Row>(lines: Line[], { columns, lastPosition = Infinity }: Sheet<Row>): boolean {
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  if (columns.some(({ isKey }) => isKey) || width !== columns.filter(({ value }) => value).length + 1) return false;
  const firsts = lines.map(({ cells }) => cells[0] ?? '');
  const numbers = firsts.map((cell) => Number(/^(?:#|line|payline|線)?\s*(\d+)[.:]?$/i.exec(cell)?.[1]));
  if (numbers.some(Number.isNaN)) return false;
  if (numbers.length > 1) return stepsOf(numbers).every((step) => step > 0);
  // One line alone shows no order, so its first cell must be no value.
  return !(Number(firsts[0]) <= lastPosition);
}
