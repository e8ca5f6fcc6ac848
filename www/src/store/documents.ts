/** Designs coming in and going out: files and links. Each one that comes in is a new document. */

import type { Design } from 'slotmath';
import { download } from '../browser/download';
import { settleField } from '../browser/focus';
import { fileStem, isWeighted } from '../design/read';
import { isEditable } from '../design/shape';
import { hasComments, prettyText } from '../design/text';
import { stamped } from '../design/version';
import { loadEngineHere, reader } from '../engine/Engine';
import { problemsOf, Refusal } from '../engine/failure';
import { type Phrase, phrase } from '../i18n';
import { design, source } from './design';
import { jsonDraft } from './json-draft';
import { createDocument, markInFile } from './library/actions';
import type { Origin } from './library/format';
import { notice, notify, notifyFailure } from './notices';
import { show } from './route';
import { isShareHash, MAX_DESIGN_BYTES, readShareHash } from './share';

/** Goes to the view in which work on the design starts. */
export function showFirstView(): void {
  show(isWeighted(design.peek()) ? 'outcomes' : 'reels');
}

export function open(next: Design, origin: Origin): void {
  notice.value = null;
  createDocument(next, origin);
  showFirstView();
}

/** The bytes of a file that the engine will take. */
export async function bytesOf(file: Blob): Promise<ArrayBuffer> {
  if (file.size > MAX_DESIGN_BYTES)
    throw new Refusal('LIMIT', phrase('The file is larger than the limit of {0} MB.', 16));
  return file.arrayBuffer();
}

export const commentWarnings = (text: string): Phrase[] =>
  hasComments(text)
    ? [
        phrase(
          'The text has // or /* */ comments, which the designer does not keep. A note under a key that starts with _ is kept.',
        ),
      ]
    : [];

const UNREAD_CODES = ['ENCODING', 'SYNTAX', 'DUPLICATE_KEY', 'UNSUPPORTED_VERSION', 'FAILED'];

/** Whether the engine read the JSON, and found fault only with what it says. */
const isFaultOfDesign = (error: unknown): boolean =>
  problemsOf(error).every(({ code, path }) => !UNREAD_CODES.includes(code) && (code !== 'LIMIT' || path !== ''));

/** Reads a design, even one with errors if the editors can show it. */
async function readDesignFile(file: Blob): Promise<{ read: Design; errors?: unknown }> {
  try {
    return { read: await reader.call('loadDesign', await bytesOf(file)) };
  } catch (errors) {
    if (!isFaultOfDesign(errors)) throw errors;
    const { parse } = await import('jsonc-parser');
    const faults: never[] = [];
    const read: unknown = parse(await file.text(), faults, { allowTrailingComma: true });
    if (faults.length > 0 || !isEditable(read)) throw errors;
    await loadEngineHere();
    const next = stamped(read);
    if (!isEditable(next)) throw errors;
    return { read: next, errors };
  }
}

/** The text gets a document of its own, which has no game until the text is applied. */
function repair(text: string, origin: Origin): void {
  createDocument({ meta: { name: origin.file ?? '' }, symbols: [] }, origin, text);
  show('json');
}

interface Incoming {
  origin: Origin;
  read(): Promise<Blob>;
  /** Runs just before the design is opened or refused. */
  onRead?(): void;
  done: Phrase;
  failed: Phrase;
}

async function openFrom({ origin, read, onRead, done, failed }: Incoming): Promise<void> {
  let text: string | undefined;
  try {
    const file = await read();
    if (file.size <= MAX_DESIGN_BYTES) text = await file.text();
    const { read: next, errors } = await readDesignFile(file);
    onRead?.();
    open(next, origin);
    const faults = errors ? [phrase('The design has errors. They are marked, and listed beside the figures.')] : [];
    notify({ title: done, warnings: [...faults, ...commentWarnings(text ?? '')] });
  } catch (error) {
    onRead?.();
    const isText = !text?.includes('\0') && !problemsOf(error).some(({ code }) => code === 'ENCODING');
    const faulty = isText ? text : undefined;
    const label = phrase('Repair it in the JSON view');
    notifyFailure(failed, error, faulty ? [{ label, run: () => repair(faulty, origin) }] : undefined);
  }
}

export const openFile = (file: File): Promise<void> =>
  openFrom({
    origin: { kind: 'file', file: file.name },
    read: async () => file,
    done: phrase('Opened {0}.', file.name),
    failed: phrase('{0} was not opened. Your design is unchanged.', file.name),
  });

/** Opens the design in the address, if there is one, and takes it out so that a reload keeps later edits. */
export async function openSharedLink(): Promise<void> {
  const { hash } = location;
  if (!isShareHash(hash)) return;
  await openFrom({
    origin: { kind: 'link' },
    read: async () => new Blob([await readShareHash(hash)]),
    onRead: () => location.hash === hash && window.history.replaceState(null, '', location.pathname + location.search),
    done: phrase('Opened the shared design.'),
    failed: phrase('The link was not opened. Your design is unchanged.'),
  });
}

export const downloadDesign = (saved: Design, stem: string): void => download(`${stem}.json`, `${prettyText(saved)}\n`);

export async function saveFile(): Promise<void> {
  settleField();
  downloadDesign(design.value, fileStem(design.value));
  const warnings: Phrase[] = [];
  if (jsonDraft.value === null) markInFile();
  else warnings.push(phrase('The text in the JSON view is not applied yet, so it is not in the file.'));
  // The figures may still be of the edit before, so the engine is asked about this very text.
  if (await reader.call('loadDesign', source.value).then(() => false, isFaultOfDesign))
    warnings.push(phrase('The design has errors. The designer opens it with them marked, but the engine refuses it.'));
  if (warnings.length > 0) notify({ title: phrase('Saved.'), warnings });
}

/** Hands over all that the library could not store of this document: the design, and any unapplied text. */
export function downloadUnstored(): void {
  settleField();
  const stem = fileStem(design.value);
  downloadDesign(design.value, stem);
  if (jsonDraft.value !== null) download(`${stem}-unapplied.txt`, jsonDraft.value);
  markInFile();
}
