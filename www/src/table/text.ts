/** Tables to and from the text that spreadsheets exchange. */

import Papa from 'papaparse';
import { type Phrase, phrase, say, spellings } from '../i18n';
import { type DecimalMark, marksOf, type Reading, readNumber } from '../input/number';
import type { Cell, Column, Editor, Sheet } from './column';

/** The rows after a paste, how many came from it, and the headings and rows that were left out. */
export interface Pasted<Row> {
  rows: Row[];
  count: number;
  skipped: string[];
  /** The keys of the rows that are gone. */
  removed: string[];
}

interface Line {
  number: number;
  cells: string[];
}

/** How many lines of title may stand above a header. */
const TITLE_LINES = 5;
const TOTAL = /^(totals?|sum|合計|總計|總和)[:：]?$/i;

/** The cells between two corners as tab-separated text, in which a name can never be a formula. */
export function copyText<Row>(sheet: Sheet<Row>, block?: [Cell, Cell]): string {
  const all: [Cell, Cell] = [
    { row: 0, column: 0 },
    { row: sheet.rows.length, column: sheet.columns.length },
  ];
  const [from, to] = block ?? all;
  const columns = sheet.columns.slice(from.column, to.column + 1).filter(({ value }) => value);
  const lines = sheet.rows
    .slice(from.row, to.row + 1)
    .map((row, i) => columns.map((column) => column.value?.(row, from.row + i) ?? ''));
  if (!block) lines.unshift(columns.map(({ label }) => say(label)));
  return Papa.unparse(lines, { delimiter: '\t', newline: '\n', escapeFormulae: true });
}

function splitLines(source: string): Reading<Line[]> {
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^\/\/.*/gm, '');
  // One column of numbers may hold commas of its own, under a heading or not.
  const texts = text.split('\n').filter((line) => line.trim());
  const oneColumn = texts.every((line, i) => marksOf(line).length || (!i && !line.includes(',')));
  const unquoted = text
    .replace(/"[^"]*"/g, 'x')
    .split('\n')
    .filter((line) => line.trim());
  const splitsMost = (mark: string) => unquoted.filter((line) => line.includes(mark)).length * 2 >= unquoted.length;
  const delimiter = ['\t', ';'].find(splitsMost) ?? (oneColumn ? '\t' : ',');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors[0]) {
    return { problem: phrase('Line {0} has a quote that is not closed.', (errors[0].row ?? 0) + 1) };
  }
  const lines = data
    .map((cells, i) => ({
      number: i + 1,
      cells: cells.map((cell) => cell.trim().replace(/^'(?=[-=+@])/, '')),
    }))
    .filter(({ cells }) => cells.some(Boolean) && !/^sep=/i.test(cells[0] ?? ''));
  return lines.length ? { value: lines } : { problem: phrase('There is nothing to paste.') };
}

const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[\s_:-]/g, '')
    .replace('×', 'x');

/** The column under each cell of `line`, if it is a header. */
function asHeader<Row>(line: Line, columns: Column<Row>[]): (Column<Row> | undefined)[] | null {
  const named = line.cells.map((cell) =>
    columns.find(({ label, aliases = [] }) =>
      [...spellings(label), ...aliases].some((name) => cell && fold(name) === fold(cell)),
    ),
  );
  // "3", "4" and "5" head a paytable, but alone they are more likely pays.
  const hasWord = line.cells.some((cell, i) => named[i] && marksOf(cell).length === 0);
  const known = named.filter(Boolean).length;
  const enough = known >= 2 || known === line.cells.filter(Boolean).length;
  if (!hasWord || !enough) return null;
  const key = columns.find(({ isKey }) => isKey);
  return named.includes(key) && key ? named : named.map((column) => (column?.standsForKey ? key : column));
}

/** The decimal mark that the numbers agree on, if any of them shows it. */
function sharedMark(numbers: string[]): Reading<DecimalMark | undefined> {
  const only = (mark: DecimalMark) => numbers.find((text) => marksOf(text).join('') === mark);
  const [point, comma] = [only('.'), only(',')];
  if (point && comma) {
    return { problem: phrase('“{0}” and “{1}” use different decimal marks.', point, comma) };
  }
  return { value: point ? '.' : comma ? ',' : undefined };
}

function write<Row>(row: Row, editor: Editor<Row>, text: string, mark?: DecimalMark): Reading<Row> {
  if (editor.kind === 'number') {
    const blank = /^[-–—∞]$/.test(text) && editor.rule.optional;
    const number = readNumber(blank ? '' : text, editor.rule, mark);
    return 'value' in number ? { value: editor.set(row, number.value) } : number;
  }
  if (editor.kind === 'text') {
    const word = editor.read?.(text) ?? { value: text };
    return 'value' in word ? { value: editor.set(row, word.value) } : word;
  }
  if (text === '') return { value: row };
  const choice = editor.choices.find(({ value, label }) =>
    [value, ...spellings(label)].some((name) => fold(name) === fold(text)),
  );
  if (choice) return { value: editor.set(row, choice.value) };
  const names = editor.choices.flatMap(({ value }) => value || []).join(', ');
  return { problem: phrase('“{0}” is not one of {1}.', text, names) };
}

const inLine = (line: Line, column: Phrase, problem: Phrase): Phrase =>
  phrase('Line {0}, {1}: {2}', line.number, say(column), say(problem));

