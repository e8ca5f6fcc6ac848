/** Which view is in front. It lives in the address, so that a reload and the back button keep it. */

import { signal } from '@preact/signals';

export type ViewId =
  | 'symbols'
  | 'paylines'
  | 'reels'
  | 'modifiers'
  | 'outcomes'
  | 'rules'
  | 'modes'
  | 'json'
  | 'distribution'
  | 'pools'
  | 'play'
  | 'simulation'
  | 'bankroll'
  | 'compare'
  | 'export';

export const route = signal(location.hash.slice(1));

addEventListener('hashchange', () => {
  route.value = location.hash.slice(1);
});

export function show(view: ViewId): void {
  route.value = view;
  location.hash = view;
}
