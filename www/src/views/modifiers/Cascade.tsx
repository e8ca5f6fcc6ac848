/** The cascade of a state or a reel set, and where its new cells come from. */

import type { CascadeConfig, ScatterBoards } from 'slotmath';
import { type Refill, refillOf, withCascadeField, withCascading, withRefill } from '../../design/cascade';
import { takesAnyRule } from '../../design/read';
import { fieldOf, originOf, placeOf, type Scope } from '../../design/scope';
import { phrase, t } from '../../i18n';
import type { Choice } from '../../input/choices';
import { numbers, optional, WHOLE } from '../../input/notations';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { incomingStrips } from '../../store/strips';
import { Check, NumberField, Select } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { NotedField, Placed } from '../../ui/rule-fields';
import { OriginSwitch } from '../../ui/scopes';
import { CellWeights } from '../reels/CellWeights';
import { Strips } from '../reels/Strips';
import { StripsDialog } from '../reels/StripsDialog';

const LADDER = optional(numbers(WHOLE));

const REFILLS: Choice<Refill>[] = [
  { value: 'own', label: phrase('As the spin is dealt') },
  { value: 'strips', label: phrase('Other strips') },
  { value: 'cells', label: phrase('Cell weights') },
];

const SCATTERS: Choice<ScatterBoards>[] = [
  { value: 'LAST', label: phrase('On the last board') },
  { value: 'EACH', label: phrase('On each board') },
];

function Fields({ scope, cascade }: { scope: Scope; cascade: CascadeConfig }) {
  const at = (key: keyof CascadeConfig) => [...(placeOf(design.value, scope, 'cascade') ?? []), key];
  const set = (key: keyof CascadeConfig) => (value: unknown) => edit((now) => withCascadeField(now, scope, key, value));
  const refill = (kind: Refill) => {
    edit((now) => withRefill(now, scope, kind));
    if (cascade.refill) notify({ title: phrase('The refill is replaced. Undo brings back the old one.') });
  };
  return (
    <div class="fields">
      <Placed path={at('multipliers')} label={t('Multiplier ladder')} hint={t('By board, such as 1, 2, 3, 5')}>
        <NotedField
          label={t('Multiplier ladder')}
          value={cascade.multipliers}
          notation={LADDER}
          placeholder="1"
          onChange={set('multipliers')}
        />
      </Placed>
      <Placed path={at('step')} label={t('Step')} hint={t('Added for each board past the ladder')}>
        <NumberField
          label={t('Step')}
          value={cascade.step}
          rule={{ integer: true, optional: true }}
          placeholder="0"
          onChange={set('step')}
        />
      </Placed>
      <Placed path={at('refill')} label={t('Refill')} hint={t('Where new cells come from')}>
        <Select label={t('Refill')} value={refillOf(cascade)} choices={REFILLS} onChange={refill} />
      </Placed>
      <Placed
        path={at('scatters')}
        label={t('Scatters count')}
        hint={cascade.scatters === 'EACH' ? t('Those that pay or trigger vanish too') : undefined}
      >
        <Select
          label={t('Scatters count')}
          value={cascade.scatters ?? 'LAST'}
          choices={SCATTERS}
          onChange={(boards) => set('scatters')(boards === 'LAST' ? undefined : boards)}
        />
      </Placed>
      <Placed path={at('maxBoards')} label={t('Most boards in a spin')}>
        <NumberField
          label={t('Most boards in a spin')}
          value={cascade.maxBoards}
          rule={{ ...WHOLE, max: 1000, optional: true }}
          placeholder="100"
          onChange={set('maxBoards')}
        />
      </Placed>
      {(cascade.keep || scope.state !== 'BASE') && (
        <Check
          label={t('The ladder is kept through the feature')}
          checked={Boolean(cascade.keep)}
          onChange={(isOn) => set('keep')(isOn || undefined)}
        />
      )}
    </div>
  );
}

export function Cascade({ scope }: { scope: Scope }) {
  const now = design.value;
  const cascade = fieldOf(now, scope, 'cascade');
  if (!cascade && !takesAnyRule(now)) return null;
  const turn = (isOn: boolean) => {
    edit((current) => withCascading(current, scope, isOn));
    if (originOf(now, scope, 'cascade') === 'own' && Object.keys(cascade ?? {}).length > 0)
      notify({ title: phrase('The settings of the cascade are removed. Undo brings them back.') });
  };
  return (
    <Card title={t('Cascade')} note={t('Wins vanish and new cells fall in, until a board wins nothing.')}>
      <OriginSwitch scope={scope} rule="cascade" label={t('Cascade')} />
      <Check label={t('Wins cascade')} checked={Boolean(cascade)} onChange={turn} />
      {cascade && <Fields scope={scope} cascade={cascade} />}
    </Card>
  );
}

/** The strips or the weights that a cascade has for its new cells. */
export function RefillTable({ scope }: { scope: Scope }) {
  const kind = refillOf(fieldOf(design.value, scope, 'cascade') ?? {});
  const [refill, source] = [{ ...scope, isRefill: true }, incomingStrips.value];
  return (
    <>
      {kind === 'strips' && <Strips scope={refill} />}
      {kind === 'cells' && <CellWeights scope={refill} />}
      {source && <StripsDialog source={source} />}
    </>
  );
}
