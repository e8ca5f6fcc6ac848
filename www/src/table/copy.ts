/** A table as the text that spreadsheets exchange. */

import Papa from 'papaparse';
import { say } from '../i18n';
import type { Cell, Column, Sheet } from './column';

/** Papa's own pattern misses a formula that has a line break in it or spaces before it. */
const FORMULA = /^(\s*[-=+@]|[\t\r])/;

/** A computed figure loses the floating-point error in its last digits. What was typed is copied exactly. */
function cellOf<Row>(column: Column<Row>, row: Row, index: number): string | number {
  const value = column.value?.(row, index) ?? '';
  return typeof value === 'number' && !column.editor ? Number(value.toPrecision(12)) : value;
}

/** The columns in view, and those out of view that hold something. Names follow the key that they go with. */
function allColumns<Row>({ columns, hidden = [], rows }: Sheet<Row>): Column<Row>[] {
  const held = hidden.filter((column) => rows.some((row, i) => column.value?.(row, i) != null));
  const names = held.filter(({ standsForKey }) => standsForKey);
  const others = held.filter(({ standsForKey }) => !standsForKey);
  return [...columns.flatMap((column) => (column.isKey ? [column, ...names] : column)), ...others];
}

/** The whole table, or the cells between two corners, as tab-separated text in which a name can never be a formula. */
export function copyText<Row>(sheet: Sheet<Row>, block?: [Cell, Cell]): string {
  const spanned = block ? sheet.columns.slice(block[0].column, block[1].column + 1) : allColumns(sheet);
  const columns = spanned.filter(({ value }) => value);
  const first = block?.[0].row ?? 0;
  const lines = sheet.rows
    .slice(first, block && block[1].row + 1)
    .map((row, i) => columns.map((column) => cellOf(column, row, first + i)));
  if (!block) lines.unshift(columns.map(({ label }) => say(label)));
  return Papa.unparse(lines, { delimiter: '\t', newline: '\n', escapeFormulae: FORMULA });
}
