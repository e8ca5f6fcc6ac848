/** Pays for a run of any of some symbols, such as "any bar". */

import { Plus, Trash2 } from 'lucide-preact';
import type { MixedPayConfig } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { freshId, setIn } from '../../design/path';
import { gridOf, ruleOf, takesAnyRule } from '../../design/read';
import { originOf, placeOf, withItems } from '../../design/scope';
import { symbolsIn } from '../../design/symbols';
import { t } from '../../i18n';
import { isRegular } from '../../input/choices';
import { readId } from '../../input/ids';
import { pairs } from '../../input/notations';
import { design, edit } from '../../store/design';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { Checks, idsWith, NotedField, Placed } from '../../ui/rule-fields';
import { OriginSwitch } from '../../ui/scopes';

const PAYS = pairs({});

export function MixedPays({ state }: { state: string }) {
  const [now, scope] = [design.value, { state }];
  const pays = ruleOf(now, state, 'mixedPays') ?? [];
  const canHave = takesAnyRule(now) && (ruleOf(now, state, 'winCondition') ?? 'payline') === 'payline';
  if (!canHave && pays.length === 0 && originOf(now, scope, 'mixedPays') === 'inherited') return null;
  const regular = symbolsIn(now, scope).flatMap((symbol) => (isRegular(symbol) ? symbol.id : []));
  const change = (next: MixedPayConfig[]) => edit((current) => withItems(current, scope, 'mixedPays', next));
  const add = () => {
    const id = freshId('ANY', [...now.symbols, ...pays]);
    change([...pays, { id, symbolIds: regular.slice(0, 2), payouts: { [gridOf(now, state).cols]: 1 } }]);
  };
  const item = ({ id, symbolIds, payouts }: MixedPayConfig, index: number) => {
    const at = (key: string) => [...(placeOf(now, scope, 'mixedPays') ?? []), index, key];
    const set = (key: string) => (value: unknown) => change(setIn(pays, [index, key], value));
    const remove = () => {
      change(pays.toSpliced(index, 1));
      keepFocus();
    };
    return (
      <li key={index} class="fields" aria-label={id}>
        <Placed path={at('id')} label={t('ID')}>
          <TextField
            label={t('ID')}
            value={id}
            read={readId([...now.symbols, ...pays.toSpliced(index, 1)])}
            onChange={set('id')}
          />
        </Placed>
        <Placed path={at('payouts')} label={t('Run length: pay')} hint={t('Such as {0}', '2: 1, 3: 5')}>
          <NotedField label={t('Run length: pay')} value={payouts} notation={PAYS} onChange={set('payouts')} />
        </Placed>
        <Placed path={at('symbolIds')} label={t('Any of')}>
          <Checks
            label={t('Any of')}
            all={idsWith(symbolIds, regular)}
            chosen={symbolIds}
            onChange={set('symbolIds')}
          />
        </Placed>
        <Button look="icon" icon={Trash2} label={t('Remove {0}', id)} onClick={remove} />
      </li>
    );
  };
  return (
    <Card
      title={t('Mixed pays')}
      note={t('A run of any of some symbols, such as any bar')}
      tools={<Button look="quiet" icon={Plus} label={t('Add mixed pay')} onClick={add} />}
    >
      <OriginSwitch scope={scope} rule="mixedPays" label={t('Mixed pays')} />
      {pays.length > 0 && <ul class="modifiers">{pays.map(item)}</ul>}
    </Card>
  );
}
