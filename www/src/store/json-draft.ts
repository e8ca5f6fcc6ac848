/** Text in the JSON view that is not yet the design. The library keeps it with the document. */
import { batch, computed, signal } from '@preact/signals';
import { source } from './design';
import type { JsonText } from './library/format';

const text = signal<string | null>(null);
const begunOn = signal<string | null>(null);

export const jsonDraft = computed(() => text.value);
/** Whether the design has changed since the draft was begun. */
export const isOvertaken = computed(() => text.value !== null && begunOn.value !== source.value);

export function setJsonDraft(next: string | null): void {
  if (next === null || text.peek() === null) begunOn.value = next === null ? null : source.peek();
  text.value = next;
}

export function loadJsonDraft(stored: JsonText | null): void {
  batch(() => {
    text.value = stored?.text ?? null;
    begunOn.value = stored && !stored.isOvertaken ? source.peek() : null;
  });
}
