/** Controls that are bound to one path in the design. */

import { getIn, type Path, pathText } from '../../design/path';
import { say, t } from '../../i18n';
import type { Notation } from '../../input/notations';
import { type NumberRule, type Reading, writeNumber } from '../../input/number';
import { findingsWithin } from '../../store/analysis';
import { design, set } from '../../store/design';
import { Check, NumberField, TypedField } from '../../ui/fields';
import { Labelled } from '../../ui/layout';

interface Setting {
  path: Path;
  label: string;
  hint?: string;
}

/** The setting's caption, with the design's first error about it in place of the hint. */
function captionOf({ path, label, hint }: Setting) {
  const error = findingsWithin(pathText(path)).find(({ tone }) => tone === 'error');
  return { label, hint, error: error && say(error) };
}

/** An empty field leaves the key out, and shows `usual`: what the engine then takes. */
export function NumberSetting({
  rule = {},
  usual,
  ...setting
}: Setting & { rule?: NumberRule; usual?: number | string }) {
  const { path, label } = setting;
  return (
    <Labelled {...captionOf(setting)}>
      <NumberField
        label={label}
        value={getIn(design.value, path) as number | undefined}
        rule={{ optional: true, ...rule }}
        placeholder={typeof usual === 'number' ? writeNumber(usual, rule) : (usual ?? t('none'))}
        onChange={(value) => set(path, value)}
      />
    </Labelled>
  );
}

/** A value that is typed as text in a notation of its own. */
export function TextSetting<T>({ notation, usual, ...setting }: Setting & { notation: Notation<T>; usual?: string }) {
  const { path, label } = setting;
  const value = getIn(design.value, path) as T | undefined;
  const read = (text: string): Reading<T | undefined> => (text.trim() ? notation.read(text) : { value: undefined });
  const write = (item?: T) => (item == null ? '' : notation.write(item));
  return (
    <Labelled {...captionOf(setting)}>
      <TypedField
        label={label}
        lazy
        text={write(value)}
        read={read}
        write={write}
        placeholder={usual ?? t('none')}
        onChange={(next) => set(path, next)}
      />
    </Labelled>
  );
}

/** A switch that is on unless the design says otherwise. */
export function Switch({ path, label }: Setting) {
  return <Check label={label} checked={getIn(design.value, path) !== false} onChange={(isOn) => set(path, isOn)} />;
}
