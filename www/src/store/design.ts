/** The design being edited, and its undo history. */

import { batch, computed, signal } from '@preact/signals';
import type { Design, StateRules } from 'slotmath';
import { sessionValue } from '../browser/storage';
import { withRules } from '../design/edits';
import { FIRST_EXAMPLE } from '../design/first-example';
import { type Path, setIn } from '../design/path';
import { nameOf } from '../design/read';
import { designText, isSameData } from '../design/text';
import { stamped } from '../design/version';
import { History } from './history';

export const history = new History<Design>(FIRST_EXAMPLE, isSameData);
export const design = history.present;
/** The design as the engine takes it. Equal texts mean equal results. */
export const source = computed(() => designText(design.value));
export const designName = computed(() => nameOf(design.value));

/** The step of the history at which the design was last replaced by another. */
export const openedAt = signal(0);
/** The design as it was opened. */
export const opened = sessionValue('reference', design.peek());

export const edit = (change: (design: Design) => Design): void =>
  history.push(stamped(change(design.peek()), design.peek()));

export const set = (path: Path, value: unknown): void => edit((now) => setIn(now, path, value));

export const setRules = (state: string, rules: StateRules): void => edit((now) => withRules(now, state, rules));

/** Puts another document's design in the editors. Undo starts afresh, so that it never leaves a document. */
export function replace(next: Design): void {
  batch(() => {
    history.reset(next);
    openedAt.value = history.step.peek();
    opened.value = next;
  });
}
