/** The library in IndexedDB. Each function is one transaction, so tabs never see half of a change. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type Change, type Content, type Entry, FORMAT, type Receipt, type Rtp, type Version } from './format';

interface Schema extends DBSchema {
  documents: { key: string; value: Entry };
  versions: { key: string; value: Version; indexes: { documentId: string } };
  /** By the id of a document or of a version. */
  contents: { key: string; value: Content };
  receipts: { key: string; value: Receipt };
}

const STORES = ['documents', 'versions', 'contents', 'receipts'] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** A browser may leave a request to open unanswered, and the page must still start. */
const OPEN_WAIT_MS = 10_000;
const VERSION_EVERY_MS = 10 * 60_000;

let connection: Promise<IDBPDatabase<Schema>> | null = null;

function forget(): void {
  connection = null;
}

function open(): Promise<IDBPDatabase<Schema>> {
  const opening = openDB<Schema>('slotmath', FORMAT, {
    upgrade(database) {
      database.createObjectStore('documents', { keyPath: 'id' });
      database.createObjectStore('versions', { keyPath: 'id' }).createIndex('documentId', 'documentId');
      database.createObjectStore('contents');
      database.createObjectStore('receipts', { keyPath: 'writer' });
    },
    // A later designer in another tab wants to upgrade the database.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  // After the wait every use fails at once, until the browser does answer.
  opening.then((database) => {
    connection = Promise.resolve(database);
  }, forget);
  return new Promise((resolve, reject) => {
    opening.then(resolve, reject);
    setTimeout(() => reject(new Error('IndexedDB does not answer.')), OPEN_WAIT_MS);
  });
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= open();
  return connection;
}

async function write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await connect()).transaction(STORES, 'readwrite');
  const working = work(transaction).catch((error) => {
    try {
      transaction.abort();
    } catch {
      // A failed request has aborted it already.
    }
    throw error;
  });
  const [result, end] = await Promise.allSettled([working, transaction.done]);
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (end.status === 'rejected') throw end.reason;
  return result.value;
}

async function addVersion(transaction: Transaction, version: Version, design: string): Promise<void> {
  if (await transaction.objectStore('versions').getKey(version.id)) return;
  await transaction.objectStore('versions').put(version);
  await transaction.objectStore('contents').put({ design, json: null }, version.id);
}

/** Whether the design that `change` replaces is to stay as a version: it is another writer's, or time has passed. */
const isVersionDue = (old: Entry, change: Change): boolean =>
  old.writer !== change.writer || change.isDraft === true || change.savedAt - old.versionedAt > VERSION_EVERY_MS;

/** Makes `change` the content of the document `id`, which so far is `old`. */
async function putDocument(transaction: Transaction, id: string, change: Change, old?: Entry, oldDesign?: string) {
  const { name, savedAt, revision, writer, content, versions } = change;
  const isKept = (text: string) => versions.some(({ design }) => design === text);
  const isSameDesign = oldDesign === content.design;
  let versionedAt = old && versions.length === 0 ? old.versionedAt : savedAt;
  if (old && oldDesign && !old.isVersioned && !isSameDesign && !isKept(oldDesign) && isVersionDue(old, change)) {
    const version = { id: `${id}@${old.revision}`, documentId: id, name: '', savedAt: old.savedAt, rtp: old.rtp };
    await addVersion(transaction, { ...version, reason: 'auto' }, oldDesign);
    versionedAt = savedAt;
  }
  await transaction.objectStore('contents').put(content, id);
  await transaction.objectStore('documents').put({
    id,
    name,
    origin: old?.origin ?? change.origin,
    createdAt: old?.createdAt ?? savedAt,
    savedAt,
    rtp: isSameDesign ? old?.rtp : undefined,
    revision,
    writer,
    versionedAt,
    isVersioned: isKept(content.design) || (isSameDesign && old?.isVersioned === true),
  });
}