/** The rows with cell `at` of each line, by the row that it landed in, set through a column that restates another. */
function restate<Row>(
  rows: Row[],
  { label, restates }: Column<Row>,
  at: number,
  landed: Map<number, Line>,
  mark?: DecimalMark,
): Reading<Row[]> {
  const values = new Map<number, number>();
  for (const [index, line] of landed) {
    const number = readNumber(line.cells[at] ?? '', { ...restates?.rule, optional: true }, mark);
    if (!('value' in number)) return { ...number, problem: inLine(line, label, number.problem) };
    if (number.value !== undefined) values.set(index, number.value);
  }
  return restates && values.size > 0 ? restates.set(rows, values) : { value: rows };
}

/** Where the cells of a paste go: its lines of data, and the column of each cell. */
function layOut<Row>(all: Line[], sheet: Sheet<Row>, at: Cell) {
  const columns = [...sheet.columns, ...(sheet.hidden ?? [])].filter(({ value }) => value);
  const headers = all.slice(0, TITLE_LINES + 1).map((line) => asHeader(line, columns));
  const headerAt = headers.findIndex(Boolean);
  const header = headers[headerAt];
  const targets = header ?? sheet.columns.slice(at.column).filter(({ value }) => value);
  const headings = all[headerAt]?.cells ?? [];
  const skipped = headings.filter((heading, i) => heading && !targets[i]);
  const lines = all.slice(headerAt + 1);
  const last = lines.at(-1)?.cells.find(Boolean) ?? '';
  if (TOTAL.test(last)) {
    skipped.push(last);
    lines.pop();
  }
  return { lines, targets, skipped, hasHeader: Boolean(header) };
}

/**
 * The rows of `sheet` with `text` pasted in, or why it cannot be; never a part of it.
 *
 * Without a header the cells land at `at`. With one they go to the columns that it names, from the
 * first row; and if it names the key column, or every column, the pasted rows become the whole table.
 * Some columns of some rows that are there already only update those rows.
 */
export function paste<Row>(sheet: Sheet<Row>, text: string, at: Cell, chosenMark?: DecimalMark): Reading<Pasted<Row>> {
  const split = splitLines(text);
  if (!('value' in split)) return split;
  const { lines, targets, skipped, hasHeader } = layOut(split.value, sheet, at);
  if (lines.length === 0) return { problem: phrase('There is nothing to paste.') };
  const restating = targets.find((column) => column?.restates && !targets.includes(column.restates.column));
  if (
    !targets.some(
      (column, i) => column && (column.editor || column === restating) && lines.some(({ cells }) => cells[i]),
    )
  ) {
    return { problem: phrase('These columns are computed, so nothing can be pasted into them.') };
  }
  const twice = targets.find((column, i) => column && targets.indexOf(column) < i);
  if (twice) return { problem: phrase('The header names “{0}” twice.', say(twice.label)) };
  const wide = lines.find(({ cells }) => cells.slice(targets.length).some(Boolean));
  if (wide) return { problem: phrase('Line {0} has more cells than there are columns.', wide.number) };

  const numbers = lines.flatMap(({ cells }) =>
    cells.filter((_, i) => targets[i]?.editor?.kind === 'number' || targets[i]?.numeric),
  );
  const mark = chosenMark ? { value: chosenMark } : sharedMark(numbers);
  if (!('value' in mark)) return mark;

  const keyAt = hasHeader ? targets.findIndex((column) => column?.isKey) : -1;
  const places = new Map(sheet.rows.map((row, i) => [targets[keyAt]?.value?.(row, i), i]));
  const namesAll = hasHeader && sheet.columns.every((column) => !column.editor || targets.includes(column));
  const isUpdate =
    keyAt >= 0 && lines.length < sheet.rows.length && lines.every(({ cells }) => places.has(cells[keyAt]));
  const rows = namesAll || (keyAt >= 0 && !isUpdate) ? [] : [...sheet.rows];
  const first = hasHeader ? 0 : at.row;
  const room = sheet.create ? (sheet.maxRows ?? Infinity) : sheet.rows.length;
  if (first + lines.length > room) {
    return { problem: phrase('This table holds at most {0} rows.', room) };
  }
  // A key that is pasted replaces the one that `create` makes up, so one new row serves for all.
  const blank = targets.some((column) => column?.isKey) ? sheet.create?.([]) : undefined;
  const landed = new Map<number, Line>();
  for (const [n, line] of lines.entries()) {
    const place = places.get(line.cells[keyAt]) ?? -1;
    const known = keyAt < 0 ? rows[first + n] : sheet.rows[place];
    let row = (known ?? blank ?? sheet.create?.(rows)) as Row;
    for (const [i, column] of targets.entries()) {
      const cell = line.cells[i] ?? (hasHeader ? '' : undefined);
      if (!column?.editor || cell === undefined) continue;
      const written = write(row, column.editor, cell, mark.value);
      if (!('value' in written)) {
        return { ...written, problem: inLine(line, column.label, written.problem) };
      }
      row = written.value;
    }
    const index = isUpdate && !namesAll ? place : first + n;
    rows[index] = row;
    landed.set(index, line);
  }
  const final = restating ? restate(rows, restating, targets.indexOf(restating), landed, mark.value) : { value: rows };
  if (!('value' in final)) return final;
  const key = targets[keyAt];
  const kept = new Set(rows.map((row, i) => key?.value?.(row, i)));
  const removed = key ? [...places.keys()].filter((id) => !kept.has(id)).map(String) : [];
  return { value: { rows: final.value, count: lines.length, skipped, removed } };
}
