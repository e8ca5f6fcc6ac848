// The hits and the ways of each symbol and length of run, from what the windows of each reel show.
import { type Cell, type Figure, type Formula, f, joined, type Table } from '../document.js';
import { doublesOf, isRegular } from '../facts.js';
import { at, cell, productOf, reelNames, sumOf, tally } from './cells.js';
import type { Combination } from './combination.js';
import type { Deal } from './deal.js';

/** The symbols on the board that count as one of some symbols. */
function shownAs({ set }: Deal, symbols: number[]): number[] {
  const doubles = doublesOf(set);
  return [...set.symbols.keys()].filter((symbol) => symbols.includes(doubles.get(symbol) ?? symbol));
}

/** The cells that count as a symbol on a reel, some of them twice. */
function cellsOf(deal: Deal, reel: number, symbol: number): Formula {
  const doubles = doublesOf(deal.set);
  return sumOf(shownAs(deal, [symbol]).map((shown) => productOf(doubles.has(shown) && 2, deal.cellsOf(reel, shown))));
}

/** The cells of all wilds on a reel, each counted as its mean multiplier. */
function wildWorth(deal: Deal, reel: number): Formula {
  const mean = (wild: number) =>
    sumOf(at(deal.prices.multipliers, wild).map(({ value, chance }) => productOf(chance, value)));
  return joined(
    deal.set.wilds.map((wild) => productOf(cellsOf(deal, reel, wild), mean(wild))),
    '+',
  );
}

export function waysWins(deal: Deal): { combinations: Combination[]; table: Table } {
  const { set, state, readingOrder } = deal;
  const rows: Cell[][] = [];
  const measure = (id: string, what: string, formula: (reel: number) => Formula): Figure[] => {
    const cells = deal.reels.map((reel) => tally(formula(reel)));
    rows.push([id, what, ...cells]);
    return cells;
  };
  const all = measure('Any', 'windows', (reel) => deal.windows(reel));
  const wildIds = set.wilds.map((wild) => deal.idOf(wild)).join('/');
  const worth = set.wilds.length > 0 && measure(wildIds, 'cells × their multipliers', (reel) => wildWorth(deal, reel));

  const combinations = set.symbols.flatMap((facts, symbol) => {
    const [{ id }, pays] = [facts, at(deal.prices.pays, symbol)];
    if (pays.size === 0 || !(isRegular(facts) || (state.paysOwnWays && facts.kind === 'WILD'))) return [];
    const own = measure(id, 'cells', (reel) => cellsOf(deal, reel, symbol));
    const without = measure(id, 'windows without it', (reel) =>
      deal.windowsWith(reel, shownAs(deal, [symbol]), 0, true),
    );
    const wild = isRegular(facts) && set.substitutable.includes(symbol) && worth;
    const blocked = wild
      ? measure(id, 'windows without it or a wild', (reel) =>
          deal.windowsWith(reel, shownAs(deal, [symbol, ...set.wilds]), 0, true),
        )
      : without;
    const counts = [...pays.keys()].filter((count) => count > 0 && count <= readingOrder.length).reverse();
    return counts.map((count): Combination => {
      const over = (factor: (reel: number) => Formula) => productOf(...readingOrder.slice(0, count).map(factor));
      const rest = readingOrder.slice(count).map((reel, step) => at(step === 0 ? blocked : all, reel));
      const runs = over((reel) => f`(${at(all, reel)}-${at(blocked, reel)})`);
      const hits = wild ? f`(${runs}-${over((reel) => f`(${at(without, reel)}-${at(blocked, reel)})`)})` : runs;
      const ways = wild
        ? f`(${over((reel) => f`(${at(own, reel)}+${at(wild, reel)})`)}-${over((reel) => f`${at(wild, reel)}`)})`
        : over((reel) => f`${at(own, reel)}`);
      const pay = cell('pay', f`${pays.get(count) as Figure}`);
      const ifPaid = (formula: Formula) => f`IF(${pay}>0,${productOf(formula, ...rest)},0)`;
      return { id, rule: 'WAYS', count, pay, hits: ifPaid(hits), ways: ifPaid(ways) };
    });
  });
  const table: Table = {
    title: `${deal.name} windows`,
    note: 'Over all the windows of each reel. The ways of a run are the product of (cells + wilds) on its reels, less the product of wilds alone, × the windows of the next reel that end it, × all windows of the rest.',
    header: ['Symbol', 'Count of', ...reelNames(deal.totals.length)],
    rows,
  };
  return { combinations, table };
}
