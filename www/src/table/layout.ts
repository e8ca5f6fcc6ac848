/** Which lines of a paste hold data, and which column of the table each of their cells is for. */

import { spellings } from '../i18n/chinese';
import { marksOf } from '../input/number';
import { type Cell, type Column, isWritable, type Sheet } from './column';
import { isFilled, type Line } from './lines';
import { areNumbered, couldHead, keysOf, numberedReels } from './numbering';
import type { Answers } from './questions';

export interface Layout<Row> {
  header?: Line;
  lines: Line[];
  /** The column for each pasted one. It is null if that is left out, and undefined if it lies beyond the table. */
  targets: (Column<Row> | null | undefined)[];
  /** The lines of a title or a total. */
  passedOver: Line[];
  /** A blank line that could be a spacer or a missing value. */
  gap?: Line;
  /** A line of numbers that could be a header or values. */
  unclear?: Line;
  /** Whether the first pasted column only counts the lines. */
  isNumbered?: boolean;
}

/** How many lines of title may stand above a header. */
const TITLE_LINES = 5;
const TOTAL = /^(totals?|sum|合計|總計|總和)[:：]?$/i;

export const HEADER_ANSWER = 'header';
/** The answer that gives a pasted column its target, as an index into `namedColumns`. Any other leaves it out. */
export const columnAnswer = (index: number): string => `column ${index}`;

/** The columns that a header can name. */
export const namedColumns = <Row>({ columns, hidden = [] }: Sheet<Row>): Column<Row>[] =>
  [...columns, ...hidden].filter((column) => column.value || isWritable(column));

export const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    // The range 8-9 must not read as 89.
    .replace(/(?<=\d)\s*[-–—~]\s*(?=\d)/g, '–')
    .replace(/[\s_:,.()[\]-]/g, '')
    .replace('×', 'x');

function headingsOf<Row>(sheet: Sheet<Row>): Map<string, Column<Row>> {
  const entries = namedColumns(sheet).flatMap((column) =>
    [...spellings(column.label), ...(column.aliases ?? [])].map((name) => [fold(name), column] as const),
  );
  return new Map(entries.reverse());
}

/** The column that each cell of `line` names. Words in brackets, such as a unit, count if they can. */
function namedBy<Row>({ cells }: Line, headings: Map<string, Column<Row>>): (Column<Row> | null)[] {
  const withoutBrackets = (cell: string) => cell.normalize('NFKC').replace(/\(.*\)/, '');
  return cells.map((cell) => headings.get(fold(cell)) ?? headings.get(fold(withoutBrackets(cell))) ?? null);
}

/** Of the lines at the top that could be a header, the one that names the most columns. */
function findHeader<Row>(top: Line[], headings: Map<string, Column<Row>>): Line | undefined {
  const candidates = top.flatMap((line) => {
    const named = namedBy(line, headings);
    // "3", "4" and "5" head a paytable, but alone they are more likely pays.
    const words = line.cells.filter((cell, i) => named[i] && marksOf(cell).length === 0).length;
    const known = named.filter(Boolean).length;
    const isEnough = known >= 2 || known === line.cells.filter(Boolean).length || named.some((each) => each?.isKey);
    return words > 0 && isEnough ? [{ line, words, known }] : [];
  });
  return candidates.sort((a, b) => b.words - a.words || b.known - a.known)[0]?.line;
}

function headedBy<Row>(line: Line, sheet: Sheet<Row>, headings: Map<string, Column<Row>>) {
  const reels = numberedReels(line, sheet);
  return namedBy(line, headings).map((column, i) => column ?? reels[i] ?? null);
}

/** The first line that holds a number, if more lines follow and its numbers could be headings. */
function findUnclear<Row>(top: Line[], sheet: Sheet<Row>, at: Cell, headings: Map<string, Column<Row>>) {
  const line = top.slice(0, -1).find(({ cells }) => cells.some((cell) => marksOf(cell).length > 0));
  return line && couldHead(line, headedBy(line, sheet, headings), sheet, sheet.columns[at.column]) ? line : undefined;
}

function underHeader<Row>(header: Line, lines: Line[], sheet: Sheet<Row>, headings: Map<string, Column<Row>>) {
  const named = headedBy(header, sheet, headings);
  const key = sheet.columns.find(({ isKey }) => isKey);
  if (!key || named.includes(key)) return named;
  if (named.some((column) => column?.standsForKey)) return named.map((column) => (column?.standsForKey ? key : column));
  // The corner above a column of IDs is often blank.
  const keys = new Set(keysOf(sheet));
  return !named[0] && lines.some(({ cells }) => keys.has(cells[0] ?? '')) ? named.with(0, key) : named;
}

const mayBeBlank = <Row>({ editor, restates }: Column<Row>): boolean =>
  Boolean(restates) || editor?.kind === 'choice' || (editor?.kind === 'number' && Boolean(editor.rule.optional));

export function layOut<Row>(all: Line[], sheet: Sheet<Row>, at: Cell, answers: Answers): Layout<Row> {
  const headings = headingsOf(sheet);
  const top = all.filter(isFilled).slice(0, TITLE_LINES + 1);
  const told = answers[HEADER_ANSWER];
  const worded = findHeader(top, headings);
  const unclear = worded ? undefined : findUnclear(top, sheet, at, headings);
  const header = told === 'no' ? undefined : (worded ?? (told === 'yes' ? (unclear ?? top[0]) : undefined));
  const passedOver = header ? top.slice(0, top.indexOf(header)) : [];
  let lines = all.slice(header ? all.indexOf(header) + 1 : 0);
  const last = lines.at(-1);
  if (last && TOTAL.test(last.cells.find(Boolean) ?? '')) {
    passedOver.push(last);
    lines = lines.slice(0, lines.slice(0, -1).findLastIndex(isFilled) + 1);
  }

  const isNumbered = !header && areNumbered(lines.filter(isFilled), sheet);
  const from = (first: number) => sheet.columns.slice(first).filter(({ value }) => value);
  const inOrder = isNumbered ? [null, ...from(0)] : from(at.column);
  const found = header ? underHeader(header, lines, sheet, headings) : inOrder;
  const width = [...lines, ...(header ? [header] : [])].reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1, Math.min(cells.length, found.length)),
    0,
  );
  const columns = namedColumns(sheet);
  const targets = Array.from({ length: width }, (_, i) => {
    const answer = answers[columnAnswer(i)];
    return answer ? (columns[Number(answer)] ?? null) : found[i];
  });

  // A blank line is a row of cells where they may all be blank, and else a spacer. In a lone column it could be either.
  const keepsBlanks = targets.every((column) => !column || !isWritable(column) || mayBeBlank(column));
  const isLone = !keepsBlanks && width === 1 && !(header && targets[0]?.isKey);
  const gap = isLone ? lines.slice(lines.findIndex(isFilled)).find((line) => !isFilled(line)) : undefined;
  return { header, lines: keepsBlanks ? lines : lines.filter(isFilled), targets, passedOver, gap, unclear, isNumbered };
}
