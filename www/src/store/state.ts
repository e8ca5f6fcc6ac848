/** Which of BASE and FREE the views show. */
import { computed, signal } from '@preact/signals';
import type { State } from 'slotmath';
import { hasFreeGames, outcomesOf } from '../design/read';
import { design } from './design';

export const chosenState = signal<State>('BASE');

export const hasFreeState = computed(() => hasFreeGames(design.value) || outcomesOf(design.value, 'FREE').length > 0);

/** The state that the views show, one at a time. */
export const shownState = computed(() => (hasFreeState.value ? chosenState.value : 'BASE'));
