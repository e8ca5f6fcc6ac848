/** The stops, pays and rules in which two designs differ. */

import { diffArrays } from 'diff';
import type { Design } from 'slotmath';
import { type Path, pathText } from './path';
import { everyState } from './read';
import { fieldOf, placeOf, type Scope, scopesOf, setsOf } from './scope';
import type { StopEdit } from './strips';
import { isObject, isSameData } from './text';

export interface FieldEdit {
  /** In B, or in A if B has no such field. */
  path: Path;
  from: unknown;
  to: unknown;
  /** The items of the list at `path` are in another order, and `from` and `to` are their ids. */
  isOrder?: boolean;
}

/** The place of an item in each of two lists. One that was added or removed has only one. */
type Pair = [a: number | undefined, b: number | undefined];

/** The search takes the square of this many steps. Lists that differ in more are compared place by place. */
const MOST_EDITS = 1000;

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

/** The items that differ, as few as can be, so that one insertion does not shift all that follows it. */
function differing(a: string[], b: string[]): Pair[] {
  const inPlace = upTo(Math.max(a.length, b.length))
    .filter((i) => a[i] !== b[i])
    .map((i): Pair => [i < a.length ? i : undefined, i < b.length ? i : undefined]);
  const runs = diffArrays(a, b, { maxEditLength: MOST_EDITS });
  if (!runs) return inPlace;
  const pairs: Pair[] = [];
  let [inA, inB, removed, added] = [0, 0, 0, 0];
  for (const run of [...runs, { count: 0, added: false, removed: false }]) {
    if (run.removed) removed += run.count;
    else if (run.added) added += run.count;
    else {
      for (const i of upTo(Math.max(removed, added)))
        pairs.push([i < removed ? inA + i : undefined, i < added ? inB + i : undefined]);
      [inA, inB, removed, added] = [inA + removed + run.count, inB + added + run.count, 0, 0];
    }
  }
  return pairs.length < inPlace.length ? pairs : inPlace;
}

function reelEdits(a: Design, inA: Scope, b: Design, inB: Scope): StopEdit[] {
  const weightsOf = (design: Design, scope: Scope) =>
    scope.isRefill ? undefined : fieldOf(design, scope, 'stopWeights');
  const isWeighted = weightsOf(a, inA) ?? weightsOf(b, inB);
  const stopsOf = (design: Design, scope: Scope) => {
    const weights = weightsOf(design, scope);
    return (fieldOf(design, scope, 'reels') ?? []).map((strip, reel) =>
      strip.map((id, stop) => ({ id, weight: isWeighted && (weights?.[reel]?.[stop] ?? 1) })),
    );
  };
  const [before, after] = [stopsOf(a, inA), stopsOf(b, inB)];
  const { state, isRefill } = inB;
  const reelSetId = setsOf(b, state)[inB.set ?? -1]?.id;
  return upTo(Math.max(before.length, after.length)).flatMap((reel) => {
    const [old = [], now = []] = [before[reel], after[reel]];
    return differing(old.map(asText), now.map(asText)).map(([i, j]) => {
      const [from, to] = [old[i ?? -1], now[j ?? -1]];
      return { state, reelSetId, isRefill, reel, stop: i ?? j ?? 0, from, to };
    });
  });
}

/** Strips are compared as they are played, so a copy of inherited strips differs only where it was changed. */
function stopEdits(a: Design, b: Design): StopEdit[] {
  const seen = new Set<string>();
  const states = everyState(b).filter((state) => everyState(a).includes(state));
  return scopesOf(b, states).flatMap(({ state, set: own }) => {
    const id = setsOf(b, state)[own ?? -1]?.id;
    const set = own === undefined ? undefined : setsOf(a, state).findIndex((other) => other.id === id);
    if (set === -1) return [];
    return [false, true].flatMap((isRefill) => {
      const inA = { state, set, isRefill };
      const inB = { state, set: own, isRefill };
      const places = (['reels', 'stopWeights'] as const).flatMap((key) => [placeOf(a, inA, key), placeOf(b, inB, key)]);
      const key = places.map((place) => pathText(place ?? [])).join();
      if (seen.has(key)) return [];
      seen.add(key);
      return reelEdits(a, inA, b, inB);
    });
  });
}

