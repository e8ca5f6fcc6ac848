// What each symbol pays, in each state and reel set that has pays of its own.
import { type Cell, figure, present, type Table } from './document.js';
import { type Facts, paysByGroups, type SetFacts, type SymbolFacts, symbolIds } from './facts.js';
import { oddsTable } from './odds.js';
import { variants } from './variants.js';

const ANYWHERE_ON_LINE =
  ' A symbol that pays anywhere on a line pays by its count there, adjacent or not. Wilds count and multiply if it has a cell of its own; a wild with that rule counts only itself, unmultiplied.';

/** Such as "7", "8–9" or "12+". */
function sizeRange(from: number, next: number | undefined): string {
  if (next === undefined) return `${from}+`;
  return next > from + 1 ? `${from}–${next - 1}` : `${from}`;
}

/** A column for each count at which one of some lists of pays changes. */
function payColumns(lists: (number[] | null)[], byRanges = false) {
  const changes = lists.flatMap((pays) =>
    pays ? [...pays.keys()].filter((count) => pays[count] !== (pays[count - 1] ?? 0)) : [],
  );
  const counts = [...new Set(changes)].sort((a, b) => a - b);
  const cell = (pay: number | undefined): Cell => (pay ? figure(pay, 'times') : null);
  return {
    header: counts.map((count, index) => (byRanges ? sizeRange(count, counts[index + 1]) : `Pay for ${count}`)),
    cells: (pays: number[] | null) => counts.map((count) => cell(pays?.[count] ?? pays?.at(-1))),
  };
}

function multiplierOf({ multiplier }: SymbolFacts): Cell {
  const value = multiplier[0]?.[0] ?? 1;
  if (multiplier.length > 1) return 'drawn';
  return value > 1 ? figure(value, 'whole') : null;
}

function symbolPays({ coins, states }: Facts, title: string, symbols: SymbolFacts[]): Table {
  const hasGroups = states.some(paysByGroups);
  const columns = payColumns(
    symbols.map(({ pays }) => pays),
    hasGroups,
  );
  const inCoins =
    coins > 1
      ? ` A bet is ${coins} coins, so ${hasGroups ? 'a win' : 'a line or way'} pays ${coins} times these numbers in coins.`
      : '';
  const anywhere = symbols.some((symbol) => symbol.isAnywhereOnLine) ? ANYWHERE_ON_LINE : '';
  const onBoard = symbols.filter(({ kind, multiplier }) => kind !== 'WILD' && multiplier.some(([value]) => value > 1));
  const byModifier =
    onBoard.length > 0
      ? ` The multiplier of ${onBoard.map(({ id }) => id).join(', ')} acts only through its modifier, and never on scatter pays.`
      : '';
  const isPriced = columns.header.length > 0 || states[0].outcomes.length === 0;
  return {
    title,
    note: isPriced
      ? `Pays are multiples of the whole bet, by ${hasGroups ? 'the number of cells' : 'count'}.${inCoins}${anywhere}${byModifier}`
      : 'Each outcome sets its own pay.',
    header: ['Symbol', 'Name', 'Type', 'Multiplier', ...columns.header],
    rows: symbols.map((symbol) => [
      ...[symbol.id, symbol.name, `${symbol.kind}${symbol.isAnywhereOnLine ? ', anywhere on a line' : ''}`],
      ...[multiplierOf(symbol), ...columns.cells(symbol.pays)],
    ]),
  };
}

function scatterPays(title: string, all: SymbolFacts[]): Table | false {
  const symbols = all.filter((symbol) => symbol.scatterPays);
  const columns = payColumns(symbols.map((symbol) => symbol.scatterPays));
  return (
    symbols.length > 0 && {
      title,
      note: "Multiples of the whole bet, by the count anywhere on the board, besides the symbol's other pays.",
      header: ['Symbol', ...columns.header],
      rows: symbols.map((symbol) => [symbol.id, ...columns.cells(symbol.scatterPays)]),
    }
  );
}

function mixedPays(facts: Facts, title: string, mixed: SetFacts['mixedPays']): Table | false {
  const columns = payColumns(mixed.map(({ pays }) => pays));
  return (
    mixed.length > 0 && {
      title,
      note: "Multiples of the whole bet, for a run of any of the symbols and of wilds that stand for one, times the wilds' multipliers. At least one cell is no wild. A line pays only its best reading.",
      header: ['Mixed pay', 'Symbols', ...columns.header],
      rows: mixed.map(({ id, symbols, pays }) => [id, symbolIds(facts, symbols), ...columns.cells(pays)]),
    }
  );
}

export function paytables(facts: Facts): Table[] {
  const all = variants(facts.states, ({ symbols, mixedPays }) => ({ symbols, mixedPays }));
  return all.flatMap(({ name, value }) => {
    const titled = (title: string) => (all.length > 1 ? `${title} in ${name}` : title);
    const drawn = value.symbols.filter(({ multiplier }) => multiplier.length > 1);
    return present<Table>(
      symbolPays(facts, titled('Paytable'), value.symbols),
      mixedPays(facts, titled('Mixed pays'), value.mixedPays),
      scatterPays(titled('Scatter pays'), value.symbols),
      ...drawn.map(({ id, multiplier }) => ({
        ...oddsTable(titled(`Multiplier of ${id}`), 'Multiplier', multiplier),
        note: 'Each cell draws its own as it lands.',
      })),
    );
  });
}
