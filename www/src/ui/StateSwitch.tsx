import { computed, signal } from '@preact/signals';
import type { State } from 'slotmath';
import { hasFreeGames, outcomesOf } from '../design/read';
import { type Phrase, phrase, t } from '../i18n';
import { design } from '../store/design';
import { Segmented } from './fields';

export const STATE_NAMES: Record<State, Phrase> = { BASE: phrase('Base game'), FREE: phrase('Free games') };

const chosen = signal<State>('BASE');

export const hasFreeState = computed(() => hasFreeGames(design.value) || outcomesOf(design.value, 'FREE').length > 0);

/** The state that the views show, one at a time. */
export const shownState = computed(() => (hasFreeState.value ? chosen.value : 'BASE'));

export function StateSwitch() {
  if (!hasFreeState.value) return null;
  const choices = Object.entries(STATE_NAMES).map(([value, label]) => ({ value: value as State, label }));
  const choose = (state: State) => {
    chosen.value = state;
  };
  return <Segmented label={t('State')} value={shownState.value} choices={choices} onChange={choose} />;
}
