// Sorts all lines into patterns that have the same readings, and counts each as products of the symbol counts.
import { type Cell, type Figure, type Formula, f, joined, type Operand } from '../document.js';
import { at, fitsInCell, productOf, remembered, sumOf, tally, tooLarge } from './cells.js';
import type { Deal } from './deal.js';
import type { LineCounts } from './line-counts.js';
import type { LineReader, Reading } from './readings.js';

/** A count of more products gets a cell of its own, so that later formulas stay short. */
const MOST_PRODUCTS = 4;
const MOST_BEGINNINGS = 6000;

/** Some faces on a reel, or the counts of a beginning that has cells of its own. */
type Factor = { reel: number; faces: number[] } | Figure[];

/** Beginnings of a line that are read alike. */
interface Beginning {
  /** One of them. */
  cells: number[];
  /** What any of them has on each reel. */
  faces: Set<number>[];
  /** Their number is the sum of these products. */
  products: Factor[][];
}

export interface Pattern {
  label: string;
  readings: Reading[];
  hits: Figure;
}

export class LinePatterns {
  readonly #deal: Deal;
  readonly #reader: LineReader;
  readonly #counts: LineCounts;
  readonly #subtotals: Cell[][] = [];

  constructor(deal: Deal, reader: LineReader, counts: LineCounts) {
    [this.#deal, this.#reader, this.#counts] = [deal, reader, counts];
  }

  /** The faces that a list lacks, if those are fewer. */
  #lacking(faces: number[]): number[] | undefined {
    const others = [...this.#reader.faces.keys()].filter((face) => !faces.includes(face));
    return others.length > 0 && others.length < faces.length ? others : undefined;
  }

  /** For one line, or for all that are counted apart. */
  #formula(products: Factor[][], line?: number): Formula {
    const pick = (cells: Figure[]): Operand => (line === undefined ? cells : at(cells, line));
    const count = (reel: number) => (face: number) => {
      const { symbol, value, isWild } = at(this.#reader.faces, face);
      return productOf(
        pick(this.#counts.of(reel, symbol)),
        isWild && at(at(this.#deal.prices.multipliers, symbol), value).chance,
      );
    };
    const factor = (each: Factor) => {
      if (Array.isArray(each)) return pick(each);
      const lacking = this.#lacking(each.faces)?.map(count(each.reel));
      return lacking
        ? f`(${joined([at(this.#deal.totals, each.reel), ...lacking], '-')})`
        : sumOf(each.faces.map(count(each.reel)));
    };
    return sumOf(products.map((factors) => productOf(...factors.map(factor))));
  }

  #label({ faces }: Beginning, order: number[], rest: string): string {
    const nameOf = (face: number, some: number[]) => {
      const { symbol, value } = at(this.#reader.faces, face);
      const isWhole = this.#reader.faces.every((other, index) => other.symbol !== symbol || some.includes(index));
      const multiplier = at(at(this.#deal.prices.multipliers, symbol), value).value?.value ?? 1;
      return `${this.#deal.idOf(symbol)}${isWhole ? '' : ` ×${multiplier}`}`;
    };
    const ids = (some: number[]) => [...new Set(some.map((face) => nameOf(face, some)))].join('/');
    const onReel = (reel: number) => {
      const some = [...(faces[order.indexOf(reel)] ?? [])].sort((a, b) => a - b);
      if (some.length === 0) return rest;
      const lacking = this.#lacking(some);
      return lacking
        ? `not ${ids(lacking)}`
        : some.length > 2 && some.length === this.#reader.faces.length
          ? 'any'
          : ids(some);
    };
    return this.#deal.reels.map(onReel).join(' · ');
  }

  /** The cells of a sum of products, which is split where one formula would be too long. */
  #subtotal(label: string, products: Factor[][]): Figure[] {
    const half = products.length >> 1;
    const terms =
      half === 0 || fitsInCell(this.#formula(products))
        ? products
        : [products.slice(0, half), products.slice(half)].map((part) => [this.#subtotal(`${label} (part)`, part)]);
    const cells = this.#counts.lineNames.map((_, line) => tally(this.#formula(terms, line)));
    this.#subtotals.push([label, ...cells]);
    return cells;
  }

  #shortened(beginning: Beginning, order: number[]): Beginning {
    return { ...beginning, products: [[this.#subtotal(this.#label(beginning, order, '…'), beginning.products)]] };
  }

  /** Each beginning with one more reel, by its key. Those without a key are dropped. */
  #extended(beginnings: Beginning[], reel: number, keyOf: (cells: number[]) => string | undefined): Beginning[] {
    const next = new Map<string, Beginning>();
    for (const { cells, faces, products } of beginnings) {
      const groups = new Map<string, number[]>();
      for (const face of this.#reader.faces.keys()) {
        const key = keyOf([...cells, face]);
        if (key !== undefined) remembered(groups, key, () => []).push(face);
      }
      for (const [key, group] of groups) {
        const all = [...faces, new Set(group)];
        const longer = remembered(next, key, () => ({
          cells: [...cells, at(group, 0)],
          faces: all.map(() => new Set<number>()),
          products: [],
        }));
        for (const [step, some] of all.entries()) for (const face of some) at(longer.faces, step).add(face);
        longer.products.push(...products.map((factors) => [...factors, { reel, faces: group }]));
      }
      if (next.size > MOST_BEGINNINGS) throw tooLarge();
    }
    return [...next.values()];
  }

  /** The patterns of the lines that pass a test, with their reels read in some order. */
  along(order: number[], isWanted: (cells: number[]) => boolean = () => true): Pattern[] {
    const [reader, patterns]: [LineReader, Pattern[]] = [this.#reader, []];
    // Lines that start with different numbers of wilds are kept apart, so that a pattern reads as a product.
    const lead = (cells: number[]) => cells.findIndex((face) => !at(reader.faces, face).isWild);
    const keyOf = (cells: number[]) => {
      if (!reader.isSettled(cells)) return `${lead(cells)} ${reader.outlook(cells)}`;
      const readings = isWanted(cells) ? reader.readings(cells) : [];
      return readings.length > 0 ? `${lead(cells)} settled ${JSON.stringify(readings)}` : undefined;
    };
    let open: Beginning[] = [{ cells: [], faces: [], products: [[]] }];
    for (const [step, reel] of order.entries()) {
      const all = this.#extended(open, reel, keyOf);
      open = all
        .filter(({ cells }) => !reader.isSettled(cells))
        .map((each) => (each.products.length > MOST_PRODUCTS ? this.#shortened(each, order) : each));
      for (const each of all.filter(({ cells }) => reader.isSettled(cells))) {
        const hitsOf = ({ products }: Beginning) => this.#counts.hits(this.#formula(products), order.slice(step + 1));
        const hits = tally(fitsInCell(hitsOf(each)) ? hitsOf(each) : hitsOf(this.#shortened(each, order)));
        patterns.push({ label: this.#label(each, order, 'any'), readings: reader.readings(each.cells), hits });
      }
    }
    return patterns;
  }

  /** Adds the table of the counts that got cells of their own. */
  finish(): void {
    if (this.#subtotals.length === 0) return;
    this.#deal.steps.push({
      title: `${this.#deal.name} beginnings of lines`,
      note: 'Subtotals of the line patterns: the stops of the first reels that begin a line alike, with the same multipliers.',
      header: ['Reels', ...this.#counts.lineNames],
      rows: this.#subtotals,
      isWorking: true,
    });
  }
}
