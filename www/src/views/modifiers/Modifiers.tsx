/** What changes a board or its wins after it is dealt. */

import { ChevronDown, ChevronUp, Plus, Trash2 } from 'lucide-preact';
import { Fragment } from 'preact';
import type { ModifierConfig } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { pathText, setIn } from '../../design/path';
import { gridOf, takesAnyRule } from '../../design/read';
import { fieldOf, placeOf, type Scope, setsOf, withItems } from '../../design/scope';
import { multiplyingIds } from '../../design/symbols';
import { phrase, say, t, verbatim } from '../../i18n';
import { findings, isInvalid } from '../../store/analysis';
import { useDescription } from '../../store/description';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { viewOf } from '../../store/places';
import { chosenModifierSet, modifiedScope } from '../../store/state';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Select } from '../../ui/fields';
import { Card, Empty } from '../../ui/layout';
import { StateSwitch } from '../../ui/StateSwitch';
import { OriginSwitch } from '../../ui/scopes';
import { NeedsChance } from '../reels/KindSwitch';
import { Cascade, RefillTable } from './Cascade';
import { ModifierForm } from './forms';
import { SpinMultiplier } from './SpinMultiplier';
import { MODIFIER_TYPES } from './types';

const MOST_MODIFIERS = 16;

/** A symbol that is no wild loses its multiplier with the last modifier that uses it, since the engine would refuse it. */
function setModifiers(scope: Scope, modifiers: ModifierConfig[]): void {
  const before = design.peek();
  const after = withItems(before, scope, 'modifiers', modifiers);
  const [were, are] = [multiplyingIds(before), multiplyingIds(after)];
  const unused = after.symbols.filter(
    ({ id, type, multiplier }) => multiplier != null && type !== 'WILD' && were.includes(id) && !are.includes(id),
  );
  edit(() =>
    unused.reduce(
      (now, symbol) => setIn(now, ['symbols', after.symbols.indexOf(symbol), 'multiplier'], undefined),
      after,
    ),
  );
  for (const { id } of unused) notify({ title: phrase('{0} has no multiplier any more. Undo brings it back.', id) });
}

function List({ scope }: { scope: Scope }) {
  const now = design.value;
  const modifiers = fieldOf(now, scope, 'modifiers') ?? [];
  const { cols } = gridOf(now, scope.state);
  const described = useDescription(modifiers.length > 0);
  const change = (next: ModifierConfig[]) => setModifiers(scope, next);
  const offered = Object.values(MODIFIER_TYPES).filter(({ suits }) => suits?.(now, scope) ?? true);
  const adders = offered.map(({ title, summary, create }) => (
    <Button
      key={title.template}
      icon={Plus}
      label={say(title)}
      hint={say(summary)}
      disabled={modifiers.length >= MOST_MODIFIERS}
      onClick={() => change([...modifiers, create(now.symbols, cols)])}
    />
  ));
  const item = (modifier: ModifierConfig, index: number) => {
    const path = [...(placeOf(now, scope, 'modifiers') ?? []), index];
    const type = MODIFIER_TYPES[modifier.type];
    const name = `${index + 1}. ${type ? say(type.title) : modifier.type}`;
    const sentence = !isInvalid.value && described.value?.modifiers.find((each) => each.path === pathText(path));
    const rearrange = (next: ModifierConfig[]) => {
      change(next);
      keepFocus();
    };
    const mover = (by: number, icon: typeof Plus, label: string) => (
      <Button
        look="icon"
        {...{ icon, label }}
        disabled={!modifiers[index + by]}
        onClick={() => rearrange(modifiers.toSpliced(index, 1).toSpliced(index + by, 0, modifier))}
      />
    );
    return (
      <li key={index} aria-label={name}>
        <header>
          <h3>{name}</h3>
          <p class={sentence && described.stale ? 'note outdated' : 'note'}>{type && say(sentence || type.summary)}</p>
          {mover(-1, ChevronUp, t('Move {0} up', name))}
          {mover(1, ChevronDown, t('Move {0} down', name))}
          <Button
            look="icon"
            icon={Trash2}
            label={t('Remove {0}', name)}
            onClick={() => rearrange(modifiers.toSpliced(index, 1))}
          />
        </header>
        <div class="fields">
          <ModifierForm
            {...{ modifier, path, cols, scope }}
            set={(inner, value) => change(setIn(modifiers, [index, ...inner], value))}
          />
        </div>
      </li>
    );
  };
  return (
    <Card title={t('Modifiers')} tools={adders}>
      <OriginSwitch scope={scope} rule="modifiers" label={t('Modifiers')} />
      {modifiers.length === 0 ? (
        <Empty text={t('No modifiers: each board pays as it is dealt.')} />
      ) : (
        <ol class="modifiers">{modifiers.map(item)}</ol>
      )}
      {modifiers.length > 1 && (
        <p class="note">{t('Mystery and added symbols act in this order. Symbols expand after them.')}</p>
      )}
    </Card>
  );
}

export function Modifiers() {
  const scope = modifiedScope.value;
  const sets = setsOf(design.value, scope.state);
  const choices = sets.map(({ id }, set) => ({ value: String(set), label: verbatim(id) }));
  const choose = (set: string) => {
    chosenModifierSet.value = set ? Number(set) : undefined;
  };
  return (
    <>
      {!takesAnyRule(design.value) && <NeedsChance />}
      <div class="row scope">
        <StateSwitch />
        {sets.length > 0 && (
          <Select
            label={t('Reel set')}
            value={String(scope.set ?? '')}
            choices={[{ value: '', label: phrase('All reel sets') }, ...choices]}
            onChange={choose}
          />
        )}
      </div>
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'modifiers')} />
      <Fragment key={`${scope.state} ${scope.set}`}>
        <Cascade scope={scope} />
        <RefillTable scope={scope} />
        <List scope={scope} />
      </Fragment>
      <Card title={t('Multiplier of a spin')} note={t('On its wins and scatter pays')}>
        <div class="form wide">
          <SpinMultiplier scope={scope} />
        </div>
      </Card>
    </>
  );
}
