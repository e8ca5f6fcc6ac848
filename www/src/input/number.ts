/** Numbers as people type them and as spreadsheets copy them. */

import { type Phrase, phrase } from '../i18n';

export type DecimalMark = '.' | ',';

/** What a field accepts. Bounds are in the unit that is shown. */
export interface NumberRule {
  min?: number;
  max?: number;
  integer?: boolean;
  /** An empty field stands for no value. */
  optional?: boolean;
  /** Shown in percent, kept as a fraction. */
  percent?: boolean;
}

export type Reading<T> = { value: T } | { problem: Phrase; ambiguous?: string };

const NOTATIONS: Record<DecimalMark, RegExp> = {
  '.': /^[-+]?(\d+|[1-9]\d{0,2}([, _'’]\d{3})+|(?=\.))(\.\d+)?(e[-+]?\d+)?$/i,
  ',': /^[-+]?(\d+|[1-9]\d{0,2}([. _'’]\d{3})+|(?=,))(,\d+)?(e[-+]?\d+)?$/i,
};

const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .trim()
    .replace('−', '-')
    .replace(/^[x×]\s*(?=\d)|(?<=\d)\s*[x×倍]$/i, '');

function inNotation(text: string, mark: DecimalMark): number | undefined {
  if (!NOTATIONS[mark].test(text)) return undefined;
  const value = Number(
    text
      .replace(mark, '#')
      .replace(/[., _'’]/g, '')
      .replace('#', '.'),
  );
  return Number.isFinite(value) ? value : undefined;
}

/** The decimal marks under which `text` is a number. */
export function marksOf(text: string): DecimalMark[] {
  const digits = tidy(text);
  return (['.', ','] as const).filter((mark) => inNotation(digits, mark) !== undefined);
}

/** Reads `text`. With no `mark` either will do, and "1,234", which could be both, is refused. */
export function readNumber(text: string, rule: NumberRule, mark?: DecimalMark): Reading<number | undefined> {
  const digits = tidy(rule.percent ? text.replace(/[%％]\s*$/, '') : text);
  if (digits === '') {
    return rule.optional ? { value: undefined } : { problem: phrase('Enter a number.') };
  }
  const marks = mark ? [mark] : marksOf(digits);
  const [value, other = value] = marks.map((each) => inNotation(digits, each));
  if (value === undefined) return { problem: phrase('“{0}” is not a number.', text.trim()) };
  if (other !== undefined && other !== value) {
    const problem = phrase('“{0}” could mean {1} or {2}.', digits, value, other);
    return { problem, ambiguous: digits };
  }
  const { min = 0, max = Infinity } = rule;
  if (rule.integer && !Number.isInteger(value)) return { problem: phrase('Enter a whole number.') };
  if (value < min) return { problem: phrase('Enter {0} or more.', min) };
  if (value > max) return { problem: phrase('Enter {0} or less.', max) };
  return { value: rule.percent ? Number((value / 100).toPrecision(15)) : value };
}

/** Reads what is typed into a field. Fields show a decimal point, so there a point is one. */
export const readTyped = (text: string, rule: NumberRule): Reading<number | undefined> =>
  readNumber(text, rule, /[,，]/.test(text) ? undefined : '.');

/** The text of a field that holds `value`. */
export function writeNumber(value: number | null | undefined, rule: NumberRule): string {
  if (value == null) return '';
  return String(rule.percent ? Number((value * 100).toPrecision(15)) : value);
}
