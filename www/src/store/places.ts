import { signal } from '@preact/signals';
import { chooseMode } from './mode';
import { show, type ViewId } from './route';
import { chosenFeature, chosenModifierSet, chosenPaytable, chosenSet, chosenState } from './state';

const PLACES: [RegExp, ViewId][] = [
  [/^symbols/, 'symbols'],
  [/^gameRules\.[^.]+\.(reelSets\[\d+\]\.)?(symbols|mixedPays)/, 'symbols'],
  [/^gameRules\.[^.]+\.(reelSets\[\d+\]\.)?(modifiers|multiplier|cascade)/, 'modifiers'],
  [/^gameRules\.[^.]+\.(reels|stopWeights|cellWeights|reelSets)/, 'reels'],
  [/^gameRules\.[^.]+\.(maxSpins|maxRetriggers|triggers|extends)/, 'rules'],
  [/^features/, 'rules'],
  [/^(betModes|featureConfig\.buyCost)/, 'modes'],
  // What is said of a state as a whole, such as its RTP, is put right where its boards are dealt.
  [/^gameRules\.[^.]+$/, 'reels'],
  [/^gameRules/, 'paylines'],
  [/^(outcomeTables|roundTables|frozenPools|poolConfig\.featureValue|$)/, 'outcomes'],
  [/^(bet|feature|scatter|pool|visual)Config/, 'rules'],
];

/** The view in which the value at an issue's path is edited. */
export const viewOf = (path: string): ViewId => PLACES.find(([pattern]) => pattern.test(path))?.[1] ?? 'json';

/** The path that the user has just asked to see. The table that holds it goes to its row. */
export const sought = signal<string | null>(null);

export function showPlace(path: string): void {
  const view = viewOf(path);
  const [, state, index] = /^gameRules\.([^.]+)(?:\.reelSets\[(\d+)\])?/.exec(path) ?? [];
  const set = index === undefined ? undefined : Number(index);
  if (state) chosenState.value = state;
  if (view === 'rules') chosenFeature.value = /^features\.([^.[]+)/.exec(path)?.[1] ?? null;
  if (view === 'reels') chosenSet.value = set;
  if (view === 'modifiers') chosenModifierSet.value = set;
  if (view === 'symbols') chosenPaytable.value = state ? { state, set } : null;
  const mode = /^roundTables\.([^.[]+)/.exec(path)?.[1];
  if (mode) chooseMode(mode);
  sought.value = path;
  show(view);
}
