/** The table of counts of a state's or a reel set's strips. */

import { type Design, type StripDraft, setCounts } from 'slotmath';
import { pathText } from './path';
import { fieldOf, placeOf, type Scope, scopesOf, setsOf, withOwnSource } from './scope';
import { designText } from './text';

/** By symbol id: its stops on each reel. */
export type CountTable = Record<string, number[]>;

/** The counts of `ids`, and then of any other id that the strips hold. */
export function countsOf(reels: string[][], ids: string[] = []): Map<string, number[]> {
  const all = [...new Set([...ids, ...reels.flat()])];
  return new Map(all.map((id) => [id, reels.map((strip) => strip.filter((stop) => stop === id).length)]));
}

/**
 * How the engine is asked about the strips of `scope`. It changes strips where they are written, so a scope that
 * inherits them first gets a copy. It knows shared strips only by a set that plays them.
 */
export function countedAs(given: Design, scope: Scope) {
  const design = withOwnSource(given, scope);
  const place = (of: Scope) => pathText(placeOf(design, of, 'reels') ?? []);
  const { state } = scope;
  const player = setsOf(design, state).find((_, set) =>
    scope.set === undefined ? place({ state, set }) === place(scope) : set === scope.set,
  );
  return { text: designText(design), options: { state, reelSetId: player?.id } };
}

/** Whether the strips are shared among reel sets that all have their own. */
export function areUnplayed(design: Design, scope: Scope): boolean {
  const sets = setsOf(design, scope.state);
  return scope.set === undefined && sets.length > 0 && sets.every(({ reels, cellWeights }) => reels ?? cellWeights);
}

/** The strips follow with the fewest changes. A symbol that is left out keeps its counts. */
export function withCounts(design: Design, scope: Scope, counts: CountTable): StripDraft {
  const { text, options } = countedAs(design, scope);
  return setCounts(text, { ...options, counts });
}

/** The states in which strips are written. */
export const stripOwners = (design: Design): string[] => [
  ...new Set(scopesOf(design).flatMap((scope) => placeOf(design, scope, 'reels')?.slice(1, 2).map(String) ?? [])),
];

export const hasStopWeights = (design: Design): boolean =>
  scopesOf(design).some((scope) => fieldOf(design, scope, 'stopWeights'));
