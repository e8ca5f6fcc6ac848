/** Free spins, the bet, pools and visual effects. */

import { DEFAULT_TEASE_TARGETS } from '../../design/edits';
import { everyTable, hasFreeSpins, hasRanges, takesAnyRule } from '../../design/read';
import { placeOf } from '../../design/scope';
import { hasShortForm } from '../../design/triggers';
import { phrase, t, verbatim } from '../../i18n';
import { AWARD, numbers, pairs, WHOLE, WORD, WORDS } from '../../input/notations';
import { findings } from '../../store/analysis';
import { design, history, set } from '../../store/design';
import { Findings } from '../../ui/Findings';
import { Select } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { Placed } from '../../ui/rule-fields';
import { SpinMultiplier } from '../modifiers/SpinMultiplier';
import { NumberSetting, Switch, TextSetting } from './settings';

const FREE = { state: 'FREE' } as const;
const TRIGGER = ['scatterConfig', 'scatterSymbolId'];

function FreeSpins() {
  const at = (key: string) => ['featureConfig', key];
  const now = design.value;
  const triggers = now.symbols.filter(({ type }) => takesAnyRule(now) || type === 'SCATTER');
  const limit = (key: 'maxSpins' | 'maxRetriggers', label: string) => {
    const place = placeOf(now, FREE, key);
    const isOffered = place || (takesAnyRule(now) && hasFreeSpins(now));
    const rule = key === 'maxSpins' ? WHOLE : { integer: true };
    return isOffered && <NumberSetting path={place ?? ['gameRules', 'FREE', key]} label={label} rule={rule} />;
  };
  return (
    <Card title={t('Free spins')} note={!hasFreeSpins(design.value) && t('Off until you enter the spins won.')}>
      <div class="form">
        <TextSetting
          path={at('freeSpinCount')}
          label={t('Spins won')}
          notation={AWARD}
          hint={t('Or by scatters: 3: 10, 4: 15')}
        />
        <TextSetting path={at('retriggerSpins')} label={t('Spins added by a retrigger')} notation={AWARD} />
        <SpinMultiplier scope={FREE} />
        <Placed path={TRIGGER} label={t('Trigger symbol')}>
          <Select
            label={t('Trigger symbol')}
            value={now.scatterConfig?.scatterSymbolId ?? ''}
            choices={[
              { value: '', label: phrase('The first scatter') },
              ...triggers.map(({ id }) => ({ value: id, label: verbatim(id) })),
            ]}
            onChange={(id) => set(TRIGGER, id || undefined)}
          />
        </Placed>
        <NumberSetting
          path={['scatterConfig', 'trigger', 'minCount']}
          label={t('Scatters to trigger')}
          rule={WHOLE}
          usual={t('auto')}
        />
        {limit('maxSpins', t('Most spins in a feature'))}
        {limit('maxRetriggers', t('Most retriggers'))}
        <NumberSetting path={at('buyCost')} label={t('Bonus buy price, × bet')} />
      </div>
      <Findings findings={findings.value.filter(({ code }) => code === 'NO_FREE_OUTCOMES')} />
    </Card>
  );
}

function Bet() {
  const at = (key: string) => ['betConfig', key];
  return (
    <Card title={t('Bet and cap')}>
      <div class="form">
        <NumberSetting path={at('baseBet')} label={t('Bet')} usual={1} hint={t('Money per round')} />
        <NumberSetting
          path={at('coins')}
          label={t('Coins in a bet')}
          rule={WHOLE}
          usual={1}
          hint={t('Usually the number of lines')}
        />
        <NumberSetting
          path={at('maxWin')}
          label={t('Cap, × bet')}
          hint={t('The most that a round wins. It ends there')}
        />
        <TextSetting path={at('betLevels')} label={t('Bet levels')} notation={numbers({})} hint="1, 2, 5, 10" />
      </div>
    </Card>
  );
}

