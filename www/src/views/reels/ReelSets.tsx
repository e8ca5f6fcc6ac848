/** The reel sets of a state as tabs, each with its chance and its RTP, and the solver for their weights. */

import { CopyPlus, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { ReelSetConfig } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { pathText, setIn } from '../../design/path';
import { gridOf } from '../../design/read';
import { MOST_SETS, withoutSet, withSetLike, withSets } from '../../design/reel-sets';
import { homeOf, type Scope, setsOf } from '../../design/scope';
import { simpleStrips } from '../../design/strips';
import { t } from '../../i18n';
import { percent, times } from '../../i18n/format';
import { readId } from '../../input/ids';
import { findingsWithin, isInvalid } from '../../store/analysis';
import { useDescription } from '../../store/description';
import { design, edit } from '../../store/design';
import { solveSets } from '../../store/rewrite';
import { show } from '../../store/route';
import { chosenModifierSet, chosenPaytable, chosenSet, hasSharedSource } from '../../store/state';
import { Button } from '../../ui/Button';
import { NumberField, TextField } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { BaseModeNote } from '../../ui/ModeSwitch';
import { Badge } from '../../ui/Problems';
import { Placed } from '../../ui/rule-fields';
import { StartButton } from '../../ui/StartButton';
import { SpinMultiplier } from '../modifiers/SpinMultiplier';
import { Variants } from '../outcomes/Variants';

const choose = (set?: number) => {
  chosenSet.value = set;
};

function Tabs({ scope: { state, set } }: { scope: Scope }) {
  const now = design.value;
  const { value, stale } = useDescription(true);
  const rows = value?.reelSets.filter((row) => row.state === state);
  const onKeyDown = ({ key, target }: KeyboardEvent) => {
    const { previousElementSibling: before, nextElementSibling: after } = target as HTMLElement;
    const next = { ArrowLeft: before, ArrowRight: after }[key] as HTMLElement | null | undefined;
    next?.focus();
    next?.click();
  };
  const tab = (index?: number) =>
    ({ type: 'button', role: 'tab', 'aria-selected': index === set, onClick: () => choose(index) }) as const;
  return (
    <div class="set-tabs" role="tablist" aria-label={t('Reel sets')} onKeyDown={onKeyDown}>
      {hasSharedSource.value && (
        <button {...tab()}>
          <strong>{t('Shared')}</strong>
          <span class="note">{t('For sets without their own')}</span>
        </button>
      )}
      {setsOf(now, state).map(({ id }, index) => {
        const row = isInvalid.value ? undefined : rows?.find((each) => each.id === id);
        const place = pathText(homeOf(now, { state, set: index }));
        return (
          <button
            key={index}
            {...tab(index)}
            title={t('The RTP of the game if this set had all the weight, before the cap')}
          >
            <strong>
              {id}
              {findingsWithin(place).some(({ tone }) => tone === 'error') && (
                <Badge tone="error" text="" hint={t('Has errors')} />
              )}
            </strong>
            <span class={stale ? 'outdated' : undefined}>
              {row?.pay != null && row.rtp == null
                ? t('A spin on it pays {0}', times(row.pay))
                : t('RTP {0}', percent(row?.rtp))}
            </span>
            <span class={stale ? 'note outdated' : 'note'}>{t('{0} of spins', percent(row?.probability))}</span>
          </button>
        );
      })}
    </div>
  );
}

function SetFields({ scope, set }: { scope: Scope; set: number }) {
  const { state } = scope;
  const [sets, home] = [setsOf(design.value, state), homeOf(design.value, scope)];
  const { id, weight, modifiers, symbols } = sets[set] as ReelSetConfig;
  const change = (key: string, value: unknown) => edit((now) => withSets(now, state, setIn(sets, [set, key], value)));
  const showModifiers = () => {
    chosenModifierSet.value = set;
    show('modifiers');
  };
  const showPaytable = () => {
    chosenPaytable.value = scope;
    show('symbols');
  };
  return (
    <div class="fields">
      <Placed path={[...home, 'id']} label={t('ID')}>
        <TextField
          label={t('ID of the set')}
          value={id}
          read={readId(sets.toSpliced(set, 1))}
          onChange={(next) => change('id', next)}
        />
      </Placed>
      <Placed path={[...home, 'weight']} label={t('Weight')}>
        <NumberField label={t('Weight of the set')} value={weight} onChange={(next) => change('weight', next)} />
      </Placed>
      <SpinMultiplier scope={scope} />
      <div class="row tight">
        <Button
          label={modifiers ? t('Own modifiers: {0}', modifiers.length) : t('Give it modifiers')}
          onClick={showModifiers}
        />
        <Button label={symbols ? t('Own paytable') : t('Give it a paytable')} onClick={showPaytable} />
      </div>
    </div>
  );
}

function Solver() {
  const [rtp, setRtp] = useState(0.96);
  const [showsVariants, setShowsVariants] = useState(false);
  return (
    <div class="row set-solver" data-local>
      <span aria-hidden="true">{t('RTP to reach, %')}</span>
      <NumberField
        label={t('RTP to reach, %')}
        value={rtp}
        rule={{ percent: true }}
        onChange={(next = rtp) => setRtp(next)}
      />
      <StartButton
        look="primary"
        label={t('Solve the weights')}
        disabled={isInvalid.value}
        onClick={() => solveSets(rtp)}
      />
      <Button label={t('RTP variants')} disabled={isInvalid.value} onClick={() => setShowsVariants(true)} />
      {showsVariants && <Variants options={{}} onClose={() => setShowsVariants(false)} />}
    </div>
  );
}

export function ReelSets({ scope }: { scope: Scope }) {
  const { state, set } = scope;
  const sets = setsOf(design.value, state);
  const add = (like: Partial<ReelSetConfig>) => {
    edit((now) => withSetLike(now, state, like));
    choose(sets.length);
  };
  const addNew = () => {
    const now = design.peek();
    add(hasSharedSource.peek() ? {} : { reels: simpleStrips(now, gridOf(now, state).cols) });
  };
  const remove = (index: number) => {
    edit((now) => withoutSet(now, state, index));
    keepFocus();
  };
  const isFull = sets.length >= MOST_SETS;
  const tools = (
    <>
      {set !== undefined && (
        <>
          <Button
            look="quiet"
            icon={CopyPlus}
            label={t('Duplicate the set')}
            disabled={isFull}
            onClick={() => add(sets[set] ?? {})}
          />
          <Button
            look="quiet"
            icon={Trash2}
            label={sets.length > 1 ? t('Remove the set') : t('Keep it, without sets')}
            onClick={() => remove(set)}
          />
        </>
      )}
      <Button icon={Plus} label={t('Add reel set')} disabled={isFull} onClick={addNew} />
    </>
  );
  return (
    <Card title={t('Reel sets')} note={t('Each spin draws one by weight.')} tools={tools}>
      <Tabs scope={scope} />
      {set !== undefined && <SetFields key={`${state} ${set}`} scope={scope} set={set} />}
      {sets.length > 1 && <Solver />}
      <BaseModeNote text={t('The RTPs of the sets, and the target, are those of the base mode.')} />
    </Card>
  );
}
