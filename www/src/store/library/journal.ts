/**
 * Changes that IndexedDB has not confirmed. A page that is closing cannot wait for it, but can write to localStorage
 * at once. Whichever tab finds such a change stores it.
 */

import { type Area, keysOf, parseJson, readItem, writeItem } from '../../browser/storage';
import { type Change, FORMAT } from './format';

const PREFIX = 'slotmath.pending.';
/** When localStorage has no room, sessionStorage still outlasts a reload. */
const AREAS: Area[] = ['localStorage', 'sessionStorage'];

/** The change in an item of storage, if it is one. Those of a later format are left alone. */
export function parseChange(key: string, text: string | null): Change | null {
  const change = key.startsWith(PREFIX) ? (parseJson(text) as Change | null) : null;
  return change?.format === FORMAT && typeof change.content?.design === 'string' ? change : null;
}

export const readJournal = (): Change[] =>
  AREAS.flatMap((area) => keysOf(area).flatMap((key) => parseChange(key, readItem(area, key)) ?? []));

/** Removes a writer's changes up to and with `serial`. */
export function clearJournal(writer: string, serial: number, areas = AREAS): void {
  const stem = `${PREFIX}${writer}.`;
  for (const area of areas) {
    for (const key of keysOf(area)) {
      if (key.startsWith(stem) && Number(key.slice(stem.length)) <= serial) writeItem(area, key, null);
    }
  }
}

/** Returns whether the change will now outlast the tab. */
export function writeJournal(change: Change): boolean {
  const [key, text] = [`${PREFIX}${change.writer}.${change.serial}`, JSON.stringify(change)];
  const area = AREAS.find((candidate) => !writeItem(candidate, key, text));
  if (area) clearJournal(change.writer, change.serial - 1, area === 'localStorage' ? AREAS : [area]);
  return area === 'localStorage';
}
