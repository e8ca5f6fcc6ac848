// A sheet as the rows that a spreadsheet shows.
import type { Changes } from '../changes.js';
import { type Cell, isFigure, type ParDocument, type Sheet } from '../document.js';
import { isNumeric } from '../text.js';

/** The font, fill and border of each kind of row, by their places in the style sheet. */
export const LOOKS = {
  title: [2, 0, 0],
  heading: [3, 0, 0],
  note: [4, 0, 0],
  header: [1, 2, 0],
  body: [0, 0, 0],
  total: [1, 0, 1],
  status: [4, 0, 0],
};

export interface Row {
  look: keyof typeof LOOKS;
  cells: Cell[];
  /** The last cell is text that runs across the rest of the sheet. */
  spills?: boolean;
  /** The columns that are set to the right. */
  right?: boolean[];
  /** The columns whose cells are inputs. */
  inputs?: boolean[];
  /** The column that is also drawn as a bar, over its whole table. */
  bars?: { column: number; rows: number };
}

export function rowsOf({ title, stamp }: ParDocument, { tables }: Sheet, { status, isInput }: Changes): Row[] {
  const text = (look: Row['look'], words: string): Row => ({ look, cells: [words], spills: true });
  const body = tables.flatMap(({ title, note, header, rows, total, bars }): Row[] => {
    const right = header?.map((_, column) => isNumeric(rows, column));
    const row = (cells: Cell[], index: number): Row => ({
      look: 'body',
      cells,
      right,
      spills: !header && !isFigure(cells.at(-1)),
      inputs: cells.map((_, column) => isInput(cells, column)),
      bars: bars !== undefined && index === 0 ? { column: bars, rows: rows.length } : undefined,
    });
    return [
      { look: 'body', cells: [] },
      text('heading', title),
      ...(note ? [text('note', note)] : []),
      ...(header ? [{ look: 'header', cells: header, right } as const] : []),
      ...rows.map(row),
      ...(total ? [{ look: 'total', cells: total, right } as const] : []),
    ];
  });
  return [text('title', title), text('note', stamp), { look: 'status', cells: [{ ...status }], spills: true }, ...body];
}
