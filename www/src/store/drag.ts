/** While a weight is dragged, the main figures follow every move and the details take turns, so that no frame is long. */
import { effect, signal } from '@preact/signals';
import type { State } from 'slotmath';
import { analysis } from './analysis';

const REST_MS = 80;
const TURNS = 4;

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

/** The analysis, which in a drag is up to a few moves behind. Those of different `turn`s catch up in different frames. */
export function trailingAnalysis(turn: number) {
  const trailing = signal(analysis.peek());
  let moves = 0;
  effect(() => {
    const now = analysis.value;
    if (!dragged.value || ++moves % TURNS === turn) trailing.value = now;
  });
  return trailing;
}
