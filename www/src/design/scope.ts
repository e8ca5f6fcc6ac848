/** The rules of a state or of one of its reel sets: where each is written, and how to change it there alone. */

import type { Design, ReelSetConfig, StateRules } from 'slotmath';
import { getIn, type Path, setIn } from './path';
import { everyState, hasFreeSpins, isReelGame, ownerOf, ruleOf, SOURCES, sizeOf } from './read';
import { resolved } from './resolve';
import { isSameData } from './text';
import { readyForFeatures } from './version';

export interface Scope {
  state: string;
  /** The index of one of the state's reel sets. */
  set?: number;
  /** Its strips and cell weights are those that refill the cascade of that state or set. */
  isRefill?: boolean;
}

export type RuleKey = keyof StateRules;

const NO_SETS: ReelSetConfig[] = [];

export const setsOf = (design: Design, state: string): ReelSetConfig[] => ruleOf(design, state, 'reelSets') ?? NO_SETS;

/** Each state, followed by its reel sets. */
export const scopesOf = (design: Design, states = everyState(design)): Scope[] =>
  states.flatMap((state) => [{ state }, ...setsOf(design, state).map((_, set) => ({ state, set }))]);

/** Where the scope's own fields are. A set may be written in a state that its own inherits from. */
export const homeOf = (design: Design, { state, set }: Scope): Path =>
  set === undefined
    ? ['gameRules', state]
    : ['gameRules', ownerOf(design, state, 'reelSets') ?? state, 'reelSets', set];

/** Where the field that the scope plays by is written. */
export function placeOf(design: Design, scope: Scope, key: RuleKey): Path | undefined {
  if (scope.isRefill) {
    const cascade = placeOf(design, { ...scope, isRefill: false }, 'cascade');
    return cascade && [...cascade, 'refill', key];
  }
  const own = [...homeOf(design, scope), key];
  if (getIn(design, own) != null) return own;
  if (scope.set !== undefined && !resolved(design, scope.state)?.keptBySets[scope.set]?.includes(key)) return undefined;
  const owner = ownerOf(design, scope.state, key);
  return owner === undefined ? undefined : ['gameRules', owner, key];
}

export function fieldOf<Key extends RuleKey>(design: Design, scope: Scope, key: Key) {
  const place = placeOf(design, scope, key);
  return (place && getIn(design, place)) as NonNullable<StateRules[Key]> | undefined;
}

const sourceOf = (design: Design, scope: Scope): StateRules =>
  Object.fromEntries(SOURCES.map((key) => [key, fieldOf(design, scope, key)]));

const entriesOf = (fields: StateRules) => Object.entries(fields) as [RuleKey, unknown][];

const writeAll = (design: Design, scope: Scope, fields: StateRules): Design =>
  entriesOf(fields).reduce((now, [key, value]) => write(now, scope, key, value), design);

/** A state gets its own copy of inherited reel sets before one of them changes. */
function write(design: Design, scope: Scope, key: RuleKey, value: unknown): Design {
  const { state, set } = scope;
  const isBorrowed = set !== undefined && ownerOf(design, state, 'reelSets') !== state;
  const owned = isBorrowed ? writeAll(design, { state }, sourceOf(design, { state })) : design;
  const based = setIn(owned, ['gameRules', 'BASE', 'grid'], sizeOf(owned, 'BASE'));
  const next = setIn(based, [...homeOf(based, scope), key], value);
  // Without the short form or a table, an empty FREE may be all that says that the game has this state.
  const isImplied = hasFreeSpins(design) || !isReelGame(design) || !design.gameRules?.FREE;
  return isImplied && isSameData(next.gameRules?.FREE, {}) ? setIn(next, ['gameRules', 'FREE'], undefined) : next;
}

/**
 * Makes the scope play by `fields`, and writes only those that it would not inherit. To write one source of boards
 * hides the other inherited ones, so those are then copied.
 */
