// The strips as numbers that run on past their ends, so that a formula can see the window of every stop at once.
import { type Area, type Cell, type Formula, f, figure, joined, type Table } from '../document.js';
import type { ReelFacts, SymbolFacts } from '../facts.js';
import { at, cell, range, reelNames, remembered, sumOf } from './cells.js';

export class StripWindows {
  readonly tables: Table[];
  readonly lengths: number[];
  readonly #numbers: Cell[][];
  readonly #weights: Area[] | null;
  readonly #rows = new Map<string, Area>();

  /** `stops` are the rows of the strips' own table, and `rows` is the height of the tallest window. */
  constructor(name: string, symbols: SymbolFacts[], { strips, stopWeights }: ReelFacts, stops: Cell[][], rows: number) {
    const lengths = (strips ?? []).map(({ length }) => length);
    const key = symbols.map(({ id }, symbol): Cell[] => [id, figure(symbol + 1, 'whole')]);
    const [ids, numbers] = [0, 1].map((column) => ({ rows: key, column })) as [Area, Area];
    const numberOf = (stop: number, reel: number) => {
      const symbol = { rows: [at(stops, stop)], column: stopWeights ? 2 * reel + 2 : reel + 1 };
      return cell('whole', f`SUMPRODUCT(EXACT(${ids},${symbol})*${numbers})`);
    };
    this.lengths = lengths;
    this.#weights =
      stopWeights && lengths.map((length, reel) => ({ rows: stops.slice(0, length), column: 2 * reel + 1 }));
    this.#numbers = range(Math.max(...lengths) + rows - 1).map((stop) => [
      figure(stop + 1, 'whole'),
      ...lengths.map((length, reel) => (stop < length + rows - 1 ? numberOf(stop % length, reel) : null)),
    ]);
    this.tables = [
      { title: `${name} symbol numbers`, header: ['Symbol', 'Number'], rows: key, isWorking: true },
      {
        title: `${name} strips as numbers`,
        note: 'Each strip goes on with its first stops, as far as its last window reaches. A stop that names no symbol is 0.',
        header: ['Stop', ...reelNames(lengths.length)],
        rows: this.#numbers,
        isWorking: true,
        faults: joined(
          lengths.map((_, reel) => f`SUMPRODUCT(--(${this.#row(reel, 0)}=0))`),
          '+',
        ),
      },
    ];
  }

  #row(reel: number, row: number): Area {
    const rows = () => ({ rows: this.#numbers.slice(row, row + at(this.lengths, reel)), column: reel + 1 });
    return remembered(this.#rows, `${reel} ${row}`, rows);
  }

  /** For each stop: 1 if a row of its window shows one of some symbols, else 0. */
  shows(reel: number, row: number, symbols: number[]): Formula {
    const tests = symbols.map((symbol) => f`(${this.#row(reel, row)}=${symbol + 1})`);
    return tests.length > 0 ? sumOf(tests) : f`(0*${this.#row(reel, row)})`;
  }

  /** 1 if the window of one stop shows one of some symbols, else 0. */
  windowShows(reel: number, stop: number, rows: number, symbols: number[]): Formula {
    const window = { rows: this.#numbers.slice(stop, stop + rows), column: reel + 1 };
    return f`IF(${joined(
      symbols.map((symbol) => f`SUMPRODUCT(--(${window}=${symbol + 1}))`),
      '+',
    )}>0,1,0)`;
  }

  /** The number or the weight of the stops at which a test in brackets holds. */
  weigh(reel: number, test: Formula): Formula {
    return f`SUMPRODUCT(${this.#weights?.[reel] ?? 1}*${test})`;
  }
}
