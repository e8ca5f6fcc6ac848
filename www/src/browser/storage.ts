/** Browser storage that may be full or blocked: reads find nothing and writes say why they failed. */

import { effect, type Signal, signal } from '@preact/signals';

export type Area = 'localStorage' | 'sessionStorage';
export type StorageFault = 'full' | 'blocked';

export const faultOf = (error: unknown): StorageFault =>
  (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';

/** The value of stored JSON, or null if it is missing or damaged. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

export function readItem(area: Area, key: string): string | null {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

/** Stores `value`, or removes the item for `null`. Returns the fault, if there was one. */
export function writeItem(area: Area, key: string, value: string | null): StorageFault | null {
  try {
    if (value === null) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, value);
    return null;
  } catch (error) {
    return faultOf(error);
  }
}

export function keysOf(area: Area): string[] {
  try {
    return Object.keys(globalThis[area]);
  } catch {
    return [];
  }
}

/** A value that outlasts a reload of this tab, as far as storage allows. */
export function sessionValue<T>(name: string, fallback: T): Signal<T> {
  const key = `slotmath.${name}`;
  const value = signal<T>((parseJson(readItem('sessionStorage', key)) as T | null) ?? fallback);
  effect(() => {
    if (writeItem('sessionStorage', key, JSON.stringify(value.value))) writeItem('sessionStorage', key, null);
  });
  return value;
}

/** A choice that is remembered once the user makes it, and follows `fallback` until then. */
export function preference<T extends string>(name: string, choices: T[], fallback: T): Signal<T> {
  const key = `slotmath.${name}`;
  const stored = readItem('localStorage', key);
  const choice = signal(choices.find((item) => item === stored) ?? fallback);
  let written = choice.value;
  effect(() => {
    if (choice.value !== written) writeItem('localStorage', key, choice.value);
    written = choice.value;
  });
  return choice;
}
