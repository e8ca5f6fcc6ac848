// The kinds of spin of one reel set, and their sheets.
import { cycleRow, sourceSheets, spinMultiplier } from '../chance.js';
import { type Cell, type Figure, type Formula, f, present, type Sheet, type Table } from '../document.js';
import { type Facts, modifierOf, type ReelFacts, type SetFacts, type StateFacts, setName, symbolId } from '../facts.js';
import { reelTables } from '../reels.js';
import { tabOf } from '../states.js';
import { type Inputs, productOf, range, tooLarge } from './cells.js';
import { Deal, type DealSource, type Reveal } from './deal.js';
import { fullReels } from './full-reels.js';
import { HeldCells } from './held-cells.js';
import { type Spin, spinOf } from './spin.js';
import { StripWindows } from './strips.js';

const MOST_KINDS = 200;

export interface KindOfSpin {
  name: string;
  spin: Spin;
  /** Of the results of its mystery symbols. */
  chances: Figure[];
  /** × bet, with full reels and the set's mean multiplier. */
  meanPay: Formula;
  /** `scale` turns that mean pay into its part of the RTP. */
  addRtp(scale: Formula, mode: string): void;
}

/** Each joint result of a set's mystery symbols. A set without any has a single one. */
function revealsOf({ modifiers }: SetFacts, inputs: Inputs): Reveal[][] {
  let all: Reveal[][] = [[]];
  for (const { table } of modifiers) {
    if (table?.type !== 'MYSTERY') continue;
    const rows = inputs.odds.get(table.odds)?.rows;
    const own = table.odds.map(([shown], index) => ({
      hidden: table.symbol,
      shown,
      chance: rows?.[index]?.[2] as Figure,
    }));
    all = all.flatMap((before) => own.map((reveal) => [...before, reveal]));
    if (all.length > MOST_KINDS) throw tooLarge();
  }
  return all;
}

/** With `stickySpins`, the kinds are that many spins of a feature, in their order. */
export function setFormulas(facts: Facts, state: StateFacts, set: SetFacts, inputs: Inputs, stickySpins = 0) {
  if (stickySpins > MOST_KINDS) throw tooLarge();
  const [name, source] = [setName(state, set), set.reels as ReelFacts];
  const reels = reelTables(facts, state, name, source);
  const strips = reels.stops && new StripWindows(name, set.symbols, source, reels.stops, state.grid?.[0] ?? 1);
  const multiplier = spinMultiplier(name, set);
  const sticky = stickySpins > 0 ? modifierOf(set, 'STICKY') : undefined;
  const cells = sticky && new HeldCells(name, sticky.symbol, reels, strips);
  const shared = { state, set, reels, strips };
  const sources: DealSource[] = cells
    ? range(stickySpins).map((spins) => ({
        ...{ ...shared, name: `${name} spin ${spins + 1}`, reveals: [] },
        held: spins > 0 ? { cells, spins } : undefined,
      }))
    : revealsOf(set, inputs).map((reveals) => {
        const results = reveals.map(({ hidden, shown }) => `${symbolId(facts, hidden)} as ${symbolId(facts, shown)}`);
        return { ...shared, name: results.length > 0 ? `${name} [${results.join(', ')}]` : name, reveals };
      });
  const fullTables: Table[] = [];
  const kinds = sources.map((each): KindOfSpin => {
    const [spin, full] = [spinOf(new Deal(each, inputs)), fullReels(each, inputs)];
    fullTables.push(...(full?.tables ?? []));
    if (each.held) spin.table.isWorking = true;
    return {
      name: each.name,
      spin,
      chances: each.reveals.map(({ chance }) => chance),
      meanPay: productOf(full ? f`(${spin.meanPay}+${full.meanPay})` : spin.meanPay, multiplier?.mean),
      addRtp(scale, mode) {
        spin.addRtp(productOf(multiplier?.mean, scale), mode);
        full?.addRtp(productOf(multiplier?.mean, scale));
      },
    };
  });
  const rows = present<Cell[]>(cycleRow(source, reels.cycle), multiplier && ['Mean spin multiplier', multiplier.mean]);
  const tab = `${tabOf(facts, state)}${set.id === null ? '' : ` set ${state.sets.indexOf(set) + 1}`}`;
  // Triggers add to the counts, so the sheets are put together after them.
  const sheets = (first: Table[]): Sheet[] => {
    const of = (tables: (spin: Spin) => Table[]) => kinds.flatMap(({ spin }) => tables(spin));
    const counts = of(({ deal, working, counts }) => [...deal.steps, ...counts.tables, working]).map((table) =>
      kinds.length > 1 ? { ...table, isWorking: true } : table,
    );
    const cycle = { title: `${name} cycle`, rows, isSource: true };
    const all = [
      {
        name: `${tab} combinations`,
        tables: present<Table>(cycle, multiplier?.table, ...first, ...of(({ table }) => [table])),
      },
      { name: `${tab} full reels`, tables: fullTables.filter(({ rows, total }) => rows.length > 0 || total) },
      {
        name: `${tab} counts`,
        tables: present(...counts, cells?.table, ...(strips?.tables ?? [])).filter(
          ({ rows, total }) => rows.length > 0 || total,
        ),
      },
    ];
    return [...all.filter(({ tables }) => tables.length > 0), ...sourceSheets(facts, tab, name, set, reels.tables)];
  };
  return { kinds, sheets };
}
