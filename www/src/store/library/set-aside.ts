/** Unapplied text that has left the JSON view. The tab keeps it, through reloads, until the user removes it. */

import { signal } from '@preact/signals';
import { parseJson, readItem, writeItem } from '../../browser/storage';
import { phrase } from '../../i18n';
import { design, openedAt } from '../design';
import { isOvertaken, jsonDraft, loadJsonDraft } from '../json-draft';
import { type Notice, notify } from '../notices';

export interface SetAside {
  documentId: string;
  text: string;
  savedAt: number;
  /** The design that the text was begun on, or null if that had changed already. */
  begunOn: string | null;
}

const KEY = 'slotmath.set-aside.1';
const stored = parseJson(readItem('sessionStorage', KEY));

/** The latest come first. */
export const setAsideTexts = signal<SetAside[]>(Array.isArray(stored) ? stored : []);

function keep(texts: SetAside[]): void {
  setAsideTexts.value = texts;
  writeItem('sessionStorage', KEY, JSON.stringify(texts));
}

/** Frozen pools are large, and the text leaves them out too. */
const shownDesign = (): string => JSON.stringify({ ...design.peek(), frozenPools: undefined });

const without = ({ documentId, text }: SetAside): SetAside[] =>
  setAsideTexts.peek().filter((each) => each.documentId !== documentId || each.text !== text);

export const removeSetAside = (aside: SetAside): void => keep(without(aside));

/** Keeps the text that is in the view, if there is any. Returns a notice's actions for bringing it back. */
export function setAside(documentId: string): Notice['actions'] {
  const [text, step] = [jsonDraft.peek(), openedAt.peek()];
  if (text === null) return undefined;
  const aside = { documentId, text, savedAt: Date.now(), begunOn: isOvertaken.peek() ? null : shownDesign() };
  keep([aside, ...without(aside)]);
  return [{ label: phrase('Bring it back'), run: () => step === openedAt.peek() && bringBack(aside) }];
}

/** Puts a text in the view, and sets aside the one that it replaces. */
export function bringBack(aside: SetAside): void {
  const isSwap = setAside(aside.documentId) && jsonDraft.peek() !== aside.text;
  removeSetAside(aside);
  loadJsonDraft({ text: aside.text, isOvertaken: aside.begunOn !== shownDesign() });
  if (isSwap) notify({ title: phrase('The text that it replaced is set aside in the JSON view.') });
}

/** The texts follow a tab that goes on in a copy of its document. */
export function moveSetAside(from: string, to: string): void {
  keep(setAsideTexts.peek().map((each) => (each.documentId === from ? { ...each, documentId: to } : each)));
}
