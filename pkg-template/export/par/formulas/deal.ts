// The odds of each reel of one kind of spin: a reel set, with one result of its mystery symbols, and perhaps a run of
// full reels or the cells that earlier spins have left.
//
// Given those, the reels are independent, so every count over the board is a product of counts on single reels.
import { type Area, type Cell, type Figure, type Formula, f, figure, joined, type Table } from '../document.js';
import { modifierOf, type SetFacts, type StateFacts } from '../facts.js';
import type { Prices } from '../paytable.js';
import type { ReelTables } from '../reels.js';
import { at, cell, columnSum, type Inputs, productOf, range, reelNames, sumOf, tally } from './cells.js';
import type { HeldCells } from './held-cells.js';
import type { StripWindows } from './strips.js';

/** By row of the window, symbol and reel. Where all rows have the same odds, one stands for all. */
export type Counts = Figure[][][];

export interface Reveal {
  hidden: number;
  shown: number;
  chance: Figure;
}

/** The reels from `from` and before `to` are wholly one symbol, and those beside them are not. */
export interface FullRun {
  symbol: number;
  from: number;
  to: number;
}

export interface DealSource {
  name: string;
  state: StateFacts;
  set: SetFacts;
  reels: ReelTables;
  /** None with cell weights. */
  strips?: StripWindows;
  /** In the order in which they act. */
  reveals: Reveal[];
  /** Only the boards with this run are counted. */
  full?: FullRun;
  /** The sticky cells of so many earlier spins. */
  held?: { cells: HeldCells; spins: number };
}

export class Deal {
  readonly name: string;
  readonly state: StateFacts;
  readonly set: SetFacts;
  readonly inputs: Inputs;
  readonly prices: Prices;
  readonly cycle: Figure;
  /** Of each reel's stops or weights. */
  readonly totals: Figure[];
  /** The tables that lead from the strips to the hits. */
  readonly steps: Table[] = [];
  /** As scatters and triggers see the board. */
  readonly dealt: Counts;
  /** As wins see it, after any expansion. */
  readonly shown: Counts;
  readonly #source: DealSource;
  /** Each height that a reel can have, with its chance if it is drawn. */
  readonly #heights: { rows: number; chance?: Figure }[][];
  readonly #expansion?: { symbol: number; spared: number[]; stops: Area[] };

  constructor(source: DealSource, inputs: Inputs) {
    const { name, state, set, reels, reveals, strips, full, held } = source;
    [this.#source, this.name, this.state, this.set, this.inputs] = [source, name, state, set, inputs];
    [this.prices, this.cycle, this.totals] = [inputs.prices.get(set) as Prices, reels.cycle, reels.totals];
    this.#heights = this.totals.map((_, reel) => {
      const odds = state.heights?.[reel] ?? [[state.grid?.[0] ?? 1, 1]];
      return odds.map(([rows], index) => ({
        rows,
        chance: inputs.odds.get(odds)?.rows[index]?.[2] as Figure | undefined,
      }));
    });
    const counted = (row: number, symbol: number, reel: number) => {
      if (held) return held.cells.count(row, symbol, reel, held.spins);
      if (strips && this.#isGiven(reel))
        return this.#weigh(strips, reel, this.#shows(strips, reel, row, [symbol], false));
      return sumOf(this.#before([symbol]).map((from) => at(at(at(reels.counts, row), from), reel)));
    };
    this.dealt =
      reveals.length > 0 || full || held ? this.#counted('as dealt', reels.counts.length, counted) : reels.counts;
    this.shown = this.dealt;
    if (full) {
      const first = at(this.steps, 0);
      this.totals = this.reels.map((reel) => tally(columnSum(first.rows, reel + 1)));
      first.total = ['Total', ...this.totals];
    }
    const expand = modifierOf(set, 'EXPAND');
    if (!expand || !strips) return;
    this.#expansion = { ...expand, stops: this.#expandingStops(strips, expand.symbol) };
    const expanded = (row: number, symbol: number, reel: number) =>
      this.#weigh(strips, reel, this.#shows(strips, reel, row, [symbol], true));
    this.shown = this.#counted('after expansion', state.grid?.[0] ?? 1, expanded);
  }

  get reels(): number[] {
    return range(this.totals.length);
  }

  /** The reels in the order in which wins are read. */
  get readingOrder(): number[] {
    return this.state.direction === 'RTL' ? this.reels.reverse() : this.reels;
  }

  idOf(symbol: number): string {
    return at(this.set.symbols, symbol).id;
  }

  /** Of a reel at its tallest. */
  rowsOf(reel: number): number {
    return Math.max(...at(this.#heights, reel).map(({ rows }) => rows));
  }

  /** The symbols on the strips that end up as one of some symbols. */
  #before(symbols: number[]): number[] {
    return this.#source.reveals.reduceRight(
      (after, { hidden, shown }) => [
        ...after.filter((symbol) => symbol !== hidden),
        ...(after.includes(shown) ? [hidden] : []),
      ],
      symbols,
    );
  }

  /** Whether the run of full reels rules out some of a reel's stops. */
  #isGiven(reel: number): boolean {
    const { full } = this.#source;
    return !!full && reel >= full.from - 1 && reel <= full.to;
  }

