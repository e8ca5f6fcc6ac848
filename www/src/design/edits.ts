/** Edits that touch more than one place in a design. */

import type { Design, OutcomeConfig, State, StateRules } from 'slotmath';
import { setIn } from './path';
import { hasRoundTable, outcomesOf, STATES, sizeOf, tablePath } from './read';
import { withoutRoundTable } from './round-tables';

export function withOutcomes(design: Design, state: State, outcomes: OutcomeConfig[], mode?: string): Design {
  if (outcomes.length > 0) return setIn(design, [...tablePath(design, state, mode), 'outcomes'], outcomes);
  return hasRoundTable(design, mode)
    ? withoutRoundTable(design, mode)
    : setIn(design, ['outcomeTables', state], undefined);
}

export function withRules(design: Design, state: string, rules: StateRules): Design {
  const based = setIn(design, ['gameRules', 'BASE', 'grid'], sizeOf(design, 'BASE'));
  return Object.entries(rules).reduce((now, [key, value]) => setIn(now, ['gameRules', state, key], value), based);
}

/** The outcomes that get teases where a design lists none. */
export const DEFAULT_TEASE_TARGETS = ['SMALL_WIN', 'FREE_SMALL_WIN'];

/**
 * Gives an outcome another id, and keeps its patterns, its tease and its place as the trigger. A tease is by id alone,
 * so a namesake in the other table keeps it too.
 */
export function withOutcomeId(design: Design, state: State, index: number, id: string, mode?: string): Design {
  if (hasRoundTable(design, mode)) return setIn(design, ['roundTables', mode, 'outcomes', index, 'id'], id);
  const { id: old = '', multiplierRange } = outcomesOf(design, state)[index] ?? {};
  let next = setIn(design, ['outcomeTables', state, 'outcomes', index, 'id'], id);
  const hasNamesake = STATES.some((each) => outcomesOf(next, each).some((outcome) => outcome.id === old));
  const teased = hasNamesake ? [old, id] : [id];
  const rekey = (map: object | null | undefined, ids: string[]) =>
    map &&
    Object.fromEntries(
      Object.entries(map).flatMap(([key, item]) => (key === old ? ids : [key]).map((to) => [to, item])),
    );

  const tease = design.visualConfig?.tease;
  const isTeasedByDefault = !multiplierRange && DEFAULT_TEASE_TARGETS.includes(old);
  const targets = tease?.targetOutcomeIds ?? (isTeasedByDefault ? DEFAULT_TEASE_TARGETS : undefined);
  const newTargets = targets?.flatMap((target) => (target === old ? teased : target));
  next = setIn(next, ['visualConfig', 'tease', 'targetOutcomeIds'], newTargets);
  next = setIn(next, ['visualConfig', 'tease', 'chanceByOutcomeId'], rekey(tease?.chanceByOutcomeId, teased));
  next = setIn(next, ['outcomeTables', state, 'patterns'], rekey(design.outcomeTables?.[state]?.patterns, [id]));
  const isTrigger = design.scatterConfig?.trigger?.featureId === old && (state === 'BASE' || !hasNamesake);
  return isTrigger ? setIn(next, ['scatterConfig', 'trigger', 'featureId'], id) : next;
}

/**
 * The outcomes with odds of 1 in N for some, by index, and the other weights as they are. It is null if those odds leave
 * no chance for the others or, with no others, do not add up to 1.
 */
export function withOdds(outcomes: readonly OutcomeConfig[], odds: Map<number, number>): OutcomeConfig[] | null {
  const others = outcomes.reduce((sum, { weight }, i) => (odds.has(i) ? sum : sum + weight), 0);
  const rest = [...odds.values()].reduce((left, n) => left - 1 / n, 1);
  if (others > 0 ? rest < 1e-9 : Math.abs(rest) > 1e-3) return null;
  const total = others > 0 ? others / rest : 1e6;
  return outcomes.map((outcome, i) => {
    const n = odds.get(i);
    return n === undefined ? outcome : { ...outcome, weight: Number((total / n).toPrecision(7)) };
  });
}
