/** Ante bets and bought features. */

import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { listedModes } from '../../design/awards';
import { BONUS_MODE } from '../../design/modes';
import { MOST_MODES, withAnte, withBuy } from '../../design/new-modes';
import { isReelGame } from '../../design/read';
import { triggersOf } from '../../design/triggers';
import { phrase, t } from '../../i18n';
import { findings } from '../../store/analysis';
import { design, edit } from '../../store/design';
import { modeIds } from '../../store/mode';
import { notify } from '../../store/notices';
import { viewOf } from '../../store/places';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Card, Empty } from '../../ui/layout';
import { NeedsChance } from '../reels/KindSwitch';
import { NumberSetting } from '../rules/settings';
import { ModeForm } from './ModeForm';
import { ModeTable } from './ModeTable';
import { Pricing } from './Pricing';

function addAnte(): void {
  edit(withAnte);
  const state = listedModes(design.peek()).at(-1)?.state ?? '';
  notify({
    title: phrase(
      'The new state {0} plays as the base game, with a copy of its triggers. Give it richer reels.',
      state,
    ),
  });
}

function BonusBuy() {
  const now = design.value;
  // It stays while its price is retyped. Beside other modes, a bought feature does its job.
  const [hadPrice] = useState(now.featureConfig?.buyCost != null);
  const isOffered = triggersOf(now, 'BASE').length > 0 && listedModes(now).length === 0;
  if (!isOffered && !hadPrice && now.featureConfig?.buyCost == null) return null;
  return (
    <Card title={t('Bonus buy')} note={t('The mode “bonus”: a paid spin that is sure to trigger')}>
      <div class="fields">
        <NumberSetting path={['featureConfig', 'buyCost']} label={t('Bonus buy price, × bet')} />
        {now.featureConfig?.buyCost != null && <Pricing mode={BONUS_MODE} />}
      </div>
    </Card>
  );
}

export function Modes() {
  const modes = listedModes(design.value);
  const disabled = modes.length >= MOST_MODES;
  const tools = isReelGame(design.value) && (
    <>
      <Button icon={Plus} label={t('Add ante bet')} disabled={disabled} onClick={addAnte} />
      <Button icon={Plus} label={t('Add bought feature')} disabled={disabled} onClick={() => edit(withBuy)} />
    </>
  );
  return (
    <>
      {!isReelGame(design.value) && <NeedsChance />}
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'modes')} />
      <Card title={t('Bet modes')} note={t('Wins and caps stay multiples of the base bet.')} tools={tools}>
        {modes.length === 0 ? (
          <Empty text={t('No ante bets or bought features.')} />
        ) : (
          <ol class="modifiers">
            {modes.map((_, index) => (
              <ModeForm key={index} modes={modes} index={index} />
            ))}
          </ol>
        )}
      </Card>
      <BonusBuy />
      {modeIds.value.length > 1 && <ModeTable />}
    </>
  );
}
