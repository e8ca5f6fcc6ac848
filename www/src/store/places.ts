import { signal } from '@preact/signals';
import { show, type ViewId } from './route';
import { chosenState } from './state';

const PLACES: [RegExp, ViewId][] = [
  [/^symbols/, 'symbols'],
  [/^gameRules\.\w+\.reels/, 'reels'],
  [/^gameRules/, 'paylines'],
  [/^(outcomeTables|frozenPools|poolConfig\.featureValue|$)/, 'outcomes'],
  [/^(bet|feature|scatter|pool|visual)Config/, 'rules'],
];

/** The view in which the value at an issue's path is edited. */
export const viewOf = (path: string): ViewId => PLACES.find(([pattern]) => pattern.test(path))?.[1] ?? 'json';

/** The path that the user has just asked to see. The table that holds it goes to its row. */
export const sought = signal<string | null>(null);

export function showPlace(path: string): void {
  if (path.startsWith('gameRules')) chosenState.value = path.startsWith('gameRules.FREE') ? 'FREE' : 'BASE';
  sought.value = path;
  show(viewOf(path));
}
