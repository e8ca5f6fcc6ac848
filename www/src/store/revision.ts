/** Which state of the design a result is of, and the figures from before the last edit. */

import { computed, signal } from '@preact/signals';
import { designText } from '../design/text';
import type { Figures } from '../i18n/measures';
import { design, openedAt, source } from './design';
import { mode } from './mode';

/** A figure that is replaced within this time is not marked as out of date: that would only flicker. */
export const MOMENT_MS = 100;

let changes = 0;

/** The design as text and its mode, with a number that rises at each change, so that results from different workers can be put in order. */
export const revision = computed(() => ({ source: source.value, mode: mode.value, number: ++changes }));

/** The design without its name and description, which change no result. */
export const math = computed(() => designText({ ...design.value, meta: undefined }));

interface AtStep {
  figures: Figures;
  step: number;
  mode: string;
}

let latest: AtStep | undefined;
const earlier = signal<AtStep | undefined>(undefined);

/** The figures before the last edit, unless that opened another design or they are of another mode. */
export const figuresBefore = computed(() => {
  const before = earlier.value;
  return before && before.step >= openedAt.value && before.mode === mode.value ? before.figures : null;
});

/** Notes the figures of a step of the history. Its preview comes first, and its analysis may come after the next one's. */
export function noteFigures(figures: Figures, step: number, mode: string): void {
  if (latest && step < latest.step) {
    if (step >= (earlier.peek()?.step ?? 0)) earlier.value = { figures, step, mode };
    return;
  }
  if (latest && step > latest.step) earlier.value = latest;
  latest = { figures, step, mode };
}
