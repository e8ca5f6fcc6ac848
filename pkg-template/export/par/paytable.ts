// What each symbol pays, in each state and reel set that has pays of its own.
import { type Cell, type Figure, figure, isFigure, present, type Table } from './document.js';
import {
  doublesOf,
  type Facts,
  isRegular,
  paysAsScatter,
  paysByGroups,
  type SetFacts,
  type SymbolFacts,
  symbolIds,
} from './facts.js';
import { oddsTable } from './odds.js';
import { sharedRules } from './shared-rules.js';

/** The cells of one row of pays, by count. */
export type PayCells = Map<number, Figure>;

/** The cells of a paytable, by symbol, for formulas to name. */
export interface Prices {
  /** In coins. Empty for a symbol without pays. */
  pays: PayCells[];
  mixedPays: PayCells[];
  /** × bet. The last holds for any more. */
  scatterPays: PayCells[];
  /** Each value that a symbol's multiplier can have. A value of 1 has no cell, and one that is not drawn no chance. */
  multipliers: { value?: Figure; chance?: Figure }[][];
}

const ANYWHERE_ON_LINE =
  ' A symbol that pays anywhere on a line pays by its count there, adjacent or not. Wilds count and multiply if it has a cell of its own; a wild with that rule counts only itself, unmultiplied.';

/** Such as "7", "8–9" or "12+". */
function sizeRange(from: number, next: number | undefined): string {
  if (next === undefined) return `${from}+`;
  return next > from + 1 ? `${from}–${next - 1}` : `${from}`;
}

/**
 * A column for each count from the lowest that pays to the number of `reels`, so that each pay has a cell of its own.
 * Without `reels`, a column for each range of counts with the same pays.
 */
function payColumns(lists: (number[] | null)[], reels: number | null, cell: (pay: number) => Figure) {
  const changes = lists.flatMap((pays) =>
    pays ? [...pays.keys()].filter((count) => pays[count] !== (pays[count - 1] ?? 0)) : [],
  );
  const steps = [...new Set(changes)].sort((a, b) => a - b);
  const all = [...Array(Math.max(reels ?? 0, ...steps) + 1).keys()].filter((count) => count >= (steps[0] ?? Infinity));
  const counts = reels === null ? steps : all;
  const cells = lists.map(
    (pays): PayCells => new Map(pays ? counts.map((count) => [count, cell(pays[count] ?? pays.at(-1) ?? 0)]) : []),
  );
  return {
    header: counts.map((count, index) => (reels === null ? sizeRange(count, counts[index + 1]) : `Pay for ${count}`)),
    cells,
    row: (index: number): Cell[] => counts.map((count) => cells[index]?.get(count) ?? null),
  };
}

const mostReels = ({ states }: Facts) => Math.max(...states.map(({ grid }) => grid?.[1] ?? 0));

function longestRun(facts: Facts): number {
  const hasDoubles = facts.states.some(({ paylines, sets }) => paylines && sets.some((set) => doublesOf(set).size > 0));
  return mostReels(facts) * (hasDoubles ? 2 : 1);
}

function coinColumns(facts: Facts, lists: (number[] | null)[]) {
  // The engine gives pays in bets, so the product is a little off the number that the design has.
  const inCoins = (pay: number) => figure(Number((pay * facts.coins).toPrecision(14)), 'pay');
  return payColumns(lists, facts.states.some(paysByGroups) ? null : longestRun(facts), inCoins);
}

function multiplierOf({ multiplier }: SymbolFacts): Cell {
  const value = multiplier[0]?.[0] ?? 1;
  if (multiplier.length > 1) return 'drawn';
  return value > 1 ? figure(value, 'whole') : null;
}

