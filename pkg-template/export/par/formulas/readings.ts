// The ways in which a line can be read. Which of them pays is left to the workbook, since an edit can change that.
import { doublesOf, isRegular, type SetFacts, type StateFacts } from '../facts.js';
import type { PayCells, Prices } from '../paytable.js';
import { at, range } from './cells.js';

/** What a cell can hold: a symbol, with one value of its multiplier. */
export interface Face {
  symbol: number;
  /** Its place among the values of a wild's multiplier. */
  value: number;
  isWild: boolean;
  multiplies: boolean;
}

export interface Reading {
  /** A symbol's pays, a mixed pay, or the best pay of the symbols that wilds stand for. */
  paysAs: 'symbol' | 'mixed' | 'best';
  /** The symbol, the mixed pay, or the first of the wilds. */
  index: number;
  count: number;
  /** The faces that multiply it, by their places. */
  wilds: number[];
}

/** A reading of the first cells of a line. */
interface Partial extends Reading {
  /** Whether further cells can add to it. */
  isOpen: boolean;
  /** Whether it has a cell that is no wild, where it needs one. */
  isReal: boolean;
}

/** A line is a list of faces, by their places. */
export class LineReader {
  readonly faces: Face[];
  readonly #state: StateFacts;
  readonly #set: SetFacts;
  readonly #prices: Prices;
  readonly #length: number;
  /** The lowest count that has a cell of pay. */
  readonly #fewest: number;
  /** What each face is read as: itself, or two of another. */
  readonly #readAs: number[][];

