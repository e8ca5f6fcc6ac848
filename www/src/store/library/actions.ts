/** What the user can do with the library's documents and versions. */

import type { Design } from 'slotmath';
import { settleField } from '../../browser/focus';
import { nameOf } from '../../design/read';
import { Refusal } from '../../engine/failure';
import { phrase, t } from '../../i18n';
import { design, edit, openedAt } from '../design';
import { setJsonDraft } from '../json-draft';
import { notify, notifyFailure } from '../notices';
import { erase, readContent, readDocument, setDeleted, updateVersion } from './database';
import { type Change, type NewVersion, type Origin, randomId, type Version } from './format';
import { inTurn, unsaved } from './queue';
import { addVersion, announce, documentId, isShown, save, showDocument, showStored, store, storeUnsaved } from './tab';

const gone = () => new Refusal('MISSING', phrase('It is no longer in the library.'));

/** Runs a job on the library and tells the other tabs. Returns null if it failed, which the user is told. */
async function attempt<T>(job: () => Promise<T>): Promise<T | null> {
  try {
    return await inTurn(job);
  } catch (error) {
    notifyFailure(phrase('That did not work. Your design is unchanged.'), error);
    return null;
  } finally {
    void announce();
  }
}

/** Starts a new document. An example or a blank design joins the library with its first edit. */
export function createDocument(first: Design, origin: Origin, jsonText: string | null = null): void {
  showDocument({ documentId: randomId(), base: null, origin }, first);
  setJsonDraft(jsonText);
  if (origin.kind !== 'example' && origin.kind !== 'new') store();
}

export async function openDocument(id: string): Promise<void> {
  const step = openedAt.peek();
  await attempt(async () => {
    const stored = await readDocument(id);
    if (!stored) throw gone();
    if (step === openedAt.peek() && id !== documentId.peek()) showStored(stored);
  });
}

/** The design of a document or of a version. */
export const readDesign = (id: string): Promise<Design | null> =>
  attempt(async () => {
    const content = await readContent(id);
    if (!content) throw gone();
    return JSON.parse(content.design) as Design;
  });

export async function duplicateDocument(id: string): Promise<void> {
  save();
  const original = await readDesign(id);
  if (!original) return;
  const name = t('Copy of {0}', nameOf(original) || t('Untitled'));
  createDocument({ ...original, meta: { ...original.meta, name } }, { kind: 'copy' });
}

export function deleteDocument(id: string): void {
  // An edit brings a deleted document back, so none may be left waiting.
  save();
  void attempt(() => setDeleted(id, Date.now()));
}

export const undeleteDocument = (id: string): void => void attempt(() => setDeleted(id, undefined));

export const eraseDocument = (id: string): void => void attempt(() => erase(id)).then(storeUnsaved);

export function keepVersion(name: string): NewVersion {
  settleField();
  const version = addVersion('kept', name, design.peek());
  store();
  return version;
}

export const renameVersion = (id: string, name: string): void => void attempt(() => updateVersion(id, { name }));

/** Makes a version the design, as an edit. What it replaces stays as a version. */
export async function restoreVersion({ id }: Version): Promise<void> {
  const step = openedAt.peek();
  const restored = await readDesign(id);
  if (!restored || step !== openedAt.peek()) return;
  addVersion('restore', '', design.peek());
  edit(() => restored);
  store();
  notify({ title: phrase('Restored. The design as it was is kept as a version.') });
}

const revisionsInFiles = new Set<string>();

/** Notes that the user has the document as a file, so that closing the tab needs no question. */
export function markInFile(): void {
  save();
  for (const { revision } of unsaved.peek().filter(isShown)) revisionsInFiles.add(revision);
}

export const isInFile = ({ revision }: Change): boolean => revisionsInFiles.has(revision);
