// The tables of one kind of spin: its combinations, and the counts that lead to their hits.
import { type Cell, type Figure, type Formula, f, figure, present, type Table } from '../document.js';
import { cell, columnSum, oddsOf, productOf, tally } from './cells.js';
import type { Combination } from './combination.js';
import type { Deal } from './deal.js';
import { lineWins } from './lines.js';
import { bookWins, SymbolCounts, scatterWins } from './scatters.js';
import { waysWins } from './ways.js';

export interface Spin {
  deal: Deal;
  /** × bet, before the multipliers of the whole spin. */
  meanPay: Figure;
  counts: SymbolCounts;
  table: Table;
  /** The patterns or the windows. */
  working: Table;
  /** Adds each row's part of the RTP, once the round is worked out. `scale` turns a mean pay into it. */
  addRtp(scale: Formula, mode: string): void;
}

/** `hasWinsOnly` leaves out the pays of scatters and books, which full reels do not multiply. */
export function spinOf(deal: Deal, { hasWinsOnly = false } = {}): Spin {
  const isWays = deal.state.winCondition === 'ways';
  const [wins, counts] = [isWays ? waysWins(deal) : lineWins(deal), new SymbolCounts(deal)];
  const all = [...wins.combinations, ...(hasWinsOnly ? [] : [...bookWins(deal, counts), ...scatterWins(deal, counts)])];
  const rowOf = ({ rule, count, ...each }: Combination) => {
    const isInBets = rule === 'SCATTER';
    const pay = isInBets ? each.pay : cell('times', f`${each.pay}/${deal.inputs.coins}`);
    const hits = tally(each.hits);
    const [chance, ways] = [cell('chance', f`${hits}/${deal.cycle}`), each.ways && tally(each.ways)];
    const meanPay = cell('chance', f`${pay}*${ways ?? hits}/${deal.cycle}`);
    const cells: Cell[] = [
      ...(isWays ? [] : [each.number ?? null]),
      ...[each.id, rule, each.isOrMore ? `${count}+` : figure(count, 'whole')],
      ...(isWays ? [] : [each.multiplier ?? figure(1, 'whole')]),
      ...[isInBets ? null : each.pay, pay, hits, chance, oddsOf(chance), ...(isWays ? [ways ?? null] : []), meanPay],
    ];
    return { cells, meanPay };
  };
  const built = all.map(rowOf);
  const rows = built.map(({ cells }) => cells);
  const header = present(
    ...[!isWays && 'No.', 'Symbol', 'Rule', 'Count', !isWays && 'Multiplier', 'Coins', 'Pay', 'Hits in cycle'],
    ...['Hits per spin', '1 in', isWays && 'Ways in cycle', 'Mean pay'],
  );
  const [HITS, MEAN_PAY] = [header.indexOf('Hits in cycle'), header.length - 1];
  const meanPay = cell('chance', columnSum(rows, MEAN_PAY));
  const totals: Record<number, Cell> = { 0: 'Total', [HITS]: tally(columnSum(rows, HITS)), [MEAN_PAY]: meanPay };
  const total = header.map((_, column) => totals[column] ?? null);
  const note = present(
    `Hits count every win${isWays ? '' : ' on every line'}, so one spin can have several.`,
    all.some(({ rule }) => rule === 'BOOK') &&
      'A BOOK row is one win on all paylines, whose number is its multiplier; its hits allow for the chance of its symbol.',
    `Pay is × bet. Mean pay = pay × ${isWays ? 'ways (hits, for a scatter)' : 'hits'} ÷ cycle.`,
  );
  const idle = new Set(built.filter(({ meanPay }) => meanPay.value === 0).map(({ cells }) => cells));
  const table: Table = { title: `${deal.name} combinations`, note: note.join(' '), header, rows, total, idle };
  const addRtp = (scale: Formula, mode: string) => {
    for (const each of built) each.cells.push(cell('percent', productOf(each.meanPay, scale)));
    total.push(cell('percent', columnSum(rows, header.push('RTP') - 1)));
    table.note += ` The RTP is its part in the mode ${mode}, with the multipliers of spins and awards, before any cap.`;
  };
  return { deal, meanPay, counts, table, working: wins.table, addRtp };
}
