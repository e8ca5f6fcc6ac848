/** The bet mode that every view and job follows. */

import { computed, signal } from '@preact/signals';
import { BASE_MODE, modeIdsOf } from '../design/modes';
import { design, openedAt } from './design';

const chosen = signal({ id: BASE_MODE, openedAt: 0 });

export const modeIds = computed(() => modeIdsOf(design.value));

/** Always a mode that the design has. A choice does not pass to another document. */
export const mode = computed(() => {
  const choice = chosen.value;
  return choice.openedAt === openedAt.value && modeIds.value.includes(choice.id) ? choice.id : BASE_MODE;
});

export function chooseMode(id: string): void {
  chosen.value = { id, openedAt: openedAt.peek() };
}