  /** The weight of the stops that pass a test, among those that are counted. */
  #weigh(strips: StripWindows, reel: number, test: Formula): Formula {
    const { full } = this.#source;
    if (!full || !this.#isGiven(reel)) return strips.weigh(reel, test);
    const isFull = productOf(
      ...range(this.rowsOf(reel)).map((row) => this.#shows(strips, reel, row, [full.symbol], false)),
    );
    return strips.weigh(reel, productOf(reel >= full.from && reel < full.to ? isFull : f`(1-${isFull})`, test));
  }

  #counted(when: string, rows: number, formula: (row: number, symbol: number, reel: number) => Formula): Counts {
    return range(rows).map((row) => {
      const counts = this.set.symbols.map((_, symbol) =>
        this.reels.map((reel) => (row < this.rowsOf(reel) ? tally(formula(row, symbol, reel)) : cell('whole', f`0`))),
      );
      this.steps.push({
        title: `${this.name} symbol counts ${when}${rows > 1 ? `, row ${row + 1}` : ''}`,
        header: ['Symbol', ...reelNames(this.totals.length)],
        rows: counts.map((ofSymbol, symbol) => [this.idOf(symbol), ...ofSymbol]),
      });
      return counts;
    });
  }

  #expandingStops(strips: StripWindows, symbol: number): Area[] {
    const expands = (stop: number, reel: number) =>
      cell('whole', strips.windowShows(reel, stop, this.rowsOf(reel), this.#before([symbol])));
    const rows = range(Math.max(...strips.lengths)).map((stop): Cell[] => [
      figure(stop + 1, 'whole'),
      ...strips.lengths.map((length, reel) => (stop < length ? expands(stop, reel) : null)),
    ]);
    const note = `1 where the stop's window shows ${this.idOf(symbol)}, which then covers the reel.`;
    this.steps.push({
      title: `${this.name} stops that expand`,
      note,
      header: ['Stop', ...reelNames(this.totals.length)],
      rows,
      isWorking: true,
    });
    return strips.lengths.map((length, reel) => ({ rows: rows.slice(0, length), column: reel + 1 }));
  }

  /** For each stop: 1 if a cell counts as one of some symbols. */
  #shows(strips: StripWindows, reel: number, row: number, symbols: number[], isForWins: boolean): Formula {
    const dealt = (some: number[]) => strips.shows(reel, row, this.#before(some));
    if (!isForWins || !this.#expansion) return dealt(symbols);
    const { symbol, spared, stops } = this.#expansion;
    const scatters = spared.filter((each) => each !== symbol);
    const covered = productOf(at(stops, reel), scatters.length > 0 && f`(1-${dealt(scatters)})`);
    const others = symbols.filter((each) => each !== symbol);
    const uncovered = others.length > 0 ? [f`${dealt(others)}*(1-${covered})`] : [];
    return f`(${joined([...uncovered, ...(symbols.includes(symbol) ? [covered] : [])], '+')})`;
  }

  /** The cells of a reel that a count leaves free, where each is drawn by itself. */
  #freeCells(reel: number, counted: number): Formula | false {
    const free = this.#source.strips ? 0 : this.rowsOf(reel) - counted;
    return free > 0 && f`${at(this.totals, reel)}^${free}`;
  }

  #overHeights(reel: number, of: (rows: number) => Formula): Formula {
    return sumOf(at(this.#heights, reel).map(({ rows, chance }) => productOf(chance, of(rows))));
  }

  /** The number or the weight of all of a reel's windows. The cycle is the product of these. */
  windows(reel: number): Formula {
    return this.#freeCells(reel, 0) || f`${at(this.totals, reel)}`;
  }

  /** What a count of one cell on each reel is multiplied by to be a count over the cycle. */
  get otherCells(): Formula[] {
    return this.reels.flatMap((reel) => this.#freeCells(reel, 1) || []);
  }

  /** Of those windows, the ones with exactly `count` cells of some symbols. */
  windowsWith(reel: number, symbols: number[], count: number, isForWins = false): Formula {
    const { strips, held } = this.#source;
    return this.#overHeights(reel, (rows) => {
      if (count > rows) return f`0`;
      if (strips && held) return held.cells.windowsWith(strips, reel, rows, symbols, count, held.spins);
      if (strips) {
        const cells = range(rows).map((row) => this.#shows(strips, reel, row, symbols, isForWins));
        return this.#weigh(strips, reel, f`(${joined(cells, '+')}=${count})`);
      }
      const weight = sumOf(symbols.map((symbol) => at(at(at(this.dealt, 0), symbol), reel)));
      return productOf(
        count > 0 && f`COMBIN(${rows},${count})*${weight}^${count}`,
        count < rows && f`(${at(this.totals, reel)}-${weight})^${rows - count}`,
        this.#freeCells(reel, rows),
      );
    });
  }

  /** The cells of a symbol in all those windows together, as wins see them. */
  cellsOf(reel: number, symbol: number): Formula {
    const inRow = (row: number) => at(at(at(this.shown, row), symbol), reel);
    const cells = (rows: number) => (this.shown.length > 1 ? sumOf(range(rows).map(inRow)) : f`${rows}*${inRow(0)}`);
    return productOf(this.#overHeights(reel, cells), this.#freeCells(reel, 1));
  }
}
