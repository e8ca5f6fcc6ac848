/** Reel strips as a table with a column per reel, and the weights that go with their stops. */

import type { Design, StateRules } from 'slotmath';
import { getIn, pathText, setIn } from './path';
import { gridOf } from './read';
import { fieldOf, placeOf, type Scope, scopesOf, withFields, withOwnSource } from './scope';

export interface Stop {
  /** The symbol of each reel; empty below the end of a shorter strip. */
  ids: string[];
  weights: (number | undefined)[];
  /** Where the stop was before the edit. A new one has no such place. */
  from?: number;
}

/** A stop that differs between two designs. One that was added has no `from`, and one that was removed no `to`. */
export interface StopEdit {
  state: string;
  reelSetId?: string | null;
  isRefill?: boolean;
  reel: number;
  /** Its place on the old strip, or for a stop that was added, on the new one. */
  stop: number;
  from?: { id?: string; weight?: number };
  to?: { id?: string; weight?: number };
}

const NEW_WEIGHT = 1;

export const stopsOf = (reels: string[][], stopWeights?: number[][]): Stop[] =>
  Array.from({ length: Math.max(0, ...reels.map(({ length }) => length)) }, (_, from) => ({
    ids: reels.map((strip) => strip[from] ?? ''),
    weights: reels.map((_, col) => stopWeights?.[col]?.[from]),
    from,
  }));

/**
 * An emptied cell closes up. Each weight goes with its stop, and so do those of any other state or reel set that
 * weighs the same strips in its own way.
 */
export function withStops(design: Design, scope: Scope, stops: readonly Stop[]): Design {
  const { cols } = gridOf(design, scope.state);
  const byReel = <T>(pick: (stop: Stop, col: number) => T) =>
    Array.from({ length: cols }, (_, col) => stops.filter(({ ids }) => ids[col]).map((stop) => pick(stop, col)));
  const next = withFields(design, scope, {
    reels: byReel(({ ids }, col) => ids[col] as string),
    stopWeights: fieldOf(design, scope, 'stopWeights') && byReel(({ weights }, col) => weights[col] ?? NEW_WEIGHT),
    cellWeights: undefined,
  });
  if (scope.isRefill) return next;
  const place = (of: Scope, key: 'reels' | 'stopWeights') => pathText(placeOf(next, of, key) ?? []);
  if (fieldOf(next, scope, 'reels') === fieldOf(design, scope, 'reels') && stops.every(({ from }, i) => from === i))
    return next;
  return scopesOf(next).reduce((now, other) => {
    const path = placeOf(next, other, 'stopWeights');
    const isAlike = (key: 'reels' | 'stopWeights') => place(other, key) === place(scope, key);
    if (!path || !isAlike('reels') || isAlike('stopWeights')) return now;
    const old = getIn(next, path) as number[][];
    const moved = byReel(({ from = -1 }, col) => old[col]?.[from] ?? NEW_WEIGHT);
    return setIn(now, path, moved);
  }, next);
}

/** Replaces whole strips. A weight stays with its stop's number. */
export const withStrips = (design: Design, scope: Scope, reels: string[][]): Design =>
  withStops(design, scope, stopsOf(reels, fieldOf(design, scope, 'stopWeights')));

/** Puts the same stops in another order. Each weight goes with its symbol, wherever these strips are weighed. */
export function withLayout(design: Design, scope: Scope, reels: string[][]): Design {
  const old = fieldOf(design, scope, 'reels') ?? [];
  const origins = reels.map((strip, reel) => {
    const places = new Map<string, number[]>(strip.map((id) => [id, []]));
    for (const [stop, id] of (old[reel] ?? []).entries()) places.get(id)?.push(stop);
    return strip.map((id) => places.get(id)?.shift() ?? -1);
  });
  const moved = (weights: number[][]) =>
    origins.map((from, reel) => from.map((stop) => weights[reel]?.[stop] ?? NEW_WEIGHT));
  const owned = withOwnSource(design, scope);
  const home = placeOf(owned, scope, 'reels') ?? [];
  return scopesOf(owned).reduce(
    (now, other) => {
      const path = placeOf(owned, other, 'stopWeights');
      const isAlike = pathText(placeOf(owned, other, 'reels') ?? []) === pathText(home);
      return path && isAlike ? setIn(now, path, moved(getIn(owned, path) as number[][])) : now;
    },
    setIn(owned, home, reels),
  );
}

/** Whether any state or reel set has weights for the strips of `scope`. */
export const areWeighed = (design: Design, scope: Scope): boolean =>
  !scope.isRefill &&
  scopesOf(design).some(
    (other) =>
      fieldOf(design, other, 'stopWeights') && fieldOf(design, other, 'reels') === fieldOf(design, scope, 'reels'),
  );

export type Dealing = 'strips' | 'weightedStrips' | 'cells';

export function dealingOf(design: Design, scope: Scope): Dealing | undefined {
  if (fieldOf(design, scope, 'cellWeights')) return 'cells';
  if (!fieldOf(design, scope, 'reels')) return undefined;
  return fieldOf(design, scope, 'stopWeights') ? 'weightedStrips' : 'strips';
}

/** Each symbol three times. An any-position symbol is only ever on the board of its own outcome. */
export function simpleStrips(design: Design, cols: number): string[][] {
  const ids = design.symbols.filter(({ type }) => type !== 'ANY_POSITION').map(({ id }) => id);
  return Array.from({ length: cols }, () => [...ids, ...ids, ...ids]);
}

/** Deals in another way. Cell weights start as each symbol's share of its strip. */
export function withDealing(design: Design, scope: Scope, dealing: Dealing): Design {
  const reels = fieldOf(design, scope, 'reels') ?? simpleStrips(design, gridOf(design, scope.state).cols);
  const weights = fieldOf(design, scope, 'stopWeights');
  const weightOf = (col: number, stop: number) => weights?.[col]?.[stop] ?? NEW_WEIGHT;
  const tally = (strip: string[], col: number) => {
    const totals = new Map<string, number>();
    for (const [stop, id] of strip.entries()) totals.set(id, (totals.get(id) ?? 0) + weightOf(col, stop));
    return Object.fromEntries(totals);
  };
  const fields: Record<Dealing, StateRules> = {
    strips: { reels },
    weightedStrips: { reels, stopWeights: reels.map((strip, col) => strip.map((_, stop) => weightOf(col, stop))) },
    cells: { cellWeights: reels.map(tally) },
  };
  const none = { reels: undefined, stopWeights: undefined, cellWeights: undefined };
  return withFields(design, scope, { ...none, ...fields[dealing] });
}
