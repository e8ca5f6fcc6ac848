/** Controls for the values that rules are made of: odds, pays by count, and sets of symbols. */

import type { ComponentChildren } from 'preact';
import { type Path, pathText } from '../design/path';
import { say } from '../i18n';
import { type Notation, optional } from '../input/notations';
import { findingsWithin } from '../store/analysis';
import { design } from '../store/design';
import { Check, TypedField } from './fields';
import { Labelled } from './layout';

/** A caption, with the design's first error at `path` in place of the hint. */
export function Placed(props: { path: Path; label: string; hint?: string; children: ComponentChildren }) {
  const error = findingsWithin(pathText(props.path)).find(({ tone }) => tone === 'error');
  return (
    <Labelled label={props.label} hint={props.hint} error={error && say(error)}>
      {props.children}
    </Labelled>
  );
}

interface NotedProps<T> {
  label: string;
  value: T | null | undefined;
  notation: Notation<T>;
  placeholder?: string;
  /** It is set as numbers are, to the right. */
  isNumeric?: boolean;
  onChange(value: T): void;
}

/** A plain number takes effect as it is typed, and pairs when they are complete. */
export function NotedField<T>({ value, notation, isNumeric, ...rest }: NotedProps<T>) {
  return (
    <TypedField
      {...rest}
      {...notation}
      extra={isNumeric ? { class: 'number' } : undefined}
      lazy={(typed) => typeof typed === 'object'}
      text={optional(notation).write(value ?? undefined)}
    />
  );
}

/** The design's symbols and then any others that a rule still names, so that those can be taken out. */
export const idsWith = (named: readonly string[], ids = design.value.symbols.map(({ id }) => id)): string[] => [
  ...new Set([...ids, ...named]),
];

interface ChecksProps<T> {
  label: string;
  all: T[];
  chosen: readonly T[];
  name?(item: T): string;
  onChange(chosen: T[]): void;
}

export function Checks<T>({ label, all, chosen, name = String, onChange }: ChecksProps<T>) {
  return (
    <fieldset class="row tight checks" aria-label={label}>
      {all.map((item) => (
        <Check
          key={item}
          label={name(item)}
          checked={chosen.includes(item)}
          onChange={(isOn) => onChange(all.filter((each) => (each === item ? isOn : chosen.includes(each))))}
        />
      ))}
    </fieldset>
  );
}
