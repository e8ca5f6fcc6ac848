/** The names of states and reel sets, and where they have a rule from. */

import type { Design } from 'slotmath';
import { ownRules } from '../design/read';
import { inheritedBy, type Origin, originOf, type RuleKey, type Scope, setsOf, withOrigin } from '../design/scope';
import { type Phrase, phrase, say, t } from '../i18n';
import type { Choice } from '../input/choices';
import { design, edit } from '../store/design';
import { Segmented } from './fields';
import { Labelled } from './layout';
import { stateName } from './StateSwitch';

export const scopeName = (now: Design, { state, set }: Scope): Phrase =>
  set === undefined
    ? stateName(state)
    : phrase('{0}, reel set {1}', say(stateName(state)), setsOf(now, state)[set]?.id ?? '');

/** Chooses between an inherited rule, one's own and none. It is not there if there is nothing to inherit. */
export function OriginSwitch({ scope, rule, label }: { scope: Scope; rule: RuleKey; label: string }) {
  const now = design.value;
  const origin = originOf(now, scope, rule);
  if (origin !== 'none' && inheritedBy(now, scope, rule) === undefined) return null;
  const parent = ownRules(now, scope.state)?.extends ?? 'BASE';
  const inherited = parent === 'BASE' ? phrase('As the base game') : phrase('As {0}', parent);
  const choices: Choice<Origin>[] = [
    { value: 'inherited', label: scope.set === undefined ? inherited : phrase('As its state') },
    { value: 'own', label: phrase('Its own') },
    ...(rule === 'grid' ? [] : [{ value: 'none' as const, label: phrase('Without') }]),
  ];
  const name = t('{0}: taken from', label);
  return (
    <Labelled label={label}>
      <Segmented
        label={name}
        value={origin}
        choices={choices}
        onChange={(next) => edit((current) => withOrigin(current, scope, rule, next))}
      />
    </Labelled>
  );
}
