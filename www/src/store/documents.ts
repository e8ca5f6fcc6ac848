/** Designs coming in and going out: files and links. Whatever fails leaves the current design as it was. */

import type { Design } from 'slotmath';
import { download } from '../browser/download';
import { settleField } from '../browser/focus';
import { fileStem, isReelGame } from '../design/read';
import { hasComments, prettyText } from '../design/text';
import { reader } from '../engine/Engine';
import { problemsOf, Refusal } from '../engine/failure';
import { type Phrase, phrase } from '../i18n';
import { design, downloaded, replace } from './design';
import { jsonDraft, setJsonDraft } from './json-draft';
import { notice, notify, notifyFailure } from './notices';
import { show } from './route';
import { isShareHash, MAX_DESIGN_BYTES, readShareHash } from './share';

export function open(next: Design): void {
  notice.value = null;
  replace(next);
  show(isReelGame(next) ? 'reels' : 'outcomes');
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

async function openFrom(read: () => Promise<Blob>, done: Phrase, failed: Phrase): Promise<void> {
  let file: Blob | undefined;
  try {
    file = await read();
    open(await reader.call('loadDesign', await bytesOf(file)));
    notify({ title: done, warnings: commentWarnings(await file.text()) });
  } catch (error) {
    const repair = async () => {
      setJsonDraft((await file?.text()) ?? null);
      show('json');
    };
    const isText = file && !problemsOf(error).some(({ code }) => code === 'LIMIT' || code === 'ENCODING');
    notifyFailure(failed, error, isText ? [{ label: phrase('Repair it in the JSON view'), run: repair }] : undefined);
  }
}

export const openFile = (file: File): Promise<void> =>
  openFrom(
    async () => file,
    phrase('Opened {0}.', file.name),
    phrase('{0} was not opened. Your design is unchanged.', file.name),
  );

/** Opens the design in the address, if there is one, and takes it out so that a reload keeps later edits. */
export async function openSharedLink(): Promise<void> {
  const { hash } = location;
  if (!isShareHash(hash)) return;
  window.history.replaceState(null, '', location.pathname + location.search);
  const read = async () => new Blob([await readShareHash(hash)]);
  await openFrom(
    read,
    phrase('Opened the shared design.'),
    phrase('The link was not opened. Your design is unchanged.'),
  );
}

export const downloadDesign = (saved: Design, stem: string): void => download(`${stem}.json`, `${prettyText(saved)}\n`);

export function saveFile(): void {
  settleField();
  downloadDesign(design.value, fileStem(design.value));
  downloaded.value = design.value;
  if (jsonDraft.value !== null)
    notify({
      title: phrase('Saved.'),
      warnings: [phrase('The text in the JSON view is not applied yet, so it is not in the file.')],
    });
}
