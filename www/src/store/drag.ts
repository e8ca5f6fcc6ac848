/** Whether a weight is being dragged. */
import { signal } from '@preact/signals';
import type { State } from 'slotmath';

/** A single step, as by a key, is over soon. A drag is given longer, so that a slow frame does not pass for a rest. */
const REST_MS = { step: 80, drag: 160 };

/** The table in which a slider has moved within the last few frames. */
export const dragged = signal<State | null>(null);
let resting: ReturnType<typeof setTimeout> | undefined;

export function noteMove(state: State): void {
  const rest = dragged.peek() ? REST_MS.drag : REST_MS.step;
  dragged.value = state;
  clearTimeout(resting);
  resting = setTimeout(() => {
    dragged.value = null;
  }, rest);
}
