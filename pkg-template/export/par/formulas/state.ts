// The sheets of one state: each kind of spin that it deals, and their mean pay and awards together.
import { type Figure, type Formula, f, figure, joined, present, type Sheet, type Table } from '../document.js';
import type { Facts, StateFacts } from '../facts.js';
import { oddsTable } from '../odds.js';
import { tabOf } from '../states.js';
import { awardOdds, type Gift } from './awards.js';
import { cell, columnSum, type Inputs, productOf } from './cells.js';
import { setFormulas } from './reel-set.js';

export interface StateFormulas {
  state: StateFacts;
  /** Of a spin, × bet, with every multiplier but that of its award. */
  meanPay: Figure;
  /** Where cells stick: the same over a feature of so many spins. */
  meanPayOver?(spins: number): Figure;
  gifts: Gift[];
  sheets: Sheet[];
  /** `spins` are those of a round ÷ its cost, each counted × its award's multiplier. */
  addRtp?(spins: Formula, mode: string): void;
}

export function stateFormulas(facts: Facts, state: StateFacts, inputs: Inputs): StateFormulas {
  const weights = state.sets.map(({ weight }, index): [number, number] => [index, weight]);
  const setOdds =
    state.sets[0].id !== null &&
    oddsTable(`${state.state} reel sets`, 'Set', weights, (index) => state.sets[index]?.id ?? '');
  const sets = state.sets.map((set) => setFormulas(facts, state, set, inputs));
  const kinds = sets.flatMap(({ kinds }, index) =>
    kinds.map((kind) => {
      const chances = present(setOdds && (setOdds.rows[index]?.[2] as Figure), ...kind.chances);
      return { ...kind, chance: chances.length > 0 ? productOf(...chances) : undefined };
    }),
  );
  const awards = awardOdds(facts, state, kinds);

  const shared = figure(state.multiplier, 'whole');
  const rows = kinds.map(({ name, chance, meanPay }) => {
    const [probability, pay] = [cell('chance', productOf(chance)), cell('chance', meanPay)];
    return [name, probability, pay, cell('chance', f`${probability}*${pay}`)];
  });
  const mixed = cell('chance', columnSum(rows, 3));
  const mixture: Table | false = kinds.length > 1 && {
    title: `${state.state} kinds of spin`,
    note: "Each has a table of combinations. Its mean pay is their total × its set's mean multiplier.",
    header: ['Spin', 'Probability', 'Mean pay', 'Probability × pay'],
    rows,
    total: ['Total', cell('chance', columnSum(rows, 1)), null, mixed],
  };
  const single = kinds.map(({ meanPay }) => meanPay);
  const meanPay = cell('chance', productOf(mixture ? mixed : joined(single, ''), shared));
  const mean: Table = {
    title: `${state.state} spin`,
    rows: [
      ['Multiplier of the state', shared],
      ['Mean pay', meanPay, '× bet: the total of the combinations, with the multipliers.'],
    ],
    isSource: true,
  };
  const overview = present<Table>(mean, setOdds, mixture, awards.table);
  const sheets = [
    ...present(setOdds && { name: `${tabOf(facts, state)} reel sets`, tables: overview }),
    ...sets.flatMap(({ sheets }) => sheets(setOdds ? [] : overview)),
  ];
  const addRtp = (played: Formula, mode: string) => {
    for (const kind of kinds) kind.addRtp(productOf(kind.chance, shared, played), mode);
  };
  return { state, meanPay, gifts: awards.gifts, sheets, addRtp };
}
