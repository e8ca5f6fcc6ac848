/** What wilds stand for, and how they pay. */

import type { SymbolType, WildCombine } from 'slotmath';
import { setIn } from '../../design/path';
import { ruleOf, takesAnyRule } from '../../design/read';
import { scopesOf, withFields } from '../../design/scope';
import { symbolsIn } from '../../design/symbols';
import { phrase, say, t } from '../../i18n';
import { type Choice, REGULAR_TYPES, SYMBOL_TYPES } from '../../input/choices';
import { design, edit } from '../../store/design';
import { Check, Select } from '../../ui/fields';
import { Labelled } from '../../ui/layout';
import { Checks } from '../../ui/rule-fields';

const COMBINES: Choice<WildCombine>[] = [
  { value: 'MAX', label: phrase('The largest') },
  { value: 'ADD', label: phrase('Added') },
  { value: 'MULTIPLY', label: phrase('Multiplied') },
];

/** A setting is offered where it can have an effect, and stays in view for as long as the design has it. */
export function Wilds({ state }: { state: string }) {
  const now = design.value;
  const wilds = ruleOf(now, state, 'wildConfig') ?? {};
  const standsFor = wilds.substitutableTypes ?? REGULAR_TYPES;
  const isWays = ruleOf(now, state, 'winCondition') === 'ways';
  const symbols = takesAnyRule(now) ? scopesOf(now, [state]).flatMap((scope) => symbolsIn(now, scope)) : [];
  const has = (type: SymbolType) => symbols.some((symbol) => symbol.type === type);
  const set = (key: string, value: unknown) =>
    edit((current) => withFields(current, { state }, { wildConfig: setIn(wilds, [key], value) }));
  const offered: SymbolType[] = has('WILD') && has('SCATTER') ? [...REGULAR_TYPES, 'SCATTER'] : REGULAR_TYPES;
  const typeName = (type: SymbolType) => {
    const choice = SYMBOL_TYPES.find(({ value }) => value === type);
    return choice ? say(choice.label) : type;
  };
  return (
    <>
      <Labelled label={t('Wilds stand for')}>
        <Checks
          label={t('Wilds stand for')}
          all={[...new Set([...offered, ...standsFor])]}
          chosen={standsFor}
          name={typeName}
          onChange={(types) => set('substitutableTypes', types)}
        />
      </Labelled>
      {(wilds.combine || (!isWays && symbols.some(({ multiplier }) => multiplier != null))) && (
        <Labelled label={t('Several wild multipliers')}>
          <Select<WildCombine>
            label={t('Several wild multipliers')}
            value={wilds.combine ?? 'MAX'}
            choices={COMBINES}
            onChange={(combine) => set('combine', combine === 'MAX' ? undefined : combine)}
          />
        </Labelled>
      )}
      {(wilds.paysOwnWays || (isWays && has('WILD'))) && (
        <Check
          label={t('Wilds also pay their own ways')}
          checked={Boolean(wilds.paysOwnWays)}
          onChange={(isOn) => set('paysOwnWays', isOn || undefined)}
        />
      )}
    </>
  );
}