function PoolSettings() {
  const at = (key: string) => ['poolConfig', key];
  return (
    <Card title={t('Pools')} note={t('The boards behind range outcomes')}>
      <div class="form wide">
        <NumberSetting path={at('size')} label={t('Boards per pool')} rule={{ ...WHOLE, max: 100_000 }} usual={1000} />
        <Placed path={at('algorithm')} label={t('Pool algorithm')} hint={t('A change moves the actual RTP')}>
          <Select
            label={t('Pool algorithm')}
            value={String(design.value.poolConfig?.algorithm ?? '')}
            choices={[
              { value: '', label: phrase('1 where the rules allow it') },
              { value: '1', label: phrase('1: boards, all as likely') },
              { value: '2', label: phrase('2: weighted spins and rounds') },
            ]}
            onChange={(number) => set(at('algorithm'), number ? Number(number) : undefined)}
          />
        </Placed>
        <TextSetting path={at('seed')} label={t('Pool seed')} notation={WORD} usual="0" />
        <NumberSetting
          path={at('featureValue')}
          label={t('Value of a trigger, × bet')}
          usual={t('auto')}
          hint={t('If no outcome is a feature')}
        />
      </div>
    </Card>
  );
}

function Description() {
  return (
    <Card title={t('Description')}>
      <textarea
        class="prose"
        rows={3}
        aria-label={t('Description')}
        value={String(design.value.meta?.description ?? '')}
        onInput={({ currentTarget: field }) =>
          history.gesture(field, () => set(['meta', 'description'], field.value || undefined))
        }
        onBlur={({ currentTarget }) => history.endGesture(currentTarget)}
      />
    </Card>
  );
}

function Effects() {
  const at = (...keys: string[]) => ['visualConfig', ...keys];
  const chance = { percent: true, max: 100 };
  return (
    <Card
      title={t('Visual effects')}
      note={t('On fixed outcomes only; they never touch the math. Some markets forbid engineered near misses.')}
    >
      <div class="row">
        <Switch path={at('enabled')} label={t('Visual layer')} />
        <Switch path={at('nearMiss', 'enabled')} label={t('Near misses')} />
        <Switch path={at('tease', 'enabled')} label={t('Teases')} />
      </div>
      <div class="form wide">
        <TextSetting
          path={at('nearMiss', 'multiLineCountRange')}
          label={t('Near-miss lines: fewest, most')}
          notation={numbers(WHOLE)}
          usual="1, 2"
          hint={t('On a loss whose ID contains NEAR_MISS')}
        />
        <NumberSetting path={at('maxRetries')} label={t('Attempts at a near miss')} rule={WHOLE} usual={10} />
        <TextSetting path={at('safeFiller')} label={t('Fallback filler')} notation={WORD} usual="L1" />
        <TextSetting
          path={at('tease', 'targetOutcomeIds')}
          label={t('Outcomes with teases')}
          notation={WORDS}
          usual={WORDS.write(DEFAULT_TEASE_TARGETS)}
        />
        <NumberSetting path={at('tease', 'triggerChance')} label={t('Tease chance, %')} rule={chance} usual={0.12} />
        <TextSetting
          path={at('tease', 'chanceByOutcomeId')}
          label={t('Chance by outcome, %')}
          notation={pairs(chance)}
          hint="SMALL_WIN: 8"
        />
        <NumberSetting
          path={at('tease', 'cooldownSpins')}
          label={t('Cooldown, spins')}
          rule={{ integer: true }}
          usual={0}
        />
        <NumberSetting
          path={at('tease', 'maxTriggersPer100Spins')}
          label={t('Most teases in 100 spins')}
          rule={{ integer: true }}
        />
        <NumberSetting path={at('tease', 'maxAttempts')} label={t('Attempts at a tease')} rule={WHOLE} usual={12} />
      </div>
    </Card>
  );
}

export function Rules() {
  const now = design.value;
  const hasPools = hasRanges(now) || now.poolConfig != null;
  const hasEffects =
    everyTable(now)
      .flat()
      .some(({ multiplierRange }) => !multiplierRange) || now.visualConfig != null;
  return (
    <>
      <div class="columns halves">
        {hasShortForm(now) && <FreeSpins />}
        <Bet />
        {hasPools && <PoolSettings />}
        <Description />
      </div>
      {hasEffects && <Effects />}
    </>
  );
}
