/** The changes that wait to be stored, and the order in which this tab uses the database. */

import { signal } from '@preact/signals';
import { faultOf, type StorageFault } from '../../browser/storage';
import { commit } from './database';
import type { Change, Receipt } from './format';
import { clearJournal, writeJournal } from './journal';

/** The latest change of each writer that is not in the database, the oldest first. One that fails stays here. */
export const unsaved = signal<Change[]>([]);
export const storageFault = signal<StorageFault | null>(null);

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs `work` after all that was asked before it, so that no read overtakes a write. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

export function enqueue(change: Change): void {
  const all = unsaved.peek();
  if (all.some(({ writer, serial }) => writer === change.writer && serial > change.serial)) return;
  const others = all.filter(({ writer }) => writer !== change.writer);
  unsaved.value = [...others, change].sort((a, b) => a.savedAt - b.savedAt);
}

/** Puts all that waits in the journal, and returns the changes that would still end with the tab. */
export const journalUnsaved = (): Change[] =>
  unsaved.peek().filter((change) => !change.isDraft && !writeJournal(change));

/** Tries to store all that waits. */
export async function flush(onStored: (change: Change, receipt: Receipt) => void): Promise<void> {
  const changes = unsaved.peek();
  if (changes.length === 0) return;
  let fault: StorageFault | null = null;
  for (const change of changes) {
    try {
      const receipt = await commit(change);
      clearJournal(change.writer, change.serial);
      onStored(change, receipt);
      unsaved.value = unsaved.peek().filter((other) => other !== change);
    } catch (error) {
      fault = faultOf(error);
      // Full storage may still have room for a smaller design.
      if (fault === 'blocked') break;
    }
  }
  storageFault.value = fault;
  if (fault) journalUnsaved();
}
