// How often each symbol lands on each payline's cell of a reel.
import { type Figure, type Formula, f, type Operand } from '../document.js';
import { at, cell, productOf, range, remembered } from './cells.js';
import type { Counts, Deal } from './deal.js';

export class LineCounts {
  /** The lines that are counted apart: one, where every row has the same odds. */
  readonly width: number;
  readonly #deal: Deal;
  readonly #counts: Counts;
  readonly #byLine = new Map<string, Figure[]>();
  readonly #rows: (string | Figure)[][] = [];

  constructor(deal: Deal, counts: Counts, title: string) {
    [this.#deal, this.#counts, this.width] = [deal, counts, counts.length > 1 ? (deal.state.paylines?.length ?? 1) : 1];
    if (counts.length === 1) return;
    const note = 'The rows of a window differ in their odds, so each line has its own counts.';
    deal.steps.push({ title, note, header: ['Symbol', ...this.lineNames], rows: this.#rows, isWorking: true });
  }

  get lineNames(): string[] {
    return this.width > 1 ? range(this.width).map((line) => `Line ${line + 1}`) : ['Each line'];
  }

  /** An entry for each line that is counted apart. */
  of(reel: number, symbol: number): Figure[] {
    const inRow = (row: number) => at(at(at(this.#counts, row), symbol), reel);
    if (this.#counts.length === 1) return [inRow(0)];
    return remembered(this.#byLine, `${reel} ${symbol}`, () => {
      const cells = (this.#deal.state.paylines ?? []).map((line) =>
        cell(inRow(at(line, reel)).format, f`${inRow(at(line, reel))}`),
      );
      this.#rows.push([`${this.#deal.idOf(symbol)} on reel ${reel + 1}`, ...cells]);
      return cells;
    });
  }

  /** The hits in a cycle, on all lines, from those of a line on the reels that were read. */
  hits(onLine: Operand, unread: number[]): Formula {
    const { state, totals, otherCells } = this.#deal;
    const lines = state.paylines?.length ?? 1;
    const onAll = this.width > 1 ? f`SUMPRODUCT(${onLine})` : productOf(lines > 1 && lines, onLine);
    return productOf(onAll, ...unread.map((reel) => at(totals, reel)), ...otherCells);
  }
}
