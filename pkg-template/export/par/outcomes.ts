// The table from which a reviewer can work out the RTP of a game with outcome weights.
import { span } from '../../format.js';
import type { OutcomeRow } from '../../generated/types.js';
import {
  type Cell,
  figure,
  lasting,
  oneIn,
  optional,
  present,
  ratio,
  sum,
  sumProduct,
  type Table,
} from './document.js';
import { type Facts, kindOf, type OutcomeFacts, type StateFacts, symbolId } from './facts.js';
import { type Factors, type Odds, rtpNote, rtpPart, totalWeight } from './odds.js';
import { poolTables } from './pools.js';
import { dealingSheets } from './states.js';

function boardsOf(facts: Facts, { range, win }: OutcomeFacts, row: OutcomeRow): string {
  if (range) return `${span(...range)} (${row.boards})`;
  return win ? `${win[1]} × ${symbolId(facts, win[0])}` : 'fixed';
}

export function outcomeOdds(facts: Facts, state: StateFacts, factors: Factors): Odds {
  const [WEIGHT, CHANCE, PAY, HITS, TRIGGERS, SPINS, RTP, CAPPED] = [4, 5, 7, 8, 9, 10, 11, 12];
  const isCapped = facts.maxWin !== null;
  const cappedError = state.state === 'FREE' ? facts.analysis.stdErrors.outcomes : 0;
  const pools = poolTables(state.state, facts.spinPools[kindOf(state)], 'one spin, with any cascade');
  const rows: Cell[][] = [];
  const given = state.outcomes.map(({ weight }) => weight);
  const weights = totalWeight(given, rows, WEIGHT);
  for (const [index, outcome] of state.outcomes.entries()) {
    const row = facts.analysis.outcomes[kindOf(state)][index] as OutcomeRow;
    const weight = figure(outcome.weight, 'plain');
    const chance = ratio(weight, weights, 'chance');
    const pay = pools.meanOf(row.id) ?? lasting(row.actualAvg ?? 0, 'decimal');
    rows.push([
      row.id,
      outcome.name,
      row.type,
      boardsOf(facts, outcome, row),
      weight,
      chance,
      oneIn(chance),
      pay,
      lasting(outcome.hitShare, 'percent'),
      lasting(row.triggerShare, 'percent'),
      lasting(outcome.spins, 'decimal'),
      rtpPart(state, factors, chance, pay),
      ...(isCapped ? [optional(row.contribution, 'percent', cappedError)] : []),
    ]);
  }
  const pay = sumProduct(rows, CHANCE, PAY, 'decimal');
  const hit = sumProduct(rows, CHANCE, HITS, 'percent');
  const trigger = sumProduct(rows, CHANCE, TRIGGERS, 'percent');
  const spins = sumProduct(rows, CHANCE, SPINS, 'decimal');
  const table: Table = {
    title: `${state.state} outcomes`,
    note: `Probability = weight ÷ total weight. Mean pay (× bet), hits, triggers and spins won are averages over the outcome's boards; a range gives its number of boards in brackets. ${rtpNote(state, 'probability × mean pay')}`,
    header: [
      ...['Outcome', 'Name', 'Type', 'Boards', 'Weight', 'Probability', '1 in', 'Mean pay'],
      ...['Hits', 'Triggers', 'Spins won', 'RTP', ...present(isCapped && 'RTP under cap')],
    ],
    rows,
    total: [
      ...['Total', null, null, null, weights, sum(rows, CHANCE, 'chance'), null, pay, hit, trigger, spins],
      ...[sum(rows, RTP, 'percent'), ...present(isCapped && { ...sum(rows, CAPPED, 'percent'), error: cappedError })],
    ],
    isSource: true,
  };
  const sheets = present(
    { name: `${state.state} outcomes`, tables: [table] },
    pools.tables.length > 0 && { name: `${state.state} pools`, tables: pools.tables },
    ...dealingSheets(facts, state),
  );
  return { sheets, pay, hit, trigger, spins };
}
