// The tables of a game with any states, features and bet modes, where the engine counts the hits.
import { awardsOfState } from './awards.js';
import { breakdownSheet } from './breakdown.js';
import { type Figure, joined, present, type Sheet } from './document.js';
import type { Facts } from './facts.js';
import { isInMode, stateOdds } from './states.js';
import type { OddsSheets, PaidSpinSheets } from './table-rtp.js';

function breakdowns({ analysis, states, mode }: Facts): Sheet[] {
  const { breakdown, features, rtp, stdErrors } = analysis;
  if (!breakdown) return [];
  const spun = features.filter(({ type }) => type === 'SPINS');
  const sheet = (state: string, kind: 'BASE' | 'FREE', ids: (string | null)[], error: number | undefined) => {
    const sets = states.filter(({ state }) => ids.includes(state)).flatMap(({ sets }) => sets);
    return breakdown[kind].symbols.length > 0 && breakdownSheet({ state, sets }, breakdown[kind], error);
  };
  const freeError = spun.reduce((total, row) => total + row.stdErrors.rtp, 0);
  const freeStates = spun.map(({ id }) => id);
  return present(
    sheet('Paid spin', 'BASE', [mode.state], rtp.stdErrors?.base ?? stdErrors.rtp),
    sheet('Free spin', 'FREE', freeStates, freeError),
  );
}

/** The sum of the tables' parts of the RTP, unless they lack some: combinations, or a trigger's or the mode's own pay. */
function fromTables(facts: Facts, parts: Figure[]): Figure | undefined {
  const awards = [
    ...facts.mode.awards,
    ...facts.states.filter((state) => isInMode(facts, state)).flatMap(awardsOfState),
  ];
  if (!facts.analysis.combinations || awards.some(({ kind }) => kind === 'PAY') || parts.length === 0) return undefined;
  const total = (of: (part: Figure) => number) => parts.reduce((sum, part) => sum + of(part), 0);
  const formula = joined(parts, '+');
  return { value: total(({ value }) => value), format: 'percent', formula, error: total(({ error }) => error ?? 0) };
}

/** `prizeRtps` are the parts of the RTP that are no spins. */
export function graphSheets(facts: Facts, cost: Figure, prizeRtps: Figure[], paid?: PaidSpinSheets): OddsSheets {
  const states = facts.states.map((state) =>
    state === paid?.state ? { ...paid, rtps: [] } : stateOdds(facts, state, cost),
  );
  const total = fromTables(facts, [...states.flatMap(({ rtps }) => rtps), ...prizeRtps]);
  return {
    sheets: [...breakdowns(facts), ...states.flatMap(({ sheets }) => sheets)],
    rtp:
      paid?.rtp ??
      (total && { mode: facts.mode.id, total, remark: 'The sum of the RTP of all combinations and prizes.' }),
  };
}
