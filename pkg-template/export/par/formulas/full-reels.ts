// What the multipliers of full reels add to a spin: the wins of each run of full reels, counted apart.
import { type Cell, type Figure, type Formula, f, present, type Table } from '../document.js';
import { modifierOf } from '../facts.js';
import { at, cell, columnSum, type Inputs, NoFormula, productOf, range, tally } from './cells.js';
import { Deal, type DealSource, type FullRun } from './deal.js';
import { spinOf } from './spin.js';

export interface FullReels {
  /** What they add to the mean pay of a spin. */
  meanPay: Figure;
  tables: Table[];
  addRtp(scale: Formula): void;
}

/** Every run of at least `fewest` reels. No two of them can be on one board. */
function runsOf(symbols: number[], reels: number, fewest: number, fromLeft: boolean): FullRun[] {
  if (!fromLeft && 2 * fewest <= reels) throw new NoFormula('full reels of which a board can have two runs');
  return symbols.flatMap((symbol) =>
    range(fromLeft ? 1 : reels).flatMap((from) =>
      range(reels - from - fewest + 1).map((more) => ({ symbol, from, to: from + fewest + more })),
    ),
  );
}

export function fullReels(source: DealSource, inputs: Inputs): FullReels | undefined {
  const [ADDED, rule] = [5, modifierOf(source.set, 'FULL_REELS')];
  if (!rule) return undefined;
  const { multipliers, symbols, fromLeft } = rule;
  const [usual, reels] = [at(multipliers, 0), source.reels.totals.length];
  const fewest = multipliers.findIndex((multiplier) => multiplier !== usual);
  const working: Table[] = [];
  const rowOf = (full?: FullRun): Cell[] => {
    const [id, where] = full
      ? [at(source.set.symbols, full.symbol).id, `${full.from + 1} to ${full.to}`]
      : ['Any board', null];
    const name = `${source.name} ${full ? `with reels ${where} full of ${id}` : 'on any board'}:`;
    const deal = new Deal({ ...source, name, full }, inputs);
    const spin = spinOf(deal, { hasWinsOnly: true });
    working.push(...deal.steps, spin.working, spin.table);
    const given = full ? (inputs.odds.get(multipliers)?.rows[full.to - full.from]?.[1] as Figure) : usual;
    const [multiplier, pay] = [cell('whole', f`${given}`), cell('chance', f`${spin.meanPay}`)];
    const added = cell('chance', f`(${multiplier}-${full ? usual : 1})*${pay}`);
    return [id, where, tally(productOf(...deal.totals)), multiplier, pay, added];
  };
  const runs = fewest < 0 ? [] : runsOf(symbols, reels, fewest, fromLeft);
  const rows = present(usual !== 1 && rowOf(), ...runs.map(rowOf));
  const meanPay = cell('chance', columnSum(rows, ADDED));
  const header = ['Symbol', 'Full reels', 'Boards in cycle', 'Multiplier', 'Mean pay of their wins', 'Added'];
  const total = ['Total', null, null, null, null, meanPay];
  const table: Table = {
    title: `${source.name} full reels`,
    note: `The combinations count every win once. The wins of the boards with each run of full reels are counted again here, from the stops that make the run. Added = (multiplier − ${usual}) × their mean pay.`,
    header,
    rows,
    total,
    idle: new Set(rows.filter((row) => (row[ADDED] as Figure).value === 0)),
  };
  return {
    meanPay,
    tables: [table, ...working.map((each) => ({ ...each, isWorking: true }))],
    addRtp(scale) {
      for (const row of rows) row.push(cell('percent', productOf(row[ADDED] as Figure, scale)));
      total.push(cell('percent', columnSum(rows, header.push('RTP') - 1)));
    },
  };
}
