import { BASE_MODE } from '../design/modes';
import { phrase, t } from '../i18n';
import { chooseMode, mode, modeIds } from '../store/mode';
import { Select } from './fields';
import { Callout } from './Problems';

export function ModeSwitch() {
  if (modeIds.value.length === 1) return null;
  const choices = modeIds.value.map((value) => ({ value, label: phrase('Mode: {0}', value) }));
  return <Select label={t('Bet mode')} value={mode.value} choices={choices} onChange={chooseMode} />;
}

/** Stands by what does not follow the switch, while another mode is chosen. */
export const BaseModeNote = ({ text }: { text: string }) =>
  mode.value === BASE_MODE ? null : <Callout tone="info">{text}</Callout>;
