/** Finds the document that a tab starts on, and from then on saves it. */

import { effect } from '@preact/signals';
import { settleField } from '../../browser/focus';
import { FIRST_EXAMPLE } from '../../design/first-example';
import { opened, source } from '../design';
import { loadJsonDraft } from '../json-draft';
import { isInFile } from './actions';
import { readDocument, readEntries, readReceipt } from './database';
import { forgetOldTab, parseDraft, readDrafts, readOldTab } from './drafts';
import { type Change, randomId } from './format';
import { parseChange, readJournal } from './journal';
import { enqueue, flush, inTurn, journalUnsaved, storageFault, unsaved } from './queue';
import {
  addVersion,
  isEdited,
  isShownAt,
  lastPlace,
  type Place,
  save,
  showDocument,
  showStored,
  showUnsaved,
  store,
  storeUnsaved,
  tellOfFork,
} from './tab';

/** A save waits for a pause in the edits, so that it holds up no drag, but not for ever. */
const [PAUSE_MS, MOST_WAIT_MS] = [250, 3000];

/** A library that cannot be read counts as empty here. The first refresh reports the fault. */
const orNothing = <T>(reading: Promise<T>): Promise<T | null> => reading.catch(() => null);

/** Shows what the tab showed before its reload, and returns whether that was found. */
async function resume(at: Place): Promise<boolean> {
  const change = unsaved.peek().findLast((waiting) => isShownAt(at, waiting));
  if (change) {
    showUnsaved(change);
    return true;
  }
  const id = (await orNothing(readReceipt(at.writer)))?.documentId ?? at.documentId;
  const stored = await orNothing(readDocument(id));
  if (stored) showStored(stored);
  // An example that is not edited yet is in no library.
  else if (at.base === null) showDocument(at, opened.peek());
  else return false;
  if (id !== at.documentId) tellOfFork();
  return true;
}

async function showLatest(): Promise<void> {
  const entry = (await orNothing(readEntries()))?.find(({ deletedAt }) => !deletedAt);
  const stored = entry && (await orNothing(readDocument(entry.id)));
  const change = unsaved.peek().at(-1);
  if (change && change.savedAt >= (entry?.savedAt ?? 0)) showUnsaved(change);
  else if (stored) showStored(stored);
  else showDocument({ documentId: randomId(), base: null, origin: { kind: 'example' } }, FIRST_EXAMPLE);
}

const placeOf = ({ documentId, writer, revision, origin }: Change): Place => ({
  documentId,
  writer,
  base: revision,
  origin,
});

async function restore(): Promise<void> {
  const old = readOldTab();
  for (const change of [...readDrafts(), ...readJournal(), ...(old.draft ? [old.draft] : [])]) enqueue(change);
  await inTurn(() => flush(() => {}));
  const at = lastPlace() ?? (old.draft && placeOf(old.draft));
  const reference = opened.peek();
  if (at && (await resume(at))) opened.value = reference;
  else await showLatest();

  if (old.json !== null) loadJsonDraft({ text: old.json, isOvertaken: old.jsonBase !== source.peek() });
  if (old.kept) addVersion('kept', '', old.kept);
  if (old.json !== null || old.kept || (old.draft && storageFault.peek())) store();
  forgetOldTab();
  // Tabs that show a document which was just stored from the journal catch up now.
  void storeUnsaved();
}

function saveAfterEdits(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let due: number | undefined;
  const saveNow = () => {
    due = undefined;
    save();
  };
  effect(() => {
    if (!isEdited()) return;
    due ??= performance.now() + MOST_WAIT_MS;
    clearTimeout(timer);
    timer = setTimeout(saveNow, Math.min(PAUSE_MS, due - performance.now()));
  });
}

/** Returns the changes that would be lost if the tab closed now. */
function saveToJournal(): Change[] {
  save();
  return journalUnsaved();
}

/** Stores what other tabs leave in localStorage: the journal of one that closes, or a draft of the first release. */
function onStorage({ key, newValue }: StorageEvent): void {
  const change = key && (parseDraft(key, newValue) ?? parseChange(key, newValue));
  if (!change) return;
  enqueue(change);
  void storeUnsaved();
}

export async function startLibrary(): Promise<void> {
  addEventListener('storage', onStorage);
  await restore();
  saveAfterEdits();
  addEventListener('blur', save);
  addEventListener('pagehide', () => {
    settleField();
    saveToJournal();
  });
  addEventListener('visibilitychange', () => (document.hidden ? saveToJournal() : storeUnsaved()));
  addEventListener('beforeunload', (event) => {
    settleField();
    if (!saveToJournal().every(isInFile)) event.preventDefault();
  });
}
