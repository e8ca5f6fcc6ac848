/** Which row of a table each pasted line becomes, and which rows stay. */

import { phrase } from '../i18n';
import type { Cell, Sheet } from './column';
import type { Layout } from './layout';
import type { Line } from './lines';
import { listed, type Questions } from './questions';

export interface Placed<Row> {
  line: Line;
  /** Where it is after the paste. */
  index: number;
  /** The row that it changes, unless it makes a new one. */
  known?: Row;
  /** Its key, or else its number. */
  name: string;
}

export interface Placing<Row> {
  placed: Placed<Row>[];
  /** Whether the rows that no line changes stay in the table. */
  keepsOthers: boolean;
}

function keeps(others: (string | number)[], isSuggested: boolean, questions: Questions): boolean {
  if (others.length === 0) return false;
  const answer = questions.ask({
    id: 'others',
    text: phrase('Rows that are not in the paste: {0}', listed(others)),
    choices: [
      { value: 'keep', label: phrase('Keep') },
      { value: 'remove', label: phrase('Remove') },
    ],
    answer: isSuggested ? 'keep' : 'remove',
  });
  return answer === 'keep';
}

/**
 * Without a header the lines land at `at`. Under one that names the key column they are matched to rows by it. Under
 * any other they start at the first row if they fill the columns or name them all.
 */
export function place<Row>(sheet: Sheet<Row>, layout: Layout<Row>, at: Cell, questions: Questions): Placing<Row> {
  const { rows, columns } = sheet;
  const { header, lines, targets } = layout;
  const namesAll = Boolean(header) && columns.every((column) => !column.editor || targets.includes(column));
  const keyAt = targets.findIndex((column) => column?.isKey);
  const keyOf = (line: Line) => line.cells[keyAt] ?? '';

  if (!header || keyAt < 0) {
    const first = header && (namesAll || lines.length >= rows.length) ? 0 : at.row;
    const placed = lines.map((line, n) => {
      const index = first + n;
      return { line, index, known: rows[index], name: keyOf(line) || String(index + 1) };
    });
    const below = rows.map((_, i) => i + 1).slice(lines.length);
    return { placed, keepsOthers: !namesAll || keeps(below, false, questions) };
  }

  const places = new Map(rows.map((row, i) => [String(targets[keyAt]?.value?.(row, i)), i]));
  const pasted = new Set(lines.map(keyOf));
  const others = [...places.keys()].filter((key) => !pasted.has(key));
  const keepsOthers = keeps(others, !namesAll && lines.every((line) => places.has(keyOf(line))), questions);
  let end = rows.length;
  const placed = lines.map((line, n) => {
    const old = places.get(keyOf(line));
    return { line, index: keepsOthers ? (old ?? end++) : n, known: rows[old ?? -1], name: keyOf(line) };
  });
  return { placed, keepsOthers };
}
