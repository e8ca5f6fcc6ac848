import type { State } from 'slotmath';
import { type Phrase, phrase, t } from '../i18n';
import { chosenState, hasFreeState, shownState } from '../store/state';
import { Segmented } from './fields';

export const STATE_NAMES: Record<State, Phrase> = { BASE: phrase('Base game'), FREE: phrase('Free games') };

export function StateSwitch() {
  if (!hasFreeState.value) return null;
  const choices = Object.entries(STATE_NAMES).map(([value, label]) => ({ value: value as State, label }));
  const choose = (state: State) => {
    chosenState.value = state;
  };
  return <Segmented label={t('State')} value={shownState.value} choices={choices} onChange={choose} />;
}
