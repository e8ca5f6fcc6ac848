/** Reel strips coming in, from files and pasted text. */

import { signal } from '@preact/signals';
import { readWorkbook, type WorkbookSheet } from 'slotmath';
import type { Scope } from '../design/scope';
import { Refusal } from '../engine/failure';
import { phrase } from '../i18n';
import { bytesOf } from './documents';
import { notifyFailure } from './notices';
import { show } from './route';

/** Pasted text, perhaps for one reel, or a text file's bytes, or a workbook's sheets. */
type Content =
  { text: string; reel?: number } | { name: string; bytes: ArrayBuffer } | { name: string; sheets: WorkbookSheet[] };

/** Without a `scope`, the strips are for those that the view of the reels shows. */
export type StripSource = Content & {
  scope?: Scope;
  /** The workbook's sheet that is shown first. */
  sheet?: number;
  /** By default the table is read as strips, or as counts if only that reader takes it. */
  readAs?: 'strips' | 'counts';
};

/** The strips that are shown for the user to check. The design changes only when they are applied. */
export const incomingStrips = signal<StripSource | null>(null);

export function previewStrips(source: StripSource | null): void {
  incomingStrips.value = source;
}

/** A dialog that hands its table to another closes after that one has opened, and must not close it. */
export function closePreview(source: StripSource): void {
  if (incomingStrips.peek() === source) previewStrips(null);
}

async function sheetsOf(bytes: ArrayBuffer): Promise<WorkbookSheet[]> {
  return readWorkbook(bytes).catch(() => {
    throw new Refusal('ENCODING', phrase('The file is not an .xlsx workbook, or is damaged. Save it as .xlsx or CSV.'));
  });
}

export async function openStripFile(file: File, scope?: Scope, readAs?: 'counts'): Promise<void> {
  try {
    const [{ name }, bytes] = [file, await bytesOf(file)];
    const isWorkbook = (await file.slice(0, 4).text()) === 'PK\x03\x04';
    previewStrips({ name, scope, readAs, ...(isWorkbook ? { sheets: await sheetsOf(bytes) } : { bytes }) });
    show(scope?.isRefill ? 'modifiers' : 'reels');
  } catch (error) {
    notifyFailure(phrase('The strips were not read. Your design is unchanged.'), error);
  }
}
