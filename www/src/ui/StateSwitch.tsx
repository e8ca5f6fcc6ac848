import type { State } from 'slotmath';
import { isTableState } from '../design/read';
import { type Phrase, phrase, t, verbatim } from '../i18n';
import { chosenState, shownState, states } from '../store/state';
import { Segmented, Select } from './fields';

export const STATE_NAMES: Record<State, Phrase> = { BASE: phrase('Base game'), FREE: phrase('Free spins') };

export const stateName = (state: string): Phrase => (isTableState(state) ? STATE_NAMES[state] : verbatim(state));

/** More than these do not fit side by side on a phone. */
const MOST_IN_VIEW = 3;

export function StateSwitch() {
  if (states.value.length === 1) return null;
  const choices = states.value.map((value) => ({ value, label: stateName(value) }));
  const choose = (state: string) => {
    chosenState.value = state;
  };
  const Switch = choices.length > MOST_IN_VIEW ? Select : Segmented;
  return <Switch label={t('State')} value={shownState.value} choices={choices} onChange={choose} />;
}