export function withFields(design: Design, scope: Scope, fields: StateRules): Design {
  if (scope.isRefill) {
    const [owner, { reels, cellWeights }] = [{ ...scope, isRefill: false }, fields];
    const refill = reels ? { reels } : { cellWeights };
    return withFields(design, owner, { cascade: { ...fieldOf(design, owner, 'cascade'), refill } });
  }
  const isSource = SOURCES.some((key) => key in fields);
  const wanted = isSource ? { ...sourceOf(design, scope), ...fields } : fields;
  const differs = (now: Design, [key, value]: [RuleKey, unknown]) => !isSameData(fieldOf(now, scope, key), value);
  const settle = (from: Design) =>
    entriesOf(wanted).reduce((now, entry) => (differs(now, entry) ? write(now, scope, ...entry) : now), from);
  const next = settle(settle(design));
  return isSource && entriesOf(wanted).some((entry) => differs(next, entry)) ? writeAll(next, scope, wanted) : next;
}

/** Where a scope has a field from. */
export type Origin = 'inherited' | 'own' | 'none';

export function originOf(design: Design, scope: Scope, key: RuleKey): Origin {
  const written = getIn(design, [...homeOf(design, scope), key]);
  return written != null ? 'own' : written === null && design.formatVersion === 2 ? 'none' : 'inherited';
}

/** What the scope would play by if it did not give the field. */
export const inheritedBy = <Key extends RuleKey>(design: Design, scope: Scope, key: Key) =>
  fieldOf(setIn(design, [...homeOf(design, scope), key], undefined), scope, key);

export function withOrigin(design: Design, scope: Scope, key: RuleKey, origin: Origin): Design {
  if (origin === 'none') return write(readyForFeatures(design), scope, key, null);
  return write(design, scope, key, origin === 'own' ? inheritedBy(design, scope, key) : undefined);
}

/** Gives the scope a copy of the strips or cell weights that it inherits. The game is as it was. */
export function withOwnSource(design: Design, scope: Scope): Design {
  const isBorrowed = scope.set !== undefined && ownerOf(design, scope.state, 'reelSets') !== scope.state;
  const isOwn =
    !isBorrowed && (['reels', 'cellWeights'] as const).some((key) => originOf(design, scope, key) === 'own');
  return isOwn ? design : writeAll(design, scope, sourceOf(design, scope));
}

export const withoutOwnSource = (design: Design, scope: Scope): Design =>
  writeAll(design, scope, Object.fromEntries(SOURCES.map((key) => [key, undefined])));

/** Sets a list or a map. An empty one is left out, unless it must hide an inherited one. */
export function withItems<Key extends 'modifiers' | 'mixedPays' | 'symbols'>(
  design: Design,
  scope: Scope,
  key: Key,
  items: NonNullable<StateRules[Key]>,
): Design {
  const isNeeded = Object.keys(items).length > 0 || inheritedBy(design, scope, key) !== undefined;
  return write(design, scope, key, isNeeded ? items : undefined);
}

const FEATURE_MULTIPLIER = ['featureConfig', 'multiplier'];

/** The free spins' multiplier has a short form, which version 1 can read. It holds a number only. */
export function multiplierPlace(design: Design, scope: Scope): Path {
  const isShort = scope.state === 'FREE' && scope.set === undefined && !placeOf(design, scope, 'multiplier');
  return isShort ? FEATURE_MULTIPLIER : [...homeOf(design, scope), 'multiplier'];
}

export function withMultiplier(design: Design, scope: Scope, multiplier: StateRules['multiplier']): Design {
  if (scope.state !== 'FREE' || scope.set !== undefined) return write(design, scope, 'multiplier', multiplier);
  const isShort = typeof multiplier === 'number' && !design.gameRules?.BASE.triggers;
  const [short, long] = isShort ? [multiplier, undefined] : [undefined, multiplier];
  const next = setIn(design, FEATURE_MULTIPLIER, short);
  return long || placeOf(next, scope, 'multiplier') ? write(next, scope, 'multiplier', long) : next;
}
