// The RTP of a line or ways game as formulas of its strips and pays: a second calculation, which uses none of the
// engine's figures. It is written for a spreadsheet, and nothing but the PAR sheet reads it.
import { type Cell, estimate, type Figure, f, figure, joined, present, type Table } from '../document.js';
import type { Facts } from '../facts.js';
import { type OddsSheets, type PaidSpinSheets, type TableRtp, verdict } from '../table-rtp.js';
import { cell, type Inputs, NoFormula, startCounting, sumOf } from './cells.js';
import { refuseObstacles } from './obstacles.js';
import { paidSpinSheets } from './paid-spin.js';
import { Plays } from './plays.js';
import { roundOf } from './round.js';
import { stateFormulas } from './state.js';
import { stickyFormulas } from './sticky-state.js';

type Round = ReturnType<typeof roundOf> & { id: string; cost: Figure };

function modeChecks(facts: Facts, rounds: Round[], leadingCost: Figure): Table {
  const results: Figure[] = [];
  const rows = rounds.map(({ id, cost, rtp }): Cell[] => {
    const [total, known] = [cell('percent', f`${rtp}`), facts.uncappedRtp(id)];
    const engine = known && estimate(known.value, 'percent', known.error);
    results.push(total);
    return [
      id,
      cost === leadingCost ? cell('times', f`${cost}`) : cost,
      total,
      engine,
      engine && verdict(total, engine),
    ];
  });
  const header = ['Mode', 'Cost', 'From the tables', 'By the engine', 'Check'];
  return { title: 'RTP of each mode, before any cap', header, rows, isSource: true, results, followsInputs: true };
}

function tableRtp(facts: Facts, { id, parts, rtp }: Round): TableRtp {
  const [first, ...rest] = parts.map((part) => part.rtp);
  const isSplit = rest.length > 0 && !!parts[0]?.play.state;
  return {
    mode: id,
    before: isSplit
      ? [
          ['Paid spins', cell('percent', joined(present(first), ''))],
          ['Features', cell('percent', f`${rtp}-${first ?? 0}`)],
        ]
      : [],
    total: cell('percent', f`${rtp}`),
    remark: 'Formulas of the strips and the pays alone: counts, then hits, then the sheet Rounds.',
    check: { engine: facts.uncappedRtp(id), remark: 'The two calculations share only the design.' },
  };
}

function sheetsOf(facts: Facts, inputs: Inputs): OddsSheets {
  refuseObstacles(facts.states);
  const modes = facts.modes.filter(({ alwaysTriggers, hasTable }) => !alwaysTriggers && !hasTable);
  const states = facts.states.map(
    (state) => stickyFormulas(facts, state, inputs) ?? stateFormulas(facts, state, inputs),
  );
  const plays = new Plays(facts, inputs, states);
  const rounds = modes.map((mode): Round => {
    const cost = mode === facts.mode ? inputs.cost : figure(mode.cost, 'times');
    return { ...roundOf(mode.id, plays.first(mode), cost), id: mode.id, cost };
  });
  const leading = rounds.find(({ id }) => id === facts.mode.id) ?? rounds[0];
  if (!leading) throw new NoFormula('a paid spin that is given to trigger');
  for (const state of states) {
    const spins = leading.parts.flatMap(({ play, multiplied }) => (play.state === state && multiplied) || []);
    if (spins.length > 0) state.addRtp?.(f`${sumOf(spins)}/${leading.cost}`, leading.id);
  }
  const tables = present<Table>(
    rounds.some(({ id }) => id !== facts.mode.id) && modeChecks(facts, rounds, inputs.cost),
    ...rounds.flatMap(({ tables }) => tables),
    ...plays.linkTables(),
    ...plays.tables.filter(({ rows }) => rows.length > 0),
  );
  return {
    sheets: [{ name: 'Rounds', tables }, ...states.flatMap(({ sheets }) => sheets)],
    rtp: tableRtp(facts, leading),
  };
}

function attempt<Sheets>(make: () => Sheets): Sheets | NoFormula {
  startCounting();
  try {
    return make();
  } catch (error) {
    if (error instanceof NoFormula) return error;
    throw error;
  }
}

/** The sheets of a game of chance, or else what keeps it from having them, and those of its paid spin if it can. */
export function formulaSheets(facts: Facts, inputs: Inputs): OddsSheets | { obstacle?: string; paid?: PaidSpinSheets } {
  if (facts.states[0].outcomes.length > 0) return {};
  const all = attempt(() => sheetsOf(facts, inputs));
  if (!(all instanceof NoFormula)) return all;
  const paid = attempt(() => paidSpinSheets(facts, inputs));
  return { obstacle: all.message, paid: paid instanceof NoFormula ? undefined : paid };
}
