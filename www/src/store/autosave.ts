/**
 * The autosave, format 1: `{ version, id, stamp, savedAt, design }` as JSON.
 *
 * A tab keeps its draft in sessionStorage, which a reload finds and no other tab sees, and again in
 * localStorage under the draft's id, which outlasts the tab. No tab writes to a draft that bears
 * another's stamp, so two tabs never overwrite each other.
 */

import type { Design } from 'slotmath';
import { keysOf, readItem, type StorageFault, writeItem } from '../browser/storage';
import { designText } from '../design/text';

export interface Draft {
  version: 1;
  id: string;
  stamp: string;
  savedAt: number;
  design: Design;
}

const OWN = 'slotmath.draft';
const PREFIX = 'slotmath.draft.';
/** The one draft for designs that were only opened, so that browsing pushes no work out. */
const OPENED = 'opened';
const MAX_DRAFTS = 20;

const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

function parseDraft(text: string | null): Draft | null {
  try {
    const draft = JSON.parse(text ?? '');
    const isWhole = typeof draft.design === 'object' && draft.design && draft.savedAt > 0;
    return draft.version === 1 && isWhole ? draft : null;
  } catch {
    return null;
  }
}

/** The drafts of all tabs, the latest first. Those of a later format are left alone. */
export function listDrafts(): Draft[] {
  return keysOf('localStorage')
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => parseDraft(readItem('localStorage', key)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const removeDraft = (id: string): void => void writeItem('localStorage', PREFIX + id, null);

export class Autosave {
  #id = randomId();
  #stamp = '';
  #opened: Design | null = null;

  /** This tab's draft, or else the latest of any tab, which is left to that tab. */
  restore(): Design | null {
    const own = parseDraft(readItem('sessionStorage', OWN));
    if (own && own.id !== OPENED) [this.#id, this.#stamp] = [own.id, own.stamp];
    return (own ?? listDrafts()[0])?.design ?? null;
  }

  /** Leaves the current draft as it is. Edits of `design` go to a new one. */
  begin(design: Design): void {
    this.#id = randomId();
    this.#opened = design;
  }

  save(design: Design): StorageFault | null {
    const stored = readItem('localStorage', PREFIX + this.#id);
    // A duplicated tab starts out with the id of the original.
    if (stored && !stored.slice(0, 200).includes(`"${this.#stamp}"`)) this.#id = randomId();
    const [id, stamp] = [design === this.#opened ? OPENED : this.#id, randomId()];
    const head = JSON.stringify({ version: 1, id, stamp, savedAt: Date.now() }).slice(0, -1);
    const text = `${head},"design":${designText(design)}}`;
    const fault = writeItem('localStorage', PREFIX + id, text);
    if (!fault && id === this.#id) this.#stamp = stamp;
    if (!fault && !stored) for (const old of listDrafts().slice(MAX_DRAFTS)) removeDraft(old.id);
    // An older copy would hide the newer one from the next load.
    if (writeItem('sessionStorage', OWN, text)) writeItem('sessionStorage', OWN, null);
    return fault;
  }
}
