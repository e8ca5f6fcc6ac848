// Spells a formula with the addresses of its cells.
import { type Cell, type Figure, type Formula, isFigure } from '../document.js';
import type { Row } from './rows.js';

export function columnName(column: number): string {
  return (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** Where each row and each figure lies. */
export class Addresses {
  readonly #places = new Map<Cell[] | Figure | undefined, { sheet: string; row: number; column: number }>();

  add(sheet: string, rows: Row[]): void {
    for (const [row, { cells }] of rows.entries()) {
      this.#places.set(cells, { sheet, row, column: 0 });
      for (const [column, cell] of cells.entries()) if (isFigure(cell)) this.#places.set(cell, { sheet, row, column });
    }
  }

  #of(item: Cell[] | Figure | undefined, from: string | null, offset = 0): string {
    const place = this.#places.get(item);
    if (!place)
      throw new Error('A formula of the PAR sheet names a cell that is not on it. This is a bug in slotmath.');
    const sheet = from === null || place.sheet === from ? '' : `'${place.sheet}'!`;
    return `${sheet}${columnName(place.column + offset)}${place.row + 1}`;
  }

  spell({ text, operands }: Formula, sheet: string): string {
    const spelt = operands.map((operand) => {
      if (typeof operand === 'string') return operand;
      if (!('rows' in operand)) return this.#of(operand, sheet);
      const { rows, column } = operand;
      return this.#of(rows[0], sheet, column) + (rows.length > 1 ? `:${this.#of(rows.at(-1), null, column)}` : '');
    });
    return text.map((piece, index) => piece + (spelt[index] ?? '')).join('');
  }
}