/** Stores a change. If another writer has changed the document meanwhile, the change becomes a new document. */
export const commit = (change: Change): Promise<Receipt> =>
  write(async (transaction) => {
    const { writer, serial, content } = change;
    const last = await transaction.objectStore('receipts').get(writer);
    if (last && (last.serial > serial || last.change === change.revision)) return last;

    let documentId = last?.documentId ?? change.documentId;
    let { revision } = change;
    const old = await transaction.objectStore('documents').get(documentId);
    const held = await transaction.objectStore('contents').get(documentId);
    if (old && !old.deletedAt && held?.design === content.design && held.json?.text === content.json?.text) {
      revision = old.revision;
      if (change.versions.some(({ design }) => design === content.design))
        await transaction.objectStore('documents').put({ ...old, isVersioned: true });
    } else if (old && old.revision !== (last?.revision ?? change.base)) {
      documentId = `fork-${revision}`;
      await putDocument(transaction, documentId, { ...change, origin: { kind: 'fork' } });
    } else {
      await putDocument(transaction, documentId, change, old, held?.design);
    }
    for (const { design, ...version } of change.versions)
      await addVersion(transaction, { ...version, documentId }, design);

    const receipt = { writer, serial, change: change.revision, documentId, revision };
    await transaction.objectStore('receipts').put(receipt);
    return receipt;
  });

export async function readDocument(id: string): Promise<{ entry: Entry; content: Content } | null> {
  const transaction = (await connect()).transaction(['documents', 'contents']);
  const [entry, content] = await Promise.all([
    transaction.objectStore('documents').get(id),
    transaction.objectStore('contents').get(id),
    transaction.done,
  ]);
  return entry && content ? { entry, content } : null;
}

const latestFirst = <T extends { savedAt: number }>(list: T[]): T[] => list.sort((a, b) => b.savedAt - a.savedAt);

export const readEntries = async (): Promise<Entry[]> => latestFirst(await (await connect()).getAll('documents'));

export const readVersions = async (documentId: string): Promise<Version[]> =>
  latestFirst(await (await connect()).getAllFromIndex('versions', 'documentId', documentId));

/** The content of a document or of a version. */
export const readContent = async (id: string): Promise<Content | undefined> => (await connect()).get('contents', id);

export const readReceipt = async (writer: string): Promise<Receipt | undefined> =>
  (await connect()).get('receipts', writer);

export const setDeleted = (id: string, deletedAt: number | undefined): Promise<void> =>
  write(async (transaction) => {
    const entry = await transaction.objectStore('documents').get(id);
    if (entry) await transaction.objectStore('documents').put({ ...entry, deletedAt });
  });

/** Notes the RTP of a document, unless it has changed since `entry` was read. */
export const setRtp = ({ id, revision }: Entry, rtp: Rtp): Promise<void> =>
  write(async (transaction) => {
    const entry = await transaction.objectStore('documents').get(id);
    if (entry?.revision === revision) await transaction.objectStore('documents').put({ ...entry, rtp });
  });

export const updateVersion = (id: string, fields: Partial<Pick<Version, 'name' | 'rtp'>>): Promise<void> =>
  write(async (transaction) => {
    const version = await transaction.objectStore('versions').get(id);
    if (version) await transaction.objectStore('versions').put({ ...version, ...fields });
  });

/** Frees the space of a deleted document. Its receipts stay, or an old autosave would bring it back. */
export const erase = (id: string): Promise<void> =>
  write(async (transaction) => {
    if (!(await transaction.objectStore('documents').get(id))?.deletedAt) return;
    for (const key of await transaction.objectStore('versions').index('documentId').getAllKeys(id)) {
      await transaction.objectStore('versions').delete(key);
      await transaction.objectStore('contents').delete(key);
    }
    await transaction.objectStore('documents').delete(id);
    await transaction.objectStore('contents').delete(id);
  });
