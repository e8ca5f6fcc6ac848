import { batch } from '@preact/signals';
import { Trash2 } from 'lucide-preact';
import type { BetModeConfig } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { listOf, written } from '../../design/awards';
import { modeIdsOf, withModeId, withoutMode } from '../../design/modes';
import { boughtAward } from '../../design/new-modes';
import { setIn } from '../../design/path';
import { phrase, say, t } from '../../i18n';
import { readKeyId } from '../../input/ids';
import { design, edit, set } from '../../store/design';
import { chooseMode, mode as chosenMode } from '../../store/mode';
import { states } from '../../store/state';
import { Button } from '../../ui/Button';
import { Select, TextField } from '../../ui/fields';
import { Placed } from '../../ui/rule-fields';
import { stateName } from '../../ui/StateSwitch';
import { Awards } from '../features/Awards';
import { NumberSetting } from '../rules/settings';
import { Pricing } from './Pricing';

/** No state has an empty name. */
const AWARD = '';

export function ModeForm({ modes, index }: { modes: BetModeConfig[]; index: number }) {
  const now = design.value;
  const mode = modes[index] as BetModeConfig;
  const at = (...keys: string[]) => ['betModes', index, ...keys];
  const others = modeIdsOf(now).flatMap((id) => (id === mode.id ? [] : { id }));
  const rename = (id: string) =>
    batch(() => {
      if (chosenMode.peek() === mode.id) chooseMode(id);
      edit((current) => withModeId(current, index, id));
    });
  const startWith = (start: string) => {
    const [state, award] = start === AWARD ? [undefined, boughtAward(now)] : [start, undefined];
    set(at(), setIn(setIn(mode, ['state'], state), ['award'], award));
  };
  const remove = () => {
    edit((current) => withoutMode(current, index));
    keepFocus();
  };
  const starts = [
    ...states.value.map((value) => ({ value, label: phrase('A paid spin in {0}', say(stateName(value))) })),
    { value: AWARD, label: phrase('An award, with no spin') },
  ];
  return (
    <li aria-label={mode.id}>
      <header>
        <h3>{mode.id}</h3>
        <p />
        <Button look="icon" icon={Trash2} label={t('Remove {0}', mode.id)} onClick={remove} />
      </header>
      <div class="fields">
        <Placed path={at('id')} label={t('ID')}>
          <TextField label={t('ID')} value={mode.id} read={readKeyId(others)} onChange={rename} />
        </Placed>
        <Placed path={at('state')} label={t('Starts with')}>
          <Select
            label={t('Starts with')}
            value={mode.award ? AWARD : (mode.state ?? 'BASE')}
            choices={starts}
            onChange={startWith}
          />
        </Placed>
        <NumberSetting path={at('maxWin')} label={t('Cap, × bet')} usual={now.betConfig?.maxWin ?? undefined} />
        <NumberSetting path={at('cost')} label={t('Price, × bet')} usual={1} />
        <Pricing mode={mode.id} />
      </div>
      {mode.award && (
        <Awards
          awards={listOf(mode.award)}
          path={at('award')}
          onChange={(awards) => set(at('award'), written(awards))}
        />
      )}
    </li>
  );
}
