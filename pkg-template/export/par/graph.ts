// The sheets of a game with any states, features and bet modes.
import { awardsOfState } from './awards.js';
import { breakdownSheet } from './breakdown.js';
import { type Figure, f, figure, isFigure, present, type Sheet, type Table } from './document.js';
import type { Facts } from './facts.js';
import { featureOdds, linkTable } from './features.js';
import { modeSheets } from './modes.js';
import { prizeOdds } from './prizes.js';
import { rulesSheet } from './rules.js';
import { isInMode, stateOdds } from './states.js';
import { winsSheet } from './wins.js';

/** `rtps` are the parts of the RTP that are no spins. */
function featureSheet(facts: Facts, cost: Figure) {
  const { features, featureLinks } = facts.analysis;
  const odds = featureOdds(facts, cost);
  const listed = facts.features.map((feature) => {
    const { tables, rtp } = prizeOdds(facts, feature, cost);
    // A full grid's pay is no prize, so only the feature's own row has it.
    return { tables, rtp: feature.fullPay > 0 ? odds.rtps.get(feature.id) : rtp };
  });
  const tables = present<Table>(
    features.length > 0 && odds.table,
    featureLinks.length > 0 && linkTable(facts),
    ...listed.flatMap(({ tables }) => tables),
  );
  const sheets = present(tables.length > 0 && { name: 'Features', tables });
  return { sheets, rtps: listed.map(({ rtp }) => rtp).filter(isFigure) };
}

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
  const formula = f(['', ...parts.slice(1).map(() => '+'), ''], ...parts);
  return { value: total(({ value }) => value), format: 'percent', formula, error: total(({ error }) => error ?? 0) };
}

export function graphSheets(facts: Facts): Sheet[] {
  const cost = figure(facts.analysis.cost, 'times');
  const features = featureSheet(facts, cost);
  const states = facts.states.map((state) => stateOdds(facts, state, cost));
  const parts = [...states, features].flatMap(({ rtps }) => rtps);
  return [
    ...modeSheets(facts, cost, fromTables(facts, parts)),
    ...[...features.sheets, winsSheet(facts), rulesSheet(facts), ...breakdowns(facts)],
    ...states.flatMap(({ sheets }) => sheets),
  ];
}

/** The first sheets of a game of two states, where another analysis leads than the one that its tables add up to. */
export function leadingSheets(facts: Facts): Sheet[] {
  const cost = figure(facts.analysis.cost, 'times');
  return [...modeSheets(facts, cost), ...featureSheet(facts, cost).sheets, winsSheet(facts)];
}
