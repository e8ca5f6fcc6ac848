/** Draws an edit and its figures together. */

import { effect } from '@preact/signals';
import { options } from 'preact';
import { isBusy } from '../store/analysis';

/** Under a frame, so that an edit whose figures take long still shows at once. */
const MOST_WAIT_MS = 12;

/** Holds a render back while the engine works on the edit, which halves the drawing in a drag. */
export function paceRendering(): void {
  let held: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const release = () => {
    clearTimeout(timer);
    if (held) queueMicrotask(held);
    held = undefined;
  };
  effect(() => {
    if (!isBusy.value) release();
  });
  options.debounceRendering = (render) => {
    held = render;
    if (isBusy.peek()) timer = setTimeout(release, MOST_WAIT_MS);
    else release();
  };
}
