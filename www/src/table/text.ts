/** Tables to and from the text that spreadsheets exchange. */

import Papa from 'papaparse';
import { type Phrase, phrase, say, spellings } from '../i18n';
import { type DecimalMark, marksOf, type Reading, readNumber } from '../input/number';
import type { Cell, Column, Editor, Sheet } from './column';
import { isFilled, type Line, splitLines } from './lines';

/** The rows after a paste, how many came from it, and the headings and rows that were left out. */
export interface Pasted<Row> {
  rows: Row[];
  count: number;
  skipped: string[];
  /** The keys of the rows that are gone. */
  removed: string[];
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
  const top = all.filter(isFilled).slice(0, TITLE_LINES + 1);
  const headers = top.map((line) => asHeader(line, columns));
  const headerAt = headers.findIndex(Boolean);
  const [header, headLine] = [headers[headerAt], top[headerAt]];
  const targets = header ?? sheet.columns.slice(at.column).filter(({ value }) => value);
  const skipped = headLine?.cells.filter((heading, i) => heading && !targets[i]) ?? [];
  let lines = all.slice(headLine ? all.indexOf(headLine) + 1 : 0);
  const last = lines.at(-1)?.cells.find(Boolean) ?? '';
  if (TOTAL.test(last)) {
    skipped.push(last);
    lines = lines.slice(0, lines.slice(0, -1).findLastIndex(isFilled) + 1);
  }
  // A blank line is a row of cells where they may all be blank, and else a spacer. In a lone column it could be either.
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const edited = targets.slice(0, width).filter((column) => column?.editor || column?.restates);
  const keepsBlanks = edited.every((column) => column && mayBeBlank(column));
  const isLone = !keepsBlanks && width === 1 && !header?.[0]?.isKey;
  const gap = isLone ? lines.slice(lines.findIndex(isFilled)).find((line) => !isFilled(line)) : undefined;
  return { lines: keepsBlanks ? lines : lines.filter(isFilled), gap, targets, skipped, hasHeader: Boolean(header) };
}

const mayBeBlank = <Row>({ editor }: Column<Row>): boolean =>
  !editor || editor.kind === 'choice' || (editor.kind === 'number' && Boolean(editor.rule.optional));

/**
 * The rows of `sheet` with `text` pasted in, or why it cannot be; never a part of it.
 *
 * Without a header the cells land at `at`. With one they go to the columns that it names, and from the
 * first row if they fill them. If it names the key column, or every column, the pasted rows become the whole table.
 * Some columns of some rows that are there already only update those rows.
 */
export function paste<Row>(sheet: Sheet<Row>, text: string, at: Cell, chosenMark?: DecimalMark): Reading<Pasted<Row>> {
  const split = splitLines(text);
  if (!('value' in split)) return split;
  const { lines, gap, targets, skipped, hasHeader } = layOut(split.value, sheet, at);
  if (lines.length === 0) return { problem: phrase('There is nothing to paste.') };
  const restating = targets.find((column) => column?.restates && !targets.includes(column.restates.column));
  if (
    !targets.some(
      (column, i) => column && (column.editor || column === restating) && lines.some(({ cells }) => cells[i]),
    )
  ) {
    return { problem: phrase('These columns are computed, so nothing can be pasted into them.') };
  }
  if (gap) return { problem: phrase('Line {0} is blank. Fill it or close the gap.', gap.number) };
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
  const isWhole = keyAt >= 0 || namesAll || lines.length >= sheet.rows.length;
  const first = hasHeader && isWhole ? 0 : at.row;
  const room = sheet.create ? (sheet.maxRows ?? Infinity) : sheet.rows.length;
  if (first + lines.length > room) {
    return { problem: phrase('This table holds at most {0} rows.', room) };
  }
  // A key that is pasted replaces the one that `create` makes up, so one new row serves for all.
  const blank = targets.some((column) => column?.isKey) ? sheet.create?.([]) : undefined;
  const unheeded = new Set(skipped);
  const landed = new Map<number, Line>();
  for (const [n, line] of lines.entries()) {
    const place = places.get(line.cells[keyAt]) ?? -1;
    const known = keyAt < 0 ? rows[first + n] : sheet.rows[place];
    let row = (known ?? blank ?? sheet.create?.(rows)) as Row;
    for (const [i, column] of targets.entries()) {
      const cell = line.cells[i] ?? (hasHeader ? '' : undefined);
      if (column?.restates && column !== restating && known && cell && cell !== String(column.value?.(known, 0)))
        unheeded.add(say(column.label));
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
  return { value: { rows: final.value, count: lines.length, skipped: [...unheeded], removed } };
}
