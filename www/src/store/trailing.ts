/** A drag that has no preview is analysed at every move. The details then take turns, so that no frame is long. */
import { effect, signal } from '@preact/signals';
import { analysis } from './analysis';
import { dragged } from './drag';

const TURNS = 4;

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
