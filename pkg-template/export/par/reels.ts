// Where boards come from: strips with their symbols counted, or the weights of each cell.
import { type Area, type Cell, type Figure, type Formula, f, figure, product, sum, type Table } from './document.js';
import { type CascadeFacts, type Facts, type ReelFacts, type StateFacts, symbolId } from './facts.js';

export interface ReelTables {
  tables: Table[];
  /** 1 if the cycle is too large to write. */
  cycle: Figure;
  /** By row of the window, symbol and reel. Without stop weights, one row stands for all. */
  counts: Figure[][][];
  /** Of each reel's stops or weights. */
  totals: Figure[];
  /** The rows of the strips. */
  stops?: Cell[][];
}

const reelName = (_: unknown, reel: number) => `Reel ${reel + 1}`;

type CountFormula = (label: Cell[], reel: number) => Formula;

/** A row for each symbol, with its stops or its weight on each reel. */
function countTable(facts: Facts, title: string, totalLabel: string, counts: number[][], formula?: CountFormula) {
  const rows = (counts[0] ?? []).map((_, symbol) => {
    const row: Cell[] = [symbolId(facts, symbol)];
    row.push(...counts.map((ofReel, reel) => figure(ofReel[symbol] ?? 0, 'plain', formula?.(row, reel))));
    return row;
  });
  const totals = counts.map((_, reel) => sum(rows, reel + 1, 'plain'));
  const table: Table = {
    title,
    header: ['Symbol', ...counts.map(reelName)],
    rows,
    total: [totalLabel, ...totals],
    isSource: true,
  };
  return { table, totals, counts: rows.map((row) => row.slice(1) as Figure[]) };
}

function cellWeights(facts: Facts, { grid, heights }: StateFacts, name: string, reels: ReelFacts): ReelTables {
  const { table, totals, counts } = countTable(facts, `${name} cell weights`, 'Total', reels.counts[0] ?? []);
  const powers = totals.map((_, reel) => `^${heights?.[reel]?.at(-1)?.[0] ?? grid?.[0]}`);
  const formula = f(['', ...powers.map((power, reel) => (reel < powers.length - 1 ? `${power}*` : power))], ...totals);
  return {
    counts: [counts],
    totals,
    tables: [{ ...table, note: "Each cell is drawn by itself, by its reel's weights." }],
    cycle: figure(reels.cycle ?? 1, 'plain', reels.cycle === null ? undefined : formula),
  };
}

function stripTable(facts: Facts, name: string, strips: number[][], weights: number[][] | null): Table {
  const length = Math.max(...strips.map((strip) => strip.length));
  const cells = (stop: number) =>
    strips.flatMap((strip, reel): Cell[] => {
      const [symbol, weight] = [strip[stop], weights?.[reel]?.[stop]];
      const id = symbol === undefined ? null : symbolId(facts, symbol);
      // A number is set to the right, so it lies beside the symbol that follows it.
      return weights ? [weight === undefined ? null : figure(weight, 'plain'), id] : [id];
    });
  return {
    title: `${name} strips`,
    note: `A stop is the top row of its window.${weights ? " Its chance is its weight ÷ its reel's total." : ''}`,
    header: [
      'Stop',
      ...strips.map(reelName).flatMap((name, reel) => (weights ? [`Weight ${reel + 1}`, name] : [name])),
    ],
    rows: Array.from({ length }, (_, stop) => [figure(stop + 1, 'whole'), ...cells(stop)]),
    total: ['Stops', ...strips.flatMap((strip): Cell[] => [...(weights ? [null] : []), String(strip.length)])],
    isSource: true,
  };
}

// These formulas use EXACT, because COUNTIF and SUMIF would ignore case and take * and ? for wildcards.
// A pasted stop such as 7 is a number, which LibreOffice's EXACT misses in a list unless &"" makes it text.
const areSymbol = (stops: Area, label: Cell[]) => f`EXACT(${stops}&"",${{ rows: [label], column: 0 }})`;

function countOnStrip(stops: Cell[][]): CountFormula {
  return (label, reel) => f`SUMPRODUCT(--${areSymbol({ rows: stops, column: reel + 1 }, label)})`;
}

/** A row of the window shows the symbol that lies that many stops below the weighted one, round the strip's end. */
function weightInRow(stops: Cell[][], strips: number[][], row: number): CountFormula {
  return (label, reel) => {
    const length = strips[reel]?.length ?? 1;
    const shift = row % length;
    const symbols = (from: number, to: number) => ({ rows: stops.slice(from, to), column: 2 * reel + 2 });
    const weights = (from: number, to: number) => ({ rows: stops.slice(from, to), column: 2 * reel + 1 });
    const [below, above] = [symbols(shift, length), weights(0, length - shift)];
    if (shift === 0) return f`SUMPRODUCT(${areSymbol(below, label)}*${above})`;
    const [first, last] = [symbols(0, shift), weights(length - shift, length)];
    return f`SUMPRODUCT(${areSymbol(below, label)}*${above})+SUMPRODUCT(${areSymbol(first, label)}*${last})`;
  };
}

/** The strips or weights that a cascade has for its new cells alone. */
export function refillTables(facts: Facts, name: string, { refillStrips, refillWeights }: CascadeFacts): Table[] {
  const symbols = [...facts.states[0].sets[0].symbols.keys()];
  if (refillWeights) {
    const weights = refillWeights.map((odds) => symbols.map((id) => odds.find(([symbol]) => symbol === id)?.[1] ?? 0));
    const { table } = countTable(facts, `${name} refill weights`, 'Total', weights);
    return [{ ...table, note: "Each new cell of a cascade is drawn by itself, by its reel's weights." }];
  }
  if (!refillStrips) return [];
  const stops = stripTable(facts, `${name} refill`, refillStrips, null);
  const counts = refillStrips.map((strip) => symbols.map((id) => strip.filter((symbol) => symbol === id).length));
  return [
    countTable(facts, `${name} refill symbol counts`, 'Stops', counts, countOnStrip(stops.rows)).table,
    {
      ...stops,
      note: 'Each reel draws a stop evenly, once per spin. New cells come from above it, the nearest first.',
    },
  ];
}

export function reelTables(facts: Facts, state: StateFacts, name: string, reels: ReelFacts): ReelTables {
  const { strips, stopWeights, counts } = reels;
  if (!strips) return cellWeights(facts, state, name, reels);
  const stops = stripTable(facts, name, strips, stopWeights);
  const counted = counts.map((ofRow, row) => {
    if (!stopWeights) return countTable(facts, `${name} symbol counts`, 'Stops', ofRow, countOnStrip(stops.rows));
    const title = `${name} weighted symbol counts${counts.length > 1 ? `, row ${row + 1}` : ''}`;
    return countTable(facts, title, 'Total weight', ofRow, weightInRow(stops.rows, strips, row));
  });
  const { formula } = product('plain', ...(counted[0]?.totals ?? []));
  return {
    counts: counted.map(({ counts }) => counts),
    totals: counted[0]?.totals ?? [],
    stops: stops.rows,
    tables: [...counted.map(({ table }) => table), stops],
    cycle: figure(reels.cycle ?? 1, 'plain', reels.cycle === null ? undefined : formula),
  };
}
