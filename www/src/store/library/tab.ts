/** The one document that this tab shows: how its edits reach the library, and how other tabs' edits reach it. */

import { batch, computed, signal } from '@preact/signals';
import type { Design } from 'slotmath';
import { settleField } from '../../browser/focus';
import { faultOf, parseJson, readItem, writeItem } from '../../browser/storage';
import { designText, isSameData } from '../../design/text';
import { phrase } from '../../i18n';
import { designName, history, replace, source } from '../design';
import { isOvertaken, jsonDraft, loadJsonDraft } from '../json-draft';
import { notify } from '../notices';
import { readDocument, readEntries, readVersions } from './database';
import {
  type Change,
  type Content,
  type Entry,
  FORMAT,
  type NewVersion,
  type Origin,
  type Receipt,
  randomId,
  type Version,
} from './format';
import { enqueue, flush, inTurn, storageFault, unsaved } from './queue';
import { moveSetAside, setAside } from './set-aside';

/** Which document a tab shows. It is kept in sessionStorage for a reload. */
export interface Place {
  documentId: string;
  writer: string;
  /** The document's revision as this tab last read or wrote it. It is null until the document is stored. */
  base: string | null;
  origin: Origin;
}

const PLACE_KEY = 'slotmath.tab';

const place = signal<Place>({ documentId: randomId(), writer: randomId(), base: null, origin: { kind: 'example' } });
let serial = 0;
let newVersions: NewVersion[] = [];
/** The state of the editors when they were last saved or loaded. */
let saved = { edits: history.edits.peek(), json: jsonDraft.peek() };
/** The unapplied text that last came from another tab. */
let received: string | undefined;

/** All documents, the deleted ones too, and the versions of this one. The latest come first. */
export const entries = signal<Entry[]>([]);
export const versions = signal<Version[]>([]);
export const documentId = computed(() => place.value.documentId);
export const currentEntry = computed(() => entries.value.find(({ id }) => id === documentId.value));

const otherTabs = new BroadcastChannel('slotmath.library');
otherTabs.onmessage = () => void refresh();

export const lastPlace = (): Place | null => parseJson(readItem('sessionStorage', PLACE_KEY)) as Place | null;

function moveTo(next: Place): void {
  place.value = next;
  writeItem('sessionStorage', PLACE_KEY, JSON.stringify(next));
}

function markSaved(): void {
  saved = { edits: history.edits.peek(), json: jsonDraft.peek() };
}

export function isEdited(): boolean {
  const [edits, json] = [history.edits.value, jsonDraft.value];
  return edits !== saved.edits || json !== saved.json;
}

/** Whether a change holds what a tab at `at` shows. */
export const isShownAt = (at: Place, { writer, revision }: Change): boolean =>
  writer === at.writer || revision === at.base;

export const isShown = (change: Change): boolean => isShownAt(place.value, change);

const isAllStored = (): boolean => !isEdited() && !unsaved.value.some(isShown);

/** Whether the editors hold just what the library has as `entry`. */
export const isInStep = (entry: Entry): boolean => isAllStored() && entry.revision === place.value.base;

function startWriting(at: Omit<Place, 'writer'>): void {
  serial = 0;
  newVersions = [];
  markSaved();
  moveTo({ ...at, writer: randomId() });
}

/** Shows another document. What is typed in this one is saved first. */
export function showDocument(at: Omit<Place, 'writer'>, design: Design, json: Content['json'] = null): void {
  settleField();
  save();
  batch(() => {
    replace(design);
    loadJsonDraft(json);
    startWriting(at);
    versions.value = [];
  });
  if (at.base === null) addVersion('opened', '', design);
  void refresh();
}

export function showStored({ entry, content }: { entry: Entry; content: Content }): void {
  const at = { documentId: entry.id, base: entry.revision, origin: entry.origin };
  showDocument(at, JSON.parse(content.design), content.json);
}

export function showUnsaved({ documentId, revision, origin, content }: Change): void {
  showDocument({ documentId, base: revision, origin }, JSON.parse(content.design), content.json);
}

/** Adds a version to the next change. */
export function addVersion(reason: Version['reason'], name: string, design: Design): NewVersion {
  const version = { id: randomId(), name, reason, savedAt: Date.now(), design: designText(design) };
  newVersions = [...newVersions, version];
  return version;
}

/** Sends the document to the library, edited or not. */
export function store(): void {
  const { documentId, writer, base, origin } = place.peek();
  const text = jsonDraft.peek();
  serial++;
  markSaved();
  enqueue({
    format: FORMAT,
    writer,
    serial,
    revision: `${writer}.${serial}`,
    documentId,
    base,
    savedAt: Date.now(),
    name: designName.peek(),
    origin,
    content: { design: source.peek(), json: text === null ? null : { text, isOvertaken: isOvertaken.peek() } },
    versions: newVersions,
  });
  void storeUnsaved();
}

export function save(): void {
  if (isEdited()) store();
}

export function tellOfFork(): void {
  notify({
    title: phrase('This tab now edits a copy.'),
    warnings: [
      phrase('Another tab changed the design at the same time. Both are in the library, each with its edits.'),
    ],
  });
}

function onStored(change: Change, { documentId, revision }: Receipt): void {
  const at = place.peek();
  // Once this tab has edited on top of another writer's change, only its own changes say where it is.
  if (change.writer !== at.writer && (change.revision !== at.base || serial > 0)) return;
  newVersions = newVersions.filter(({ id }) => !change.versions.some((version) => version.id === id));
  if (documentId !== at.documentId) {
    moveSetAside(at.documentId, documentId);
    tellOfFork();
  }
  moveTo({ ...at, documentId, base: revision });
}

export async function storeUnsaved(): Promise<void> {
  await inTurn(() => flush(onStored));
  await announce();
}

/** Has every tab read the library again. */
export function announce(): Promise<void> {
  otherTabs.postMessage(null);
  return refresh();
}

/** Sets aside the unapplied text that another tab's `content` would end. */
function keepReplacedText({ design, json }: Content): void {
  const text = jsonDraft.peek();
  if (text === null || text === json?.text) return;
  // Nothing is lost if the other tab only types on in its own text, or has applied this one.
  if (json ? text === received : isSameData(parseJson(text), JSON.parse(design))) return;
  notify({
    title: phrase('Another tab changed or discarded the unapplied JSON text.'),
    warnings: [phrase('The text that this tab had is set aside in the JSON view.')],
    actions: setAside(documentId.peek()),
  });
}

/** Takes over another tab's edits, as a step that can be undone. Edits made here meanwhile will fork instead. */
async function catchUp(): Promise<void> {
  const [at, entry] = [place.peek(), currentEntry.peek()];
  if (!entry || entry.revision === at.base) return;
  const stored = await readDocument(entry.id);
  if (!stored || place.peek() !== at || !isAllStored()) return;
  keepReplacedText(stored.content);
  if (stored.content.json?.text !== jsonDraft.peek()) received = stored.content.json?.text;
  batch(() => {
    if (stored.content.design !== source.peek()) history.push(JSON.parse(stored.content.design));
    loadJsonDraft(stored.content.json);
    startWriting({ ...at, base: stored.entry.revision });
  });
}

export const refresh = (): Promise<void> =>
  inTurn(async () => {
    try {
      const id = documentId.peek();
      const [all, own] = await Promise.all([readEntries(), readVersions(id)]);
      batch(() => {
        entries.value = all;
        if (id === documentId.peek()) versions.value = own;
        if (unsaved.peek().length === 0) storageFault.value = null;
      });
      await catchUp();
    } catch (error) {
      storageFault.value = faultOf(error);
    }
  });
