/** Text in the JSON view that is not yet the design. */
import { computed } from '@preact/signals';
import { sessionValue } from '../browser/storage';
import { source } from './design';

const text = sessionValue<string | null>('json', null);
const begunOn = sessionValue<string | null>('json-base', null);

export const jsonDraft = computed(() => text.value);
/** Whether the design has changed since the draft was begun. */
export const isOvertaken = computed(() => text.value !== null && begunOn.value !== source.value);

export function setJsonDraft(next: string | null): void {
  if (next === null || text.peek() === null) begunOn.value = next === null ? null : source.peek();
  text.value = next;
}
