import type { ViewId } from './route';

const PLACES: [RegExp, ViewId][] = [
  [/^symbols/, 'symbols'],
  [/^gameRules\.\w+\.reels/, 'reels'],
  [/^gameRules/, 'paylines'],
  [/^(outcomeTables|frozenPools|poolConfig\.featureValue|$)/, 'outcomes'],
  [/^(bet|feature|scatter|pool|visual)Config/, 'rules'],
];

/** The view in which the value at an issue's path is edited. */
export const viewOf = (path: string): ViewId => PLACES.find(([pattern]) => pattern.test(path))?.[1] ?? 'json';
