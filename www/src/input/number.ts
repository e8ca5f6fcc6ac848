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
  /** The N of odds, which may also be written out: 1 in 5,000 or 1/5000. */
  odds?: boolean;
}

export type Reading<T> = { value: T } | { problem: Phrase };

const NOTATIONS: Record<DecimalMark, RegExp> = {
  '.': /^[-+]?(\d+|[1-9]\d{0,2}([, _'’]\d{3})+|(?=\.))(\.\d+)?(e[-+]?\d+)?$/i,
  ',': /^[-+]?(\d+|[1-9]\d{0,2}([. _'’]\d{3})+|(?=,))(,\d+)?(e[-+]?\d+)?$/i,
};

const ODDS = /^\s*1\s*(in|[/:／])\s*/i;
const PERCENT = /\s*[%％]\s*$/;

export const isOdds = (text: string): boolean => ODDS.test(text);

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

const digitsOf = (text: string): string => tidy(text.replace(ODDS, '').replace(PERCENT, ''));

/** The decimal marks under which `text` is a number, a percentage or odds. */
export function marksOf(text: string): DecimalMark[] {
  const digits = digitsOf(text);
  return (['.', ','] as const).filter((mark) => inNotation(digits, mark) !== undefined);
}

/** The two values of a number such as 1,234. Odds in the page's own form, 1 in 5,000, have only one. */
export function ambiguityOf(text: string): { problem: Phrase; values: Record<DecimalMark, number> } | undefined {
  const digits = digitsOf(text);
  const [point, comma] = [inNotation(digits, '.'), inNotation(digits, ',')];
  if (point === undefined || comma === undefined || point === comma) return undefined;
  if (isOdds(text) && digits.includes(',')) return undefined;
  return { problem: phrase('“{0}” could mean {1} or {2}.', digits, point, comma), values: { '.': point, ',': comma } };
}

/** Reads `text`. With no `mark` either will do, and "1,234", which could be both, is refused. */
export function readNumber(text: string, rule: NumberRule, mark?: DecimalMark): Reading<number | undefined> {
  if (tidy(text) === '') return rule.optional ? { value: undefined } : { problem: phrase('Enter a number.') };
  const isOtherUnit = (!rule.percent && PERCENT.test(text)) || (!rule.odds && isOdds(text));
  const value = isOtherUnit ? undefined : inNotation(digitsOf(text), mark ?? marksOf(text)[0] ?? '.');
  if (value === undefined) return { problem: phrase('“{0}” is not a number.', text.trim()) };
  const unclear = mark ? undefined : ambiguityOf(text);
  if (unclear) return { problem: unclear.problem };
  const { min = 0, max = Infinity } = rule;
  if (rule.integer && !Number.isInteger(value)) return { problem: phrase('Enter a whole number.') };
  if (value < min) return { problem: phrase('Enter {0} or more.', min) };
  if (value > max) return { problem: phrase('Enter {0} or less.', max) };
  return { value: rule.percent ? Number((value / 100).toPrecision(15)) : value };
}

/**
 * Reads what is typed into a field as the page writes numbers, so 2,000 is two thousand. A comma that cannot part
 * thousands is a decimal one, and in a percentage, which seldom has thousands, it is never taken to part them.
 */
export function readTyped(text: string, rule: NumberRule): Reading<number | undefined> {
  const isOpen = /[,，]/.test(text) && (rule.percent || !marksOf(text).includes('.'));
  return readNumber(text, rule, isOpen ? undefined : '.');
}

/** The text of a field that holds `value`. */
export function writeNumber(value: number | null | undefined, rule: NumberRule): string {
  if (value == null) return '';
  return String(rule.percent ? Number((value * 100).toPrecision(15)) : value);
}
