/**
 * The autosaves of the first release, as changes. Each is `{ version: 1, id, stamp, savedAt, design }` in localStorage,
 * and a tab's own is in its sessionStorage too. Those in localStorage stay, since an old tab may still be using them.
 */

import type { Design } from 'slotmath';
import { keysOf, parseJson, readItem, writeItem } from '../../browser/storage';
import { nameOf } from '../../design/read';
import { designText } from '../../design/text';
import { type Change, FORMAT } from './format';

interface Draft {
  version: number;
  id: string;
  stamp: string;
  savedAt: number;
  design: Design;
}

const PREFIX = 'slotmath.draft.';
const TAB_KEYS = { draft: 'slotmath.draft', json: 'slotmath.json', base: 'slotmath.json-base', kept: 'slotmath.kept' };

function parse(text: string | null): Draft | null {
  const draft = parseJson(text) as Draft | null;
  return draft?.version === 1 && typeof draft.design === 'object' && draft.design && draft.savedAt > 0 ? draft : null;
}

function toChange({ id, stamp, savedAt, design }: Draft, standsAlone = false): Change {
  // Every design that was only opened took the id `opened` in turn.
  const writer = standsAlone || id === 'opened' ? `draft-${id}-${stamp}` : `draft-${id}`;
  return {
    format: FORMAT,
    writer,
    serial: savedAt,
    revision: `${writer}.${stamp}.${savedAt}`,
    documentId: writer,
    base: null,
    savedAt,
    name: nameOf(design),
    origin: { kind: 'draft' },
    content: { design: designText(design), json: null },
    versions: [],
    isDraft: true,
  };
}

/** The draft in an item of localStorage, if it is one. */
export function parseDraft(key: string, text: string | null): Change | null {
  const draft = key.startsWith(PREFIX) ? parse(text) : null;
  return draft && toChange(draft);
}

export const readDrafts = (): Change[] =>
  keysOf('localStorage').flatMap((key) => parseDraft(key, readItem('localStorage', key)) ?? []);

/** What this tab held if it ran the first release before this load. */
export function readOldTab() {
  const item = (key: string) => readItem('sessionStorage', key);
  const draft = parse(item(TAB_KEYS.draft));
  // Storage may have been full, or a duplicated tab may have written over this one's draft.
  const differs = draft !== null && parse(readItem('localStorage', PREFIX + draft.id))?.stamp !== draft.stamp;
  return {
    draft: draft && toChange(draft, differs),
    json: parseJson(item(TAB_KEYS.json)) as string | null,
    jsonBase: parseJson(item(TAB_KEYS.base)) as string | null,
    kept: parseJson(item(TAB_KEYS.kept)) as Design | null,
  };
}

export function forgetOldTab(): void {
  for (const key of Object.values(TAB_KEYS)) writeItem('sessionStorage', key, null);
}
