/** Controls that are bound to one path in the design. */

import { getIn, type Path } from '../../design/path';
import { t } from '../../i18n';
import { type Notation, optional } from '../../input/notations';
import { type NumberRule, writeNumber } from '../../input/number';
import { design, set } from '../../store/design';
import { Check, NumberField, TypedField } from '../../ui/fields';
import { Placed } from '../../ui/rule-fields';

interface Setting {
  path: Path;
  label: string;
  hint?: string;
}

/** An empty field leaves the key out, and shows `usual`: what the engine then takes. */
export function NumberSetting({
  rule = {},
  usual,
  ...setting
}: Setting & { rule?: NumberRule; usual?: number | string }) {
  const { path, label } = setting;
  return (
    <Placed {...setting}>
      <NumberField
        label={label}
        value={getIn(design.value, path) as number | undefined}
        rule={{ optional: true, ...rule }}
        placeholder={typeof usual === 'number' ? writeNumber(usual, rule) : (usual ?? t('none'))}
        onChange={(value) => set(path, value)}
      />
    </Placed>
  );
}

/** A value that is typed as text in a notation of its own. */
export function TextSetting<T>({ notation, usual, ...setting }: Setting & { notation: Notation<T>; usual?: string }) {
  const { path, label } = setting;
  const value = getIn(design.value, path) as T | undefined;
  const { read, write } = optional(notation);
  return (
    <Placed {...setting}>
      <TypedField
        label={label}
        lazy
        text={write(value)}
        read={read}
        write={write}
        placeholder={usual ?? t('none')}
        onChange={(next) => set(path, next)}
      />
    </Placed>
  );
}

/** A switch that is on unless the design says otherwise. */
export function Switch({ path, label }: Setting) {
  return <Check label={label} checked={getIn(design.value, path) !== false} onChange={(isOn) => set(path, isOn)} />;
}
