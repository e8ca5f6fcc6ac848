// The mean win of a hold-and-win by the coins that it starts with, worked back from the full grid.
import { type Cell, type Figure, f, figure, joined, type Operand, present, type Table } from '../document.js';
import type { Facts, FeatureFacts } from '../facts.js';
import type { PrizeCells } from '../prizes.js';
import { at, cell, NoFormula, range } from './cells.js';

function gridSize({ states }: Facts): number {
  const sizes = states.map(({ grid, heights }) =>
    heights
      ? heights.reduce((all, odds) => all + (odds.length > 1 ? Number.NaN : at(odds, 0)[0]), 0)
      : (grid?.[0] ?? 0) * (grid?.[1] ?? 0),
  );
  const isOneGrid = states[0].state === 'BASE' && sizes.every((size) => size === sizes[0]);
  if (!isOneGrid) throw new NoFormula('a hold-and-win on grids of several sizes');
  return at(sizes, 0);
}

/** `wins` is by the coins held, from 0. */
export function holdAndWin(facts: Facts, { id, respins }: FeatureFacts, { meanPay, coinChances, fullPay }: PrizeCells) {
  const [HELD, WIN, size] = [0, 3, gridSize(facts)];
  const full = figure(size, 'whole');
  const rows: Cell[][] = [
    [full, null, null, cell('decimal', joined(present<Operand>(f`${full}*${meanPay}`, fullPay), '+'))],
  ];
  for (const count of range(size).reverse()) {
    const [held, chance] = [figure(count, 'whole'), cell('chance', f`${at(coinChances, count)}`)];
    const miss = cell('chance', f`(1-${chance})^(${full}-${held})`);
    const [more, wins] = [
      { rows: [...rows], column: HELD },
      { rows: [...rows], column: WIN },
    ];
    const afterCoins = f`SUMPRODUCT(BINOMDIST(${more}-${held},${full}-${held},${chance},0)*${wins})`;
    const tries = f`IF(${miss}<1,(1-${miss}^${respins})/(1-${miss}),0)`;
    rows.unshift([
      held,
      chance,
      miss,
      cell('decimal', f`${miss}^${respins}*${held}*${meanPay}+${tries}*${afterCoins}`),
    ]);
  }
  const table: Table = {
    title: `${id}: mean win by coins held`,
    note: `With all ${respins} respins left. If they all miss, the coins pay their mean prize. Otherwise the new coins are binomial, and the feature goes on from that row.`,
    header: ['Coins held', 'Chance of a coin', 'A respin misses', 'Mean win'],
    rows,
  };
  return { table, wins: rows.map((row) => row[WIN] as Figure) };
}
