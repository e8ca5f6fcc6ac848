/** The design being edited, its history, and its autosave. */

import { batch, computed, effect, signal } from '@preact/signals';
import type { Design, State, StateRules } from 'slotmath';
import { settleField } from '../browser/focus';
import { type StorageFault, sessionValue } from '../browser/storage';
import { withRules } from '../design/edits';
import { FIRST_EXAMPLE } from '../design/examples';
import { type Path, setIn } from '../design/path';
import { nameOf } from '../design/read';
import { designText } from '../design/text';
import { Autosave } from './autosave';
import { History } from './history';

/** A save waits for a pause in the edits, so that it holds up no drag, but not for ever. */
const [PAUSE_MS, MOST_WAIT_MS] = [250, 3000];

const autosave = new Autosave();

export const history = new History<Design>(autosave.restore() ?? FIRST_EXAMPLE);
export const design = history.present;
/** The design as the engine takes it. Equal texts mean equal results. */
export const source = computed(() => designText(design.value));
export const designName = computed(() => nameOf(design.value));

/** The step of the history at which the design was last replaced by another. */
export const openedAt = signal(0);
/** The design as it was opened. */
export const opened = sessionValue('reference', design.peek());
export const storageFault = signal<StorageFault | null>(null);

export const edit = (change: (design: Design) => Design): void => history.push(change(design.peek()));

export const set = (path: Path, value: unknown): void => edit((now) => setIn(now, path, value));

export const setRules = (state: State, rules: StateRules): void => edit((now) => withRules(now, state, rules));

/** Puts another design in place of this one, which stays among the drafts and one undo away. */
export function replace(next: Design): void {
  save();
  autosave.begin(next);
  batch(() => {
    history.push(next);
    openedAt.value = history.step.peek();
    opened.value = next;
  });
}

let saved = design.peek();
let timer: ReturnType<typeof setTimeout> | undefined;
let due: number | undefined;

function save(): void {
  clearTimeout(timer);
  due = undefined;
  if (design.peek() === saved) return;
  storageFault.value = autosave.save(design.peek());
  if (!storageFault.peek()) saved = design.peek();
}

/** Saves soon after each edit, and at once when the page is hidden or left. */
export function startAutosave(): void {
  effect(() => {
    if (design.value === saved) return;
    due ??= performance.now() + MOST_WAIT_MS;
    clearTimeout(timer);
    timer = setTimeout(save, Math.min(PAUSE_MS, due - performance.now()));
  });
  addEventListener('pagehide', save);
  addEventListener('visibilitychange', save);
  addEventListener('beforeunload', (event) => {
    settleField();
    save();
    if (storageFault.peek() && design.peek() !== downloaded.peek()) event.preventDefault();
  });
}

/** The design as it was last saved to a file. */
export const downloaded = signal<Design | null>(null);
