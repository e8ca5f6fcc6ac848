/** One state: its name, what it extends, its limits and its triggers. */

import { ancestryOf, ownRules } from '../../design/read';
import { inheritedBy } from '../../design/scope';
import { hasShortForm } from '../../design/triggers';
import { type Phrase, phrase, say, t } from '../../i18n';
import { WHOLE } from '../../input/notations';
import { design, set } from '../../store/design';
import { show, type ViewId } from '../../store/route';
import { chosenModifierSet, chosenPaytable, chosenSet, states } from '../../store/state';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { Placed } from '../../ui/rule-fields';
import { stateName } from '../../ui/StateSwitch';
import { SpinMultiplier } from '../modifiers/SpinMultiplier';
import { NumberSetting } from '../rules/settings';
import { NameField, PartTools } from './parts';
import { Triggers } from './Triggers';

const EDITORS: [ViewId, Phrase][] = [
  ['symbols', phrase('Its paytable')],
  ['paylines', phrase('Its grid')],
  ['reels', phrase('Its reels')],
  ['modifiers', phrase('Its modifiers')],
];

function Fields({ state }: { state: string }) {
  const now = design.value;
  const at = (key: string) => ['gameRules', state, key];
  const parents = states.value.filter((other) => !ancestryOf(now, other).includes(state));
  const goTo = (view: ViewId) => {
    chosenSet.value = undefined;
    chosenModifierSet.value = undefined;
    if (view === 'symbols') chosenPaytable.value = { state };
    show(view);
  };
  return (
    <>
      <div class="fields">
        <NameField name={state} />
        <Placed path={at('extends')} label={t('Extends')} hint={t('All but triggers and the multiplier')}>
          <Select
            label={t('Extends')}
            value={ownRules(now, state)?.extends ?? 'BASE'}
            choices={parents.map((value) => ({ value, label: stateName(value) }))}
            onChange={(parent) => set(at('extends'), parent === 'BASE' ? undefined : parent)}
          />
        </Placed>
        {/* The card of the free spins has these while it is shown. */}
        {(state !== 'FREE' || !hasShortForm(now) || !now.featureConfig?.freeSpinCount) && (
          <>
            {(state !== 'FREE' || !hasShortForm(now)) && <SpinMultiplier scope={{ state }} />}
            <NumberSetting
              path={at('maxSpins')}
              label={t('Most spins in a feature')}
              rule={WHOLE}
              usual={inheritedBy(now, { state }, 'maxSpins')}
            />
            <NumberSetting
              path={at('maxRetriggers')}
              label={t('Most retriggers')}
              rule={{ integer: true }}
              usual={inheritedBy(now, { state }, 'maxRetriggers')}
            />
          </>
        )}
      </div>
      <div class="row">
        {EDITORS.map(([view, label]) => (
          <Button key={view} label={say(label)} onClick={() => goTo(view)} />
        ))}
      </div>
    </>
  );
}

export function StateCard({ state }: { state: string }) {
  const isBase = state === 'BASE';
  return (
    <Card title={t('State: {0}', say(stateName(state)))} tools={!isBase && <PartTools name={state} />}>
      {!isBase && <Fields state={state} />}
      <Triggers key={state} state={state} />
    </Card>
  );
}
