// The hits of paylines. Each pattern goes to the reading that pays most, by the pays that the workbook has.
import { type Cell, type Figure, type Formula, f, figure, joined, type Table } from '../document.js';
import { at, cell, columnSum, productOf, remembered, tally } from './cells.js';
import type { Combination } from './combination.js';
import type { Deal } from './deal.js';
import { LineCounts } from './line-counts.js';
import { LinePatterns, type Pattern } from './line-patterns.js';
import { LineReader, type Reading } from './readings.js';

/** A longer table of patterns is left to the workbook. */
const MOST_PRINTED = 200;

function multiplierOf({ state, prices }: Deal, reader: LineReader, { wilds }: Reading): Figure | undefined {
  const values = wilds
    .map((face) => at(reader.faces, face))
    .map(({ symbol, value }) => at(at(prices.multipliers, symbol), value).value as Figure);
  if (values.length === 0) return undefined;
  const formula = {
    MAX: values.length > 1 ? f`MAX(${joined(values, ',')})` : productOf(...values),
    ADD: f`MAX(1,${joined(
      values.map((value) => f`IF(${value}>1,${value},0)`),
      '+',
    )})`,
    MULTIPLY: productOf(...values),
  }[state.combine];
  return cell('whole', formula);
}

function priced(deal: Deal, reader: LineReader, reading: Reading) {
  const { paysAs, index, count } = reading;
  const pays = reader.paysOf(reading).flatMap((cells) => cells.get(count) ?? []);
  const multiplier = multiplierOf(deal, reader, reading);
  const id = paysAs === 'mixed' ? at(deal.set.mixedPays, index).id : deal.idOf(index);
  const pay = cell('pay', productOf(pays.length > 1 ? f`MAX(${joined(pays, ',')})` : at(pays, 0), multiplier));
  const place = paysAs === 'mixed' ? deal.set.symbols.length + index : index;
  return {
    id: paysAs === 'best' ? `${id} as the best symbol` : id,
    count,
    multiplier,
    pay,
    place,
    number: figure(0, 'whole'),
  };
}

function patternsOf(deal: Deal, reader: LineReader): Pattern[] {
  const patterns = new LinePatterns(
    deal,
    reader,
    new LineCounts(deal, deal.shown, `${deal.name} symbol counts by line`),
  );
  const all = patterns.along(deal.readingOrder);
  // A run that covers the line pays once, and is among those from the left.
  if (deal.state.direction === 'BOTH')
    all.push(...patterns.along(deal.reels.reverse(), (cells) => !reader.isOneRun(cells)));
  patterns.finish();
  return all;
}

export function lineWins(deal: Deal): { combinations: Combination[]; table: Table } {
  const [HITS, PAID_AS] = [2, 4];
  const reader = new LineReader(deal.state, deal.set, deal.prices);
  const known = new Map<string, ReturnType<typeof priced>>();
  const patterns = patternsOf(deal, reader).map(({ readings, ...pattern }) => ({
    ...pattern,
    readings: readings.map((reading) =>
      remembered(known, JSON.stringify(reading), () => priced(deal, reader, reading)),
    ),
  }));
  const wins = [...known.values()].sort(
    (a, b) => a.place - b.place || b.count - a.count || (b.multiplier?.value ?? 1) - (a.multiplier?.value ?? 1),
  );
  for (const [index, { number }] of wins.entries()) number.value = index + 1;
  patterns.sort((a, b) => at(a.readings, 0).number.value - at(b.readings, 0).number.value);

  const idle = new Set<Cell[]>();
  const rows = patterns.map(({ label, readings, hits }) => {
    const pays = joined(
      readings.map(({ pay }) => pay),
      ',',
    );
    const best = cell('pay', readings.length > 1 ? f`MAX(${pays})` : pays);
    const paidAs = readings
      .slice(0, -1)
      .reduceRight<Formula>(
        (later, { pay, number }) => f`IF(${pay}=${best},${number},${later})`,
        f`${at(readings, readings.length - 1).number}`,
      );
    const names = readings.map(({ id, count, number }) => `${count} × ${id} (no. ${number.value})`);
    const row = [label, names.join(' or '), hits, best, cell('whole', paidAs)];
    if (hits.value * best.value === 0) idle.add(row);
    return row;
  });
  const [paidAs, hits] = [
    { rows, column: PAID_AS },
    { rows, column: HITS },
  ];
  const ends =
    deal.state.direction === 'BOTH' ? ' Each end is counted by itself, and a run that covers the line once.' : '';
  return {
    combinations: wins.map((win) => ({
      ...win,
      rule: 'LINE',
      hits: f`IF(${win.pay}>0,SUMIF(${paidAs},${win.number},${hits}),0)`,
    })),
    table: {
      title: `${deal.name} line patterns`,
      note: `Every line that could win is in one pattern. Its hits are products of the counts on each reel, over all lines. Of the lines that fit its symbols, only those with just its readings and their multipliers are counted. It is paid as the reading that pays most, and its hits go to that combination.${ends}`,
      header: ['Reels', 'Readings', 'Hits in cycle', 'Best pay, coins', 'Paid as no.'],
      rows,
      total: ['Total', null, tally(columnSum(rows, HITS)), null, null],
      idle,
      isWorking: rows.length - idle.size > MOST_PRINTED,
    },
  };
}
