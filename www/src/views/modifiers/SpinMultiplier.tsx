import type { NumberOrOdds } from 'slotmath';
import { getIn } from '../../design/path';
import { multiplierPlace, type Scope, withMultiplier } from '../../design/scope';
import { t } from '../../i18n';
import { MULTIPLIER } from '../../input/notations';
import { design, edit } from '../../store/design';
import { NotedField, Placed } from '../../ui/rule-fields';

/** The multiplier on the spins of a state or a reel set. */
export function SpinMultiplier({ scope }: { scope: Scope }) {
  const now = design.value;
  const written = (of: Scope) => getIn(now, multiplierPlace(now, of)) as NumberOrOdds | null | undefined;
  const value = written(scope);
  const usual = scope.set === undefined || value === null ? undefined : written({ state: scope.state });
  return (
    <Placed
      path={multiplierPlace(now, scope)}
      label={t('Multiplier')}
      hint={t('Or odds, as value: weight. 2: 60, 5: 10')}
    >
      <NotedField
        label={t('Multiplier')}
        value={value}
        notation={MULTIPLIER}
        placeholder={MULTIPLIER.write(usual ?? 1)}
        onChange={(next) => edit((current) => withMultiplier(current, scope, next))}
      />
    </Placed>
  );
}
