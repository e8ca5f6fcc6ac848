/** The awards of a trigger, a prize or a bet mode. */

import { Plus, X } from 'lucide-preact';
import type { AwardConfig } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { awardOf, featureNames, featureOf } from '../../design/awards';
import { getIn, type Path, setIn } from '../../design/path';
import { phrase, t, verbatim } from '../../i18n';
import { amount, times } from '../../i18n/format';
import type { Choice } from '../../input/choices';
import { WHOLE } from '../../input/notations';
import type { NumberRule } from '../../input/number';
import { design } from '../../store/design';
import { states } from '../../store/state';
import { Button } from '../../ui/Button';
import { NumberField, Select } from '../../ui/fields';
import { Placed } from '../../ui/rule-fields';
import { stateName } from '../../ui/StateSwitch';

/** Marks a kind that is the name of a state or a feature, which could itself be called `pay`. */
const STARTS = 'feature:';

function kindOf({ feature, spins, payCoins }: AwardConfig): string {
  if (feature != null) return STARTS + feature;
  return spins != null ? 'spins' : payCoins != null ? 'payCoins' : 'pay';
}

export function awardText({ feature, spins, multiplier, pay, payCoins }: AwardConfig): string {
  if (feature == null) return payCoins != null ? t('{0} in coins', amount(payCoins)) : times(pay);
  const what = spins == null ? feature : t('{0} spins in {1}', spins, feature);
  return multiplier ? `${what} ×${multiplier}` : what;
}

interface Props {
  path: Path;
  /** The state whose board gives them, if one does. */
  state?: string;
}

function AwardFields({
  award,
  path,
  state,
  onChange,
}: Props & { award: AwardConfig; onChange(award: AwardConfig): void }) {
  const [now, kind] = [design.value, kindOf(award)];
  const choices: Choice[] = [
    { value: 'pay', label: phrase('A pay in bets') },
    { value: 'payCoins', label: phrase('A pay in coins') },
    ...((state && state !== 'BASE') || kind === 'spins'
      ? [{ value: 'spins', label: phrase('More spins (retrigger)') }]
      : []),
    ...states.value.map((name) => ({
      value: STARTS + name,
      label: name === 'FREE' ? stateName(name) : phrase('Spins in {0}', name),
    })),
    ...featureNames(now).map((name) => ({ value: STARTS + name, label: verbatim(name) })),
  ];
  const choose = (next: string) => {
    const fresh: AwardConfig = next.startsWith(STARTS)
      ? awardOf(now, next.slice(STARTS.length), Boolean(state))
      : { [next]: 1 };
    onChange(fresh.spins && award.spins ? { ...fresh, spins: award.spins } : fresh);
  };
  const number = (key: keyof AwardConfig, label: string, rule: NumberRule, placeholder?: string) => (
    <Placed path={[...path, key]} label={label}>
      <NumberField
        {...{ label, placeholder }}
        value={award[key] as number | undefined}
        rule={{ ...rule, optional: placeholder !== undefined }}
        onChange={(value) => onChange(setIn(award, [key], value))}
      />
    </Placed>
  );
  const feature = featureOf(now, award.feature ?? '');
  const isOfState = award.feature != null && !feature;
  return (
    <>
      <Placed path={[...path, 'feature']} label={t('Award')}>
        <Select label={t('Award')} value={kind} choices={choices} onChange={choose} />
      </Placed>
      {kind === 'pay' && number('pay', t('Pay, × bet'), {})}
      {kind === 'payCoins' && number('payCoins', t('Pay in coins'), {})}
      {(kind === 'spins' || isOfState) && number('spins', t('Number of spins'), WHOLE)}
      {isOfState && number('multiplier', t('Their multiplier'), WHOLE, '1')}
      {feature?.type === 'PRIZES' && number('draws', t('Draws'), WHOLE, String(feature.draws ?? 1))}
      {feature?.type === 'HOLD_AND_WIN' &&
        number('held', t('First coins'), { integer: true }, state ? t("the board's") : undefined)}
    </>
  );
}

export function Awards({
  awards,
  path,
  state,
  onChange,
}: Props & { awards: AwardConfig[]; onChange(awards: AwardConfig[]): void }) {
  const isList = Array.isArray(getIn(design.value, path));
  const remove = (index: number) => {
    onChange(awards.toSpliced(index, 1));
    keepFocus();
  };
  return (
    <div class="awards">
      {awards.map((award, index) => (
        <div key={index} class="award">
          <AwardFields
            {...{ award, state }}
            path={isList ? [...path, index] : path}
            onChange={(next) => onChange(awards.with(index, next))}
          />
          <Button look="icon" icon={X} label={t('Remove this award')} onClick={() => remove(index)} />
        </div>
      ))}
      <div class="award">
        {awards.length === 0 && <span class="note">{t('No award')}</span>}
        <Button look="quiet" icon={Plus} label={t('Add award')} onClick={() => onChange([...awards, { pay: 1 }])} />
      </div>
    </div>
  );
}