function symbolPays(facts: Facts, title: string, symbols: SymbolFacts[]) {
  const { coins, states } = facts;
  const hasGroups = states.some(paysByGroups);
  const columns = coinColumns(
    facts,
    symbols.map((symbol) => (paysAsScatter(symbol) ? null : (symbol.pays ?? (isRegular(symbol) ? [] : null)))),
  );
  const unit = hasGroups ? 'for one win, by its number of cells' : 'for one line or way, by count';
  const anywhere = symbols.some((symbol) => symbol.isAnywhereOnLine) ? ANYWHERE_ON_LINE : '';
  const onBoard = symbols.filter(({ kind, multiplier }) => kind !== 'WILD' && multiplier.some(([value]) => value > 1));
  const byModifier =
    onBoard.length > 0
      ? ` The multiplier of ${onBoard.map(({ id }) => id).join(', ')} acts only through its modifier, and never on scatter pays.`
      : '';
  const isPriced = columns.header.length > 0 || states[0].outcomes.length === 0;
  const table: Table = {
    title,
    note: isPriced
      ? `Pays are in coins, ${unit}. A bet is ${coins} coin${coins > 1 ? 's' : ''}.${anywhere}${byModifier}`
      : 'Each outcome sets its own pay.',
    header: ['Symbol', 'Name', 'Type', 'Multiplier', ...columns.header],
    rows: symbols.map((symbol, index) => [
      ...[symbol.id, symbol.name, `${symbol.kind}${symbol.isAnywhereOnLine ? ', anywhere on a line' : ''}`],
      ...[multiplierOf(symbol), ...columns.row(index)],
    ]),
  };
  return { table, cells: columns.cells };
}

function scatterPays(facts: Facts, title: string, symbols: SymbolFacts[]) {
  const lists = symbols.map((symbol) => (paysAsScatter(symbol) ? symbol.pays : symbol.scatterPays));
  const columns = payColumns(lists, mostReels(facts), (pay) => figure(pay, 'times'));
  const rows = symbols.flatMap(({ id }, index) => (lists[index] ? [[id, ...columns.row(index)]] : []));
  const table: Table | false = columns.header.length > 0 && {
    title,
    note: "Multiples of the whole bet, by the count anywhere on the board, besides the symbol's other pays.",
    header: ['Symbol', ...columns.header.slice(0, -1), `${columns.header.at(-1)} or more`],
    rows,
  };
  return { table, cells: columns.cells };
}

function mixedPays(facts: Facts, title: string, mixed: SetFacts['mixedPays']) {
  const columns = coinColumns(
    facts,
    mixed.map(({ pays }) => pays),
  );
  const table: Table | false = mixed.length > 0 && {
    title,
    note: "In coins, for a run of any of the symbols and of wilds that stand for one, times the wilds' multipliers. At least one cell is no wild.",
    header: ['Mixed pay', 'Symbols', ...columns.header],
    rows: mixed.map(({ id, symbols }, index) => [id, symbolIds(facts, symbols), ...columns.row(index)]),
  };
  return { table, cells: columns.cells };
}

export function paytables(facts: Facts): { tables: Table[]; prices: Map<SetFacts, Prices> } {
  const all = sharedRules(facts.states, ({ symbols, mixedPays }) => ({ symbols, mixedPays }));
  const prices = new Map<SetFacts, Prices>();
  const tables = all.flatMap(({ name, value, sets }) => {
    const titled = (title: string) => (all.length > 1 ? `${title} in ${name}` : title);
    const own = symbolPays(facts, titled('Paytable'), value.symbols);
    const mixed = mixedPays(facts, titled('Mixed pays'), value.mixedPays);
    const scatters = scatterPays(facts, titled('Scatter pays'), value.symbols);
    const drawn = value.symbols.map(
      ({ id, multiplier }) =>
        multiplier.length > 1 && {
          ...oddsTable(titled(`Multiplier of ${id}`), 'Multiplier', multiplier),
          note: 'Each cell draws its own as it lands.',
        },
    );
    const aboveOne = (cell: Cell | undefined) => (isFigure(cell) && cell.value > 1 ? cell : undefined);
    const multipliers = drawn.map((odds, symbol) =>
      odds
        ? odds.rows.map((row) => ({ value: aboveOne(row[0]), chance: row[2] as Figure }))
        : [{ value: aboveOne(own.table.rows[symbol]?.[3]) }],
    );
    for (const set of sets)
      prices.set(set, { pays: own.cells, mixedPays: mixed.cells, scatterPays: scatters.cells, multipliers });
    return present<Table>(own.table, mixed.table, scatters.table, ...drawn);
  });
  return { tables, prices };
}
