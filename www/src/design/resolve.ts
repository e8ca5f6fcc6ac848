/** The engine on the page's own thread, for the cheap questions whose answers an editor needs at once. */

import { signal } from '@preact/signals';
import { type Design, type ResolvedState, type ResolvedStates, resolveStates } from 'slotmath';

export const isEngineHere = signal(false);

const NO_RULES = {};
const answers = new WeakMap<object, { formatVersion: unknown; states: ResolvedStates }>();

const pick = (states: ResolvedStates, state: string): ResolvedState | null =>
  state === 'BASE' || state === 'FREE' ? states[state] : (states.others[state] ?? null);

/** Where each rule of `state` is written. Null until the engine is loaded, and whoever asked is then drawn again. */
export function resolved({ formatVersion, gameRules }: Design, state: string): ResolvedState | null {
  const known = answers.get(gameRules ?? NO_RULES);
  if (known && known.formatVersion === formatVersion) return pick(known.states, state);
  try {
    const states = resolveStates(JSON.stringify({ formatVersion, gameRules }));
    answers.set(gameRules ?? NO_RULES, { formatVersion, states });
    return pick(states, state);
  } catch (error) {
    if (isEngineHere.value) throw error;
    return null;
  }
}
