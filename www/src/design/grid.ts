/** Resizing a grid, with all that lies on it. */

import type { Design, GridSize, ModifierConfig, StateRules } from 'slotmath';
import { withRules } from './edits';
import { withEligibleLinesKept } from './eligible-lines';
import { fitLine } from './paylines';
import { ancestryOf, everyState, heightsOf, linesOf, ownRules, ruleOf, SOURCES, sizeOf } from './read';
import { withFields } from './scope';
import { isSameData } from './text';

/** Each new reel gets a copy of the last one's entry. */
const forReels = <T>(list: T[], cols: number): T[] =>
  list.length === 0 ? list : Array.from({ length: cols }, (_, col) => (list[col] ?? list.at(-1)) as T);

export const withCols = ({ rows, ...grid }: GridSize, cols: number): GridSize => ({
  rows: Array.isArray(rows) ? forReels(rows, cols) : rows,
  ...grid,
  cols,
});

const fitModifier = (modifier: ModifierConfig, cols: number): ModifierConfig =>
  modifier.type === 'ADD_SYMBOLS' && modifier.reels
    ? { ...modifier, reels: modifier.reels.filter((reel) => reel < cols) }
    : modifier;

function fitReels<Fields extends StateRules>(fields: Fields, cols: number): Fields {
  const { reels, stopWeights, cellWeights, modifiers, cascade } = fields;
  return {
    ...fields,
    ...(reels && { reels: forReels(reels, cols) }),
    ...(stopWeights && { stopWeights: forReels(stopWeights, cols) }),
    ...(Array.isArray(cellWeights) && { cellWeights: forReels(cellWeights, cols) }),
    ...(modifiers && { modifiers: modifiers.map((modifier) => fitModifier(modifier, cols)) }),
    ...(cascade?.refill && { cascade: { ...cascade, refill: fitReels(cascade.refill, cols) } }),
  };
}

/** `into`, with what `state` plays by in `from` fitted to `grid`. */
function withFitted(into: Design, from: Design, state: string, grid: GridSize): Design {
  const keys = [...SOURCES, 'modifiers', 'cascade'] as const;
  const rules: StateRules = Object.fromEntries(keys.map((key) => [key, ruleOf(from, state, key)]));
  const reelSets = rules.reelSets?.map((set) => fitReels(set, grid.cols));
  const next = withFields(into, { state }, { ...fitReels(rules, grid.cols), reelSets });
  const lines = linesOf(from, state).map((line) => fitLine(line, heightsOf(grid)));
  const paylines = [...new Map(lines.map((line) => [String(line), line])).values()];
  return isSameData(paylines, linesOf(next, state)) ? next : withRules(next, state, { paylines });
}

/**
 * Resizes the grid, and fits to it the paylines, strips, weights, refills and modifiers that lie on it. A state with a grid
 * of its own gets a copy of the inherited ones that no longer fit it.
 */
export function withGrid(design: Design, state: string, grid: GridSize): Design {
  const resized = withFitted(withRules(design, state, { grid }), design, state, grid);
  const depth = (name: string) => ancestryOf(design, name).length;
  const heirs = everyState(design).filter(
    (name) => name !== state && ownRules(design, name) && ancestryOf(design, name).includes(state),
  );
  const fitted = heirs
    .sort((a, b) => depth(a) - depth(b))
    .reduce((now, heir) => withFitted(now, design, heir, sizeOf(resized, heir)), resized);
  return withEligibleLinesKept(design, fitted);
}
