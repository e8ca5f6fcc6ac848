// The histogram of each pool, from which the tables of outcomes take its mean.
import type { Pool } from '../../generated/types.js';
import { calculated } from './calculate.js';
import { type Cell, type Figure, f, lasting, ratio, sum, sumProduct, type Table } from './document.js';
import { totalWeight } from './odds.js';

/** A pool of no more different pays has a row for each. */
const MOST_BARS = 10;

interface Bar {
  least: number;
  most: number;
  entries: number;
  weight: number;
  paid: number;
}

function barsOf({ boards }: Pool): Bar[] {
  const pays = [...new Set(boards.map(({ pay }) => pay))].sort((a, b) => a - b);
  const [least, most] = [pays.find((pay) => pay > 0) ?? 0, pays.at(-1) ?? 0];
  const scale = most > 10 * least ? Math.log : (pay: number) => pay;
  const place = (pay: number) => {
    if (pays.length <= MOST_BARS || pay === 0) return pay;
    return (
      1 + Math.min(MOST_BARS - 1, Math.floor((MOST_BARS * (scale(pay) - scale(least))) / (scale(most) - scale(least))))
    );
  };
  const bars = new Map<number, Bar>();
  for (const { pay, weight } of boards.toSorted((a, b) => a.pay - b.pay)) {
    const bar = bars.get(place(pay)) ?? { least: pay, most: pay, entries: 0, weight: 0, paid: 0 };
    const share = weight ?? 1;
    bars.set(place(pay), {
      ...bar,
      most: pay,
      entries: bar.entries + 1,
      weight: bar.weight + share,
      paid: bar.paid + share * pay,
    });
  }
  return [...bars.values()];
}

function histogram(name: string, pool: Pool): { table: Table; mean: Figure } {
  const [ENTRIES, WEIGHT, SHARE, MEAN] = [2, 3, 4, 5];
  const [bars, rows]: [Bar[], Cell[][]] = [barsOf(pool), []];
  const weights = totalWeight(
    bars.map(({ weight }) => weight),
    rows,
    WEIGHT,
  );
  for (const bar of bars) {
    const weight = lasting(bar.weight, 'whole');
    rows.push([
      ...[lasting(bar.least, 'times'), lasting(bar.most, 'times'), lasting(bar.entries, 'whole'), weight],
      ...[ratio(weight, weights, 'percent'), lasting(bar.weight > 0 ? bar.paid / bar.weight : 0, 'decimal')],
    ]);
  }
  const mean = sumProduct(rows, SHARE, MEAN, 'decimal');
  const table: Table = {
    title: `${name} pool of ${pool.outcomeId}`,
    header: ['Pays from', 'To', 'Entries', 'Weight', 'Share', 'Mean pay'],
    rows,
    total: ['Total', null, sum(rows, ENTRIES, 'whole'), weights, sum(rows, SHARE, 'percent'), mean],
    bars: SHARE,
  };
  return { table, mean };
}

/** `entry` says what an entry of these pools is. `meanOf` is the mean pay of an outcome, if it has a pool. */
export function poolTables(name: string, pools: Pool[], entry: string) {
  const all = new Map(
    pools.filter(({ boards }) => boards.length > 0).map((pool) => [pool.outcomeId, histogram(name, pool)]),
  );
  const note = `An entry of a pool is ${entry}. Its chance within the pool is its weight ÷ the pool's. The engine builds the pools.`;
  return {
    tables: [...all.values()].map(({ table }, index) => (index === 0 ? { ...table, note } : table)),
    meanOf(id: string): Figure | undefined {
      const mean = all.get(id)?.mean;
      return mean && calculated('decimal', f`${mean}`);
    },
  };
}
