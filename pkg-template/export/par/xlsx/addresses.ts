// Spells a formula with the addresses of its cells.
import { type Cell, type Figure, type Formula, isFigure, termsOf } from '../document.js';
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

  spell(formula: Formula, sheet: string): string {
    const spelt = termsOf(formula).map((term) => {
      if (typeof term === 'string') return term;
      const [items, column] = Array.isArray(term) ? [term, 0] : 'rows' in term ? [term.rows, term.column] : [[term], 0];
      return this.#of(items[0], sheet, column) + (items.length > 1 ? `:${this.#of(items.at(-1), null, column)}` : '');
    });
    return spelt.join('');
  }
}