const asText = (value: unknown) => JSON.stringify(value);

function idsOf(list: unknown[]): string[] | undefined {
  const ids = list.flatMap((item) => (isObject(item) && typeof item.id === 'string' ? item.id : []));
  return new Set(ids).size === list.length ? ids : undefined;
}

/** Names and comments change no result. Stops, and the odds of outcomes, have tables of their own. */
function isPassedOver(path: Path, key: string, value: unknown): boolean {
  if (path.length === 0) return key === 'meta' || key === '$schema' || key.startsWith('_');
  if (path[0] === 'gameRules' && (key === 'reels' || key === 'stopWeights') && Array.isArray(value)) {
    // A modifier's `reels` lists reel numbers.
    return value.every(Array.isArray);
  }
  // A key of a map by symbol id may start as a comment does, but holds no text.
  return (key.startsWith('_') && typeof value !== 'number') || (path[0] === 'outcomeTables' && key === 'weight');
}

function listEdits(path: Path, a: unknown[], b: unknown[]): FieldEdit[] {
  const [old, now] = [idsOf(a), idsOf(b)];
  const edit = ([i, j]: Pair): FieldEdit[] =>
    i === undefined || j === undefined
      ? [{ path: [...path, j ?? i ?? 0], from: a[i ?? -1], to: b[j ?? -1] }]
      : editsAt([...path, j], a[i], b[j]);
  if (!old || !now) return differing(a.map(asText), b.map(asText)).flatMap(edit);
  const place = (ids: string[], id: string) => (ids.includes(id) ? ids.indexOf(id) : undefined);
  const edits = [...new Set([...now, ...old])].flatMap((id) => edit([place(old, id), place(now, id)]));
  const [from, to] = [old.filter((id) => now.includes(id)), now.filter((id) => old.includes(id))];
  return isSameData(from, to) ? edits : [...edits, { path, from, to, isOrder: true }];
}

function editsAt(path: Path, from: unknown, to: unknown): FieldEdit[] {
  if (isSameData(from, to)) return [];
  const isNested = (list: unknown[]) => list.some((item) => typeof item === 'object');
  if (Array.isArray(from) && Array.isArray(to) && (isNested(from) || isNested(to))) return listEdits(path, from, to);
  const [a, b] = [from === undefined ? {} : from, to === undefined ? {} : to];
  if (!isObject(a) || !isObject(b)) return [{ path, from, to }];
  const keys = [...new Set([...Object.keys(b), ...Object.keys(a)])];
  // An empty object can be a rule, as `cascade: {}` is.
  if (keys.length === 0) return [{ path, from, to }];
  // A state that only one design has is in no table of stops, so its strips are listed here.
  const isLoneState = path.length === 2 && path[0] === 'gameRules' && !['BASE', 'FREE'].includes(String(path[1]));
  if (isLoneState && (from === undefined || to === undefined)) return [{ path, from, to }];
  return keys
    .filter((key) => !isPassedOver(path, key, b[key] ?? a[key]))
    .flatMap((key) => editsAt([...path, key], a[key], b[key]));
}

const isPay = ({ path }: FieldEdit) => path.includes('payouts') || path.includes('mixedPays');

export function differences(a: Design, b: Design) {
  // Frozen pools run to megabytes, and their fingerprint stands for them.
  const brief = ({ frozenPools, ...rest }: Design) => ({ ...rest, frozenPools: frozenPools?.fingerprint });
  const fields = editsAt([], brief(a), brief(b));
  return { stops: stopEdits(a, b), pays: fields.filter(isPay), rules: fields.filter((edit) => !isPay(edit)) };
}
