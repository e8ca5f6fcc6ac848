/** Edits that touch more than one place in a design. */

import type { Design, GridSize, OutcomeConfig, State, StateRules } from 'slotmath';
import { setIn } from './path';
import { fitLine } from './paylines';
import { heightsOf, linesOf, outcomesOf, ruleOf, sizeOf } from './read';

export const withOutcomes = (design: Design, state: State, outcomes: OutcomeConfig[]): Design =>
  outcomes.length === 0
    ? setIn(design, ['outcomeTables', state], undefined)
    : setIn(design, ['outcomeTables', state, 'outcomes'], outcomes);

export function withRules(design: Design, state: State, rules: StateRules): Design {
  const based = setIn(design, ['gameRules', 'BASE', 'grid'], sizeOf(design, 'BASE'));
  return Object.entries(rules).reduce((now, [key, value]) => setIn(now, ['gameRules', state, key], value), based);
}

/** The paylines and strips of `state`, fitted to `grid`. */
function fitted(design: Design, state: State, grid: GridSize): Pick<StateRules, 'paylines' | 'reels'> {
  const lines = linesOf(design, state).map((line) => fitLine(line, Math.max(...heightsOf(grid)), grid.cols));
  const paylines = [...new Map(lines.map((line) => [String(line), line])).values()];
  const strips = ruleOf(design, state, 'reels');
  const reels = strips && Array.from({ length: grid.cols }, (_, col) => strips[col] ?? strips.at(-1) ?? []);
  return { ...(paylines.length > 0 && { paylines }), ...(reels && { reels }) };
}

/**
 * Resizes the grid, and fits to it all the paylines and strips that lie on it. Free games with a grid of their own
 * keep the lines and strips that they had from the base game, if the new ones are others.
 */
export function withGrid(design: Design, state: State, grid: GridSize): Design {
  const base = fitted(design, state, grid);
  const resized = withRules(design, state, { grid, ...base });
  const free = design.gameRules?.FREE;
  if (state === 'FREE' || !free) return resized;
  const wanted = fitted(design, 'FREE', free.grid ?? grid);
  return (['paylines', 'reels'] as const).reduce((now, key) => {
    const isOwn = free[key] ? !free.grid : JSON.stringify(wanted[key]) !== JSON.stringify(base[key]);
    return isOwn ? withRules(now, 'FREE', { [key]: wanted[key] }) : now;
  }, resized);
}

/** The keys under which a design names a symbol, alone or in lists. */
const SYMBOL_KEYS = [
  'symbolId',
  'wildSymbolId',
  'scatterSymbolId',
  'safeFiller',
  'reels',
  'symbols',
  'pattern',
  'patterns',
];

function renamed(value: unknown, key: string, from: string, to: string): unknown {
  if (value === from && SYMBOL_KEYS.includes(key)) return to;
  if (Array.isArray(value)) return value.map((item) => renamed(item, key, from, to));
  if (value === null || typeof value !== 'object' || key === 'meta' || key === 'frozenPools') return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, renamed(item, name, from, to)]));
}

/** Gives a symbol another id, everywhere that it is named. */
export function withSymbolId(design: Design, index: number, id: string): Design {
  const everywhere = renamed(design, '', design.symbols[index]?.id ?? id, id) as Design;
  return setIn(everywhere, ['symbols', index, 'id'], id);
}

/** Gives an outcome another id, and keeps its patterns, its tease and its place as the trigger. */
export function withOutcomeId(design: Design, state: State, index: number, id: string): Design {
  const old = outcomesOf(design, state)[index]?.id;
  const swap = (name: string) => (name === old ? id : name);
  const rekey = (map?: object | null) =>
    map && Object.fromEntries(Object.entries(map).map(([name, item]) => [swap(name), item]));
  const tease = design.visualConfig?.tease;
  const featureId = design.scatterConfig?.trigger?.featureId;
  let next = setIn(design, ['outcomeTables', state, 'outcomes', index, 'id'], id);
  next = setIn(next, ['outcomeTables', state, 'patterns'], rekey(design.outcomeTables?.[state]?.patterns));
  next = setIn(next, ['visualConfig', 'tease', 'targetOutcomeIds'], tease?.targetOutcomeIds?.map(swap));
  next = setIn(next, ['visualConfig', 'tease', 'chanceByOutcomeId'], rekey(tease?.chanceByOutcomeId));
  return setIn(next, ['scatterConfig', 'trigger', 'featureId'], featureId && swap(featureId));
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