  constructor(state: StateFacts, set: SetFacts, prices: Prices) {
    [this.#state, this.#set, this.#prices, this.#length] = [state, set, prices, state.grid?.[1] ?? 0];
    this.#fewest = Math.min(...[...prices.pays, ...prices.mixedPays].flatMap((cells) => [...cells.keys()]));
    this.faces = set.symbols.flatMap((_, symbol): Face[] =>
      set.wilds.includes(symbol)
        ? at(prices.multipliers, symbol).map((each, value) => ({
            symbol,
            value,
            isWild: true,
            multiplies: !!each.value,
          }))
        : [{ symbol, value: 0, isWild: false, multiplies: false }],
    );
    const doubles = doublesOf(set);
    this.#readAs = this.faces.map(({ symbol }, face) => {
      const counted = this.faces.findIndex((other) => other.symbol === doubles.get(symbol));
      return counted < 0 ? [face] : [counted, counted];
    });
  }

  /** The rows of pays that a reading takes its pay from. */
  paysOf({ paysAs, index }: Reading): PayCells[] {
    const { pays, mixedPays } = this.#prices;
    if (paysAs === 'best') return this.#set.substitutable.map((symbol) => at(pays, symbol));
    return [at(paysAs === 'mixed' ? mixedPays : pays, index)];
  }

  #canPay = (reading: Partial) => reading.isReal && this.paysOf(reading).some((cells) => cells.has(reading.count));

  #isWild = (face: number) => at(this.faces, face).isWild;

  #countsAs(symbols: number[]): (face: number) => boolean {
    const takesWilds = symbols.some((symbol) => this.#set.substitutable.includes(symbol));
    return (face) => symbols.includes(at(this.faces, face).symbol) || (takesWilds && this.#isWild(face));
  }

  #multipliers(cells: number[]): number[] {
    const wilds = cells.filter((face) => at(this.faces, face).multiplies).sort((a, b) => a - b);
    return this.#state.combine === 'MAX' ? [...new Set(wilds)] : wilds;
  }

  #run(cells: number[], paysAs: Reading['paysAs'], index: number, joins: (face: number) => boolean): Partial {
    const end = cells.findIndex((face) => !joins(face));
    const run = end < 0 ? cells : cells.slice(0, end);
    return {
      paysAs,
      index,
      count: run.length,
      wilds: this.#multipliers(run),
      isOpen: end < 0,
      isReal: !run.every(this.#isWild),
    };
  }

  /** The run of the first symbol that is no wild. A WILD that stands for nothing runs with its own kind. */
  #ownRun(cells: number[]): Partial[] {
    const symbol = this.faces[cells.find((face) => !this.#isWild(face)) ?? -1]?.symbol;
    const facts = this.#set.symbols[symbol ?? -1];
    if (symbol === undefined || !facts || !(isRegular(facts) || facts.kind === 'WILD')) return [];
    return [this.#run(cells, 'symbol', symbol, this.#countsAs([symbol]))];
  }

  #wildRun(cells: number[]): Partial[] {
    const { symbol, isWild } = at(this.faces, at(cells, 0));
    if (!isWild) return [];
    const run = { ...this.#run(cells, 'best', symbol, this.#isWild), isReal: true };
    return [at(this.#set.symbols, symbol).pays ? { ...run, paysAs: 'symbol', wilds: [] } : run];
  }

  #fromStart(cells: number[]): Partial[] {
    const mixed = this.#set.mixedPays.map(({ symbols }, index) =>
      this.#run(cells, 'mixed', index, this.#countsAs(symbols)),
    );
    return [...this.#ownRun(cells), ...this.#wildRun(cells), ...mixed];
  }

  #anywhere(cells: number[]): Partial[] {
    return this.#set.symbols.flatMap(({ isAnywhereOnLine, kind }, index): Partial[] => {
      if (!isAnywhereOnLine) return [];
      const own = cells.filter((face) => at(this.faces, face).symbol === index);
      const counted = kind === 'WILD' ? own : cells.filter(this.#countsAs([index]));
      const wilds = kind === 'WILD' ? [] : this.#multipliers(counted);
      return [{ paysAs: 'symbol', index, count: counted.length, wilds, isOpen: true, isReal: own.length > 0 }];
    });
  }

  #unfolded = (cells: number[]) => cells.flatMap((face) => at(this.#readAs, face));

  #starts(cells: number[]): number[][] {
    const starts =
      this.#state.direction === 'ADJACENT' ? range(Math.min(cells.length, this.#length - this.#fewest + 1)) : [0];
    return starts.map((start) => this.#unfolded(cells.slice(start)));
  }

  #partials(cells: number[]): Partial[] {
    return [...this.#starts(cells).flatMap((rest) => this.#fromStart(rest)), ...this.#anywhere(this.#unfolded(cells))];
  }

  /** Whether the cells are all one symbol and the wilds that stand for it. */
  isOneRun(cells: number[]): boolean {
    return cells.every(this.#isWild) || this.#ownRun(cells).some(({ isOpen }) => isOpen);
  }

  /** Whether the rest of the line makes no difference. */
  isSettled(cells: number[]): boolean {
    const canStart = this.#state.direction === 'ADJACENT' && cells.length + this.#fewest <= this.#length;
    return cells.length === this.#length || !(canStart || this.#partials(cells).some(({ isOpen }) => isOpen));
  }

  /** Of a line that is settled. Of readings that pay the same, the earlier one counts. */
  readings(cells: number[]): Reading[] {
    const isWhole = this.#state.direction === 'BOTH' && this.isOneRun(cells);
    const all = [...this.#partials(cells), ...(isWhole ? this.#wildRun(cells.toReversed()) : [])].filter(this.#canPay);
    const readings = all.map(({ paysAs, index, count, wilds }) => ({ paysAs, index, count, wilds }));
    return [...new Map(readings.map((reading) => [JSON.stringify(reading), reading])).values()];
  }

  /** The same for two beginnings of a line only if they are read alike whatever follows. */
  outlook(cells: number[]): string {
    const leadingWilds = (rest: number[]) => this.#run(rest, 'best', 0, this.#isWild);
    const onlyWilds = this.#starts(cells)
      .map(leadingWilds)
      .filter(({ isOpen }) => isOpen);
    const backward = cells.toReversed();
    const trailing = this.#state.direction === 'BOTH' &&
      this.isOneRun(cells) && [this.#wildRun(backward), leadingWilds(backward)];
    return JSON.stringify([
      this.#partials(cells).filter((each) => each.isOpen || this.#canPay(each)),
      onlyWilds,
      trailing,
    ]);
  }
}
