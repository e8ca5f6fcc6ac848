/** Adding and removing the reel sets of a state. */

import type { Design, ReelSetConfig } from 'slotmath';
import { withCascading } from './cascade';
import { freshId } from './path';
import { ownerOf } from './read';
import { fieldOf, originOf, type Scope, setsOf, withFields, withItems, withMultiplier, withOwnSource } from './scope';
import { statesOf } from './states';

export const MOST_SETS = 64;

const boardsOf = (design: Design, scope: Scope) => ({
  reels: fieldOf(design, scope, 'reels'),
  stopWeights: fieldOf(design, scope, 'stopWeights'),
  cellWeights: fieldOf(design, scope, 'cellWeights'),
});

const given = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

export const withSets = (design: Design, state: string, reelSets: ReelSetConfig[]): Design =>
  withFields(design, { state }, { reelSets });

/** The other states that take this field from `state`. */
const heirsOf = (design: Design, state: string, key: 'reels' | 'reelSets'): Scope[] =>
  statesOf(design).flatMap((heir) => (heir !== state && ownerOf(design, heir, key) === state ? { state: heir } : []));

const withOwnSources = (design: Design, scopes: Scope[]): Design =>
  scopes.reduce((now, scope) => withOwnSource(now, scope), design);

/** Makes two sets of what the state deals from, so that the game is as it was. */
export function withFirstSets(design: Design, state: string): Design {
  const reelSets = ['SET1', 'SET2'].map((id) => given({ id, weight: 1, ...boardsOf(design, { state }) }));
  // Stop weights alone need inherited strips, which are about to move into the sets.
  const weighers = heirsOf(design, state, 'reels').filter((heir) => originOf(design, heir, 'stopWeights') === 'own');
  return withFields(
    withOwnSources(design, weighers),
    { state },
    { reels: undefined, stopWeights: undefined, cellWeights: undefined, reelSets },
  );
}

/** Adds a last set. Unless `like` has a weight it gets 0, which leaves the RTP alone. */
export function withSetLike(design: Design, state: string, like: Partial<ReelSetConfig>): Design {
  const sets = setsOf(design, state);
  return withSets(design, state, [...sets, given({ ...like, id: freshId('SET', sets), weight: like.weight ?? 0 })]);
}

/** The state takes over the fields of its only set, so that the game is as it was. */
export function withoutSet(design: Design, state: string, set: number): Design {
  const sets = setsOf(design, state);
  if (sets.length > 1) return withSets(design, state, sets.toSpliced(set, 1));
  const [scope, only] = [{ state }, sets[0] as ReelSetConfig];
  // A set's rules hold in every state that inherits it, but a state's do not, so those states keep a copy of the set.
  const hasRules = [only.modifiers, only.cascade, only.symbols, only.multiplier].some((rule) => rule !== undefined);
  let next = withOwnSources(design, hasRules ? heirsOf(design, state, 'reelSets') : []);
  next = withFields(next, scope, { ...boardsOf(design, { state, set }), reelSets: undefined });
  if (only.modifiers !== undefined) next = withItems(next, scope, 'modifiers', only.modifiers ?? []);
  if (only.cascade) next = withFields(next, scope, { cascade: only.cascade });
  if (only.cascade === null) next = withCascading(next, scope, false);
  if (only.symbols !== undefined) next = withItems(next, scope, 'symbols', only.symbols ?? {});
  return only.multiplier === undefined ? next : withMultiplier(next, scope, only.multiplier ?? undefined);
}
