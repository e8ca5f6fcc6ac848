// How often a board shows each count of a symbol, for scatter pays, triggers and a book's symbol.
import { type Figure, type Formula, f, figure, joined, type Table } from '../document.js';
import { modifierOf, type TriggerFacts } from '../facts.js';
import { at, cell, NoFormula, productOf, range, reelNames, remembered, tally } from './cells.js';
import type { Combination } from './combination.js';
import type { Deal } from './deal.js';
import { LineCounts } from './line-counts.js';

type Counting = Omit<TriggerFacts, 'awards'>;

const EVERY_REEL = -1;

export class SymbolCounts {
  readonly tables: Table[] = [];
  readonly #deal: Deal;
  readonly #known = new Map<string, Figure[]>();

  constructor(deal: Deal) {
    this.#deal = deal;
  }

  /** The hits in a cycle of each count, from 0. They are adjacent cells. */
  hits({ symbol, count, reels }: Counting, isWorking = false): Figure[] {
    const counted = this.#deal.reels.filter((reel) => reels & (1 << reel));
    const make = () =>
      count === 'LINE' ? this.#onLines(symbol) : this.#onBoard(symbol, count === 'CELLS', counted, isWorking);
    return remembered(this.#known, `${symbol} ${count} ${counted}`, make);
  }

  #onBoard(symbol: number, isByCells: boolean, counted: number[], isWorking: boolean): Figure[] {
    const deal = this.#deal;
    const takesWilds = isByCells && deal.state.wildsAreScatters && at(deal.set.symbols, symbol).kind === 'SCATTER';
    const symbols = [symbol, ...(takesWilds ? deal.set.wilds : [])];
    const onReels = deal.reels.map((reel) => {
      if (!counted.includes(reel)) return [tally(deal.windows(reel))];
      if (isByCells) return range(deal.rowsOf(reel) + 1).map((count) => tally(deal.windowsWith(reel, symbols, count)));
      const none = tally(deal.windowsWith(reel, symbols, 0));
      return [none, tally(f`${deal.windows(reel)}-${none}`)];
    });
    const soFar: Figure[][] = [];
    for (const onReel of onReels) {
      const before = soFar.at(-1);
      const terms = (total: number) =>
        onReel.flatMap((weight, count) => (before?.[total - count] ? [f`${at(before, total - count)}*${weight}`] : []));
      soFar.push(
        before
          ? range(before.length + onReel.length - 1).map((total) => tally(joined(terms(total), '+')))
          : onReel.map((weight) => tally(f`${weight}`)),
      );
    }
    const only = counted.length < onReels.length ? ` (reels ${counted.map((reel) => reel + 1).join(', ')})` : '';
    const what = `${isByCells ? 'cells of' : 'reels with'} ${symbols.map((each) => deal.idOf(each)).join('/')}${only}`;
    const table = (title: string, note: string, header: string[], columns: Figure[][]): Table => {
      const rows = range(Math.max(...columns.map(({ length }) => length))).map((count) => [
        figure(count, 'whole'),
        ...columns.map((column) => column[count] ?? null),
      ]);
      const idle = new Set(rows.filter((row) => row.slice(1).every((each) => !each?.value)));
      return { title: `${deal.name} ${title}`, note, header: ['Count', ...header], rows, idle, isWorking };
    };
    const upTo = deal.reels.map((reel) => (reel > 0 ? `Reels 1 to ${reel + 1}` : 'Reel 1'));
    this.tables.push(
      table(`windows by ${what}`, 'The windows of each reel that add each count.', reelNames(onReels.length), onReels),
      table(
        `boards by ${what}`,
        'Each column joins the one before it with the next reel. The last has the hits in a cycle.',
        upTo,
        soFar,
      ),
    );
    return at(soFar, soFar.length - 1);
  }

  #onLines(symbol: number): Figure[] {
    const deal = this.#deal;
    const counts = new LineCounts(deal, deal.dealt, `${deal.name} counts of ${deal.idOf(symbol)} by line`);
    const hits = range(deal.totals.length + 1).map((length) => {
      const run = range(length).map((reel) => counts.of(reel, symbol));
      const end = length < deal.totals.length && f`(${at(deal.totals, length)}-${counts.of(length, symbol)})`;
      return tally(counts.hits(productOf(...run, end), deal.reels.slice(length + 1)));
    });
    this.tables.push({
      title: `${deal.name} lines by their run of ${deal.idOf(symbol)}`,
      note: 'From the left and without wilds, over all lines.',
      header: ['Count', 'Hits in cycle'],
      rows: hits.map((each, length) => [figure(length, 'whole'), each]),
    });
    return hits;
  }
}

/** The hits of a run of counts, which may reach past the board. */
export function hitsFrom(hits: Figure[], from: number, to = hits.length): Formula {
  const cells = hits.slice(from, to);
  return cells.length > 1 ? f`SUM(${cells})` : joined(cells, '');
}

export function scatterWins(deal: Deal, counts: SymbolCounts): Combination[] {
  return deal.prices.scatterPays.flatMap((pays, symbol) => {
    const most = Math.max(...pays.keys());
    return [...pays].reverse().map(([count, given]): Combination => {
      const hits = hitsFrom(
        counts.hits({ symbol, count: 'CELLS', reels: EVERY_REEL }),
        count,
        count < most ? count + 1 : undefined,
      );
      const pay = cell('times', f`${given}`);
      return {
        id: deal.idOf(symbol),
        rule: 'SCATTER',
        count,
        isOrMore: count === most,
        pay,
        hits: f`IF(${pay}>0,${hits},0)`,
      };
    });
  });
}

/** A book's symbol is drawn once for a feature, but a mean over the feature is the same as if each spin drew it. */
export function bookWins(deal: Deal, counts: SymbolCounts): Combination[] {
  const book = modifierOf(deal.set, 'BOOK');
  if (!book) return [];
  return book.odds.flatMap(([symbol], index) => {
    if (at(deal.prices.pays, symbol).size === 0) throw new NoFormula('a book whose symbol has no line pays');
    const chance = deal.inputs.odds.get(book.odds)?.rows[index]?.[2] as Figure;
    const hits = counts.hits({ symbol, count: 'REELS', reels: EVERY_REEL }, true);
    return [...at(deal.prices.pays, symbol)].reverse().map(([count, given]): Combination => {
      const multiplier = cell('whole', f`${deal.state.paylines?.length ?? 1}`);
      const pay = cell('pay', f`${given}*${multiplier}`);
      return {
        id: deal.idOf(symbol),
        rule: 'BOOK',
        count,
        multiplier,
        pay,
        hits: f`IF(${pay}>0,${chance}*${hitsFrom(hits, count, count + 1)},0)`,
      };
    });
  });
}
