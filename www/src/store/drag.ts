/** Whether a weight is being dragged. */
import { signal } from '@preact/signals';
import type { State } from 'slotmath';

const REST_MS = 80;

/** The table in which a slider has moved within the last few frames. */
export const dragged = signal<State | null>(null);
let resting: ReturnType<typeof setTimeout> | undefined;

export function noteMove(state: State): void {
  dragged.value = state;
  clearTimeout(resting);
  resting = setTimeout(() => {
    dragged.value = null;
  }, REST_MS);
}
