/** What the forms of states and features share: choosing, renaming, starting and removing one. */

import { batch } from '@preact/signals';
import { Trash2, Zap } from 'lucide-preact';
import { keepFocus } from '../../browser/focus';
import { everyAward, featureNames, listedModes } from '../../design/awards';
import { takenNames, withName, withoutStateOrFeature } from '../../design/features';
import { hasFreeSpins } from '../../design/read';
import { withNewTrigger } from '../../design/triggers';
import { phrase, t } from '../../i18n';
import { readId } from '../../input/ids';
import type { Reading } from '../../input/number';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { chosenFeature, chosenState } from '../../store/state';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { Labelled } from '../../ui/layout';

export function choosePart(name: string): void {
  const isFeature = featureNames(design.peek()).includes(name);
  chosenFeature.value = isFeature ? name : null;
  if (!isFeature) chosenState.value = name;
}

/** Makes an edit, and says so if it had to write the short form of free spins out as triggers. */
export function editTriggers(change: Parameters<typeof edit>[0]): void {
  const wasShort = hasFreeSpins(design.peek());
  edit(change);
  if (wasShort && !hasFreeSpins(design.peek()))
    notify({ title: phrase('The free spins are now written as triggers. They play as before.') });
}

export function NameField({ name }: { name: string }) {
  const isFeature = featureNames(design.value).includes(name);
  const others = [...takenNames(design.value), ...(isFeature ? [{ id: 'FREE' }] : [])].filter(({ id }) => id !== name);
  // The engine takes a leading _ for a comment, and the other two for parts of a path.
  const read = (text: string): Reading<string> =>
    /^\s*_|[.[]/.test(text) ? { problem: phrase('A name cannot start with _ or hold . or [.') } : readId(others)(text);
  const rename = (next: string) =>
    batch(() => {
      editTriggers((now) => withName(now, name, next));
      choosePart(next);
    });
  return (
    <Labelled label={t('Name')}>
      <TextField label={t('Name')} value={name} read={read} onChange={rename} />
    </Labelled>
  );
}

export function PartTools({ name }: { name: string }) {
  const now = design.value;
  const isStarted =
    (name === 'FREE' && hasFreeSpins(now)) ||
    everyAward(now).some(({ feature }) => feature === name) ||
    listedModes(now).some(({ state }) => state === name);
  const start = () => {
    editTriggers((current) => withNewTrigger(current, 'BASE', name));
    choosePart('BASE');
    keepFocus(() => document.querySelector('.triggers > :last-child select'));
  };
  const remove = () => {
    edit((current) => withoutStateOrFeature(current, name));
    choosePart('BASE');
    notify({
      title: phrase('{0} is removed, with the awards and modes that started it. Undo brings them back.', name),
    });
    keepFocus(() => document.querySelector('.game-map button'));
  };
  return (
    <>
      {!isStarted && <Button icon={Zap} label={t('Trigger it from the base game')} onClick={start} />}
      <Button look="quiet" icon={Trash2} label={t('Remove {0}', name)} onClick={remove} />
    </>
  );
}
