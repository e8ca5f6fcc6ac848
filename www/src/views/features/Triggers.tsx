/** What the boards of a state award. */

import { Plus, Trash2 } from 'lucide-preact';
import type { StateTrigger, TriggerCount } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { listOf, written } from '../../design/awards';
import { type Path, setIn } from '../../design/path';
import { gridOf, namesIn, ownRules } from '../../design/read';
import { triggersOf, withListedTriggers, withNewTrigger, withTriggers } from '../../design/triggers';
import { phrase, t } from '../../i18n';
import type { Choice } from '../../input/choices';
import { type Reading, readTyped } from '../../input/number';
import { design } from '../../store/design';
import { Button } from '../../ui/Button';
import { Select, TypedField } from '../../ui/fields';
import { Labelled } from '../../ui/layout';
import { Placed, ReelsField, SymbolField } from '../../ui/rule-fields';
import { Awards } from './Awards';
import { editTriggers } from './parts';

const MOST_TRIGGERS = 16;

const COUNTS: Choice<TriggerCount>[] = [
  { value: 'CELLS', label: phrase('Its cells') },
  { value: 'REELS', label: phrase('The reels that show it') },
  { value: 'LINE', label: phrase('Its run on each payline') },
];

interface Props {
  state: string;
  trigger: StateTrigger;
  path: Path;
  onChange(trigger: StateTrigger): void;
}

function ByCount({ state, trigger, path, onChange }: Props) {
  const counts = namesIn(trigger.awards);
  const put = (count: string, value: unknown, of = trigger) => setIn(of, ['awards', count], value);
  const row = (count: string, index: number) => {
    const read = (text: string): Reading<string> => {
      const reading = readTyped(text, { integer: true });
      if (!('value' in reading)) return reading;
      const value = String(reading.value);
      return value !== count && counts.includes(value)
        ? { problem: phrase('“{0}” is given twice.', value) }
        : { value };
    };
    const remove = () => {
      onChange(put(count, undefined));
      keepFocus();
    };
    return (
      <li key={index} aria-label={t('From {0}', count)}>
        <div class="count">
          <Labelled label={t('From count')}>
            <TypedField
              lazy
              label={t('From count')}
              text={count}
              read={read}
              write={String}
              extra={{ inputMode: 'numeric', class: 'number' }}
              onChange={(next) => onChange(put(next, trigger.awards[count], put(count, undefined)))}
            />
          </Labelled>
          {counts.length > 1 && (
            <Button look="icon" icon={Trash2} label={t('Remove the count {0}', count)} onClick={remove} />
          )}
        </div>
        <Awards
          awards={listOf(trigger.awards[count])}
          path={[...path, 'awards', count]}
          state={state}
          onChange={(awards) => onChange(put(count, written(awards)))}
        />
      </li>
    );
  };
  const last = counts.at(-1) ?? '';
  const add = () => onChange(put(String((Number(last) || 0) + 1), trigger.awards[last] ?? []));
  return (
    <>
      <ul class="by-count">{counts.map(row)}</ul>
      <Button look="quiet" icon={Plus} label={t('Add count')} onClick={add} />
    </>
  );
}

function TriggerFields({ state, trigger, path, onChange }: Props) {
  const countBy = (count: TriggerCount) => {
    const next = setIn(trigger, ['count'], count === 'CELLS' ? undefined : count);
    onChange(count === 'LINE' ? setIn(next, ['reels'], undefined) : next);
  };
  return (
    <div class="fields">
      <SymbolField
        path={[...path, 'symbolId']}
        value={trigger.symbolId}
        onChange={(symbolId) => onChange({ ...trigger, symbolId })}
      />
      <Placed path={[...path, 'count']} label={t('Counted by')}>
        <Select label={t('Counted by')} value={trigger.count ?? 'CELLS'} choices={COUNTS} onChange={countBy} />
      </Placed>
      {(trigger.count !== 'LINE' || trigger.reels) && (
        <ReelsField
          path={[...path, 'reels']}
          cols={gridOf(design.value, state).cols}
          reels={trigger.reels}
          onChange={(reels) => onChange(setIn(trigger, ['reels'], reels))}
        />
      )}
    </div>
  );
}

export function Triggers({ state }: { state: string }) {
  const triggers = ownRules(design.value, state)?.triggers ?? [];
  const isShort = triggers.length === 0 && triggersOf(design.value, state).length > 0;
  const change = (next: StateTrigger[]) => editTriggers((now) => withTriggers(now, state, next));
  const item = (trigger: StateTrigger, index: number) => {
    const name = t('Trigger {0}', index + 1);
    const props = {
      state,
      trigger,
      path: ['gameRules', state, 'triggers', index],
      onChange: (next: StateTrigger) => change(triggers.with(index, next)),
    };
    const remove = () => {
      change(triggers.toSpliced(index, 1));
      keepFocus();
    };
    return (
      <li key={index} aria-label={name}>
        <header>
          <h3>{name}</h3>
          <p class="note">{t('A board gets the awards of the largest count that it reaches.')}</p>
          <Button look="icon" icon={Trash2} label={t('Remove {0}', name)} onClick={remove} />
        </header>
        <TriggerFields {...props} />
        <ByCount {...props} />
      </li>
    );
  };
  const writeOut = () => {
    editTriggers(withListedTriggers);
    keepFocus(() => document.querySelector('.triggers select'));
  };
  return (
    <>
      {triggers.length > 0 && <ol class="modifiers triggers">{triggers.map(item)}</ol>}
      <div class="row">
        <Button
          icon={Plus}
          label={t('Add trigger')}
          disabled={triggers.length >= MOST_TRIGGERS}
          onClick={() => editTriggers((now) => withNewTrigger(now, state))}
        />
        {isShort && <Button look="quiet" label={t('Edit it as a trigger')} onClick={writeOut} />}
        {triggers.length === 0 && (
          <span class="note">
            {isShort
              ? t('Its one trigger is set under Free spins, below.')
              : t('Its boards award nothing but their wins.')}
          </span>
        )}
      </div>
    </>
  );
}
