// The odds of a reel in a later spin of a feature, where the cells of a sticky symbol from earlier spins lie over it.
import { type Cell, type Figure, type Formula, f, joined, type Table } from '../document.js';
import type { ReelTables } from '../reels.js';
import { at, cell, productOf, range, remembered, sumOf } from './cells.js';
import type { StripWindows } from './strips.js';

const subsets = (rows: number) => range(2 ** rows).map((bits) => range(rows).filter((row) => bits & (1 << row)));

export class HeldCells {
  readonly table: Table;
  readonly #symbol: number;
  readonly #reels: ReelTables;
  readonly #strips?: StripWindows;
  readonly #misses = new Map<string, Figure>();

  constructor(name: string, symbol: number, reels: ReelTables, strips: StripWindows | undefined) {
    [this.#symbol, this.#reels, this.#strips] = [symbol, reels, strips];
    this.table = {
      title: `${name} cells that stay free`,
      note: 'The chance that one spin puts the sticky symbol in none of these rows. They are still free after n spins with that chance to the power n.',
      header: ['Reel', 'Rows', 'Chance'],
      rows: [] as Cell[][],
      isWorking: true,
    };
  }

  /** The chance that some rows of a reel are all free after some spins. */
  #free(reel: number, rows: number[], spins: number): Formula {
    const [strips, total] = [this.#strips, at(this.#reels.totals, reel)];
    const miss = remembered(this.#misses, `${reel} ${rows}`, () => {
      const without = strips
        ? strips.weigh(reel, productOf(...rows.map((row) => f`(1-${strips.shows(reel, row, [this.#symbol])})`)))
        : f`(${total}-${at(at(at(this.#reels.counts, 0), this.#symbol), reel)})`;
      const chance = cell('chance', f`${without}/${total}`);
      this.table.rows.push([`Reel ${reel + 1}`, rows.map((row) => row + 1).join(', '), chance]);
      return chance;
    });
    return f`${miss}^${spins}`;
  }

  /** The mean weight of a symbol in one cell, after some spins. */
  count(row: number, symbol: number, reel: number, spins: number): Formula {
    const [dealt, total] = [at(at(at(this.#reels.counts, row), symbol), reel), at(this.#reels.totals, reel)];
    const free = this.#free(reel, [row], spins);
    return symbol === this.#symbol ? f`${total}-(${total}-${dealt})*${free}` : f`${dealt}*${free}`;
  }

  /** The mean weight of a strip's windows with exactly `count` cells of some symbols, by inclusion and exclusion. */
  windowsWith(strips: StripWindows, reel: number, rows: number, symbols: number[], count: number, spins: number) {
    // Only a free cell can show anything but the sticky symbol, so where that one is wanted the others are counted.
    const countsOthers = symbols.includes(this.#symbol);
    const wanted = countsOthers ? rows - count : count;
    const test = (row: number) =>
      countsOthers ? f`(1-${strips.shows(reel, row, symbols)})` : strips.shows(reel, row, symbols);
    const together = (some: number[]) =>
      some.length > 0
        ? f`${strips.weigh(reel, productOf(...some.map(test)))}*${this.#free(reel, some, spins)}`
        : at(this.#reels.totals, reel);
    const terms = range(rows - wanted + 1).map((more) => {
      const ofSize = subsets(rows).filter(({ length }) => length === wanted + more);
      const sum = sumOf(ofSize.map(together));
      if (more === 0) return sum;
      return f`${more % 2 ? '-' : '+'}${productOf(wanted > 0 && f`COMBIN(${wanted + more},${wanted})`, sum)}`;
    });
    // Rounding can leave a count that cannot happen a little under 0.
    return f`MAX(0,${joined(terms, '')})`;
  }
}
