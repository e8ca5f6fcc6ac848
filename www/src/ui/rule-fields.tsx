/** Controls for the values that rules are made of: odds, pays by count, and sets of symbols. */

import type { ComponentChildren } from 'preact';
import { type Path, pathText } from '../design/path';
import { say, t, verbatim } from '../i18n';
import { type Notation, optional } from '../input/notations';
import { findingsWithin } from '../store/analysis';
import { design } from '../store/design';
import { Check, Select, TypedField } from './fields';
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

/** Chooses the one symbol that a rule is about. `path` is that of its `symbolId`. */
export function SymbolField(props: { path: Path; label?: string; value: string; onChange(id: string): void }) {
  const { path, label = t('Symbol'), value, onChange } = props;
  const choices = idsWith([]).map((id) => ({ value: id, label: verbatim(id) }));
  return (
    <Placed {...{ path, label }}>
      <Select {...{ label, value, choices, onChange }} />
    </Placed>
  );
}

interface ReelsProps {
  path: Path;
  cols: number;
  reels: number[] | null | undefined;
  onChange(reels: number[] | undefined): void;
}

/** Limits a rule to some reels. All of them are written as no list. */
export function ReelsField({ path, cols, reels, onChange }: ReelsProps) {
  const every = Array.from({ length: cols }, (_, col) => col);
  const chosen = reels ?? every;
  return (
    <Placed path={path} label={t('On reels')}>
      <Checks
        label={t('On reels')}
        all={[...new Set([...every, ...chosen])]}
        chosen={chosen}
        name={(col) => String(col + 1)}
        onChange={(next) => onChange(String(next) === String(every) ? undefined : next)}
      />
    </Placed>
  );
}
