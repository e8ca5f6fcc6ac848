/** Figures as text. Both languages write 1,234.5. A figure that does not exist is a dash. */

import { t } from '.';

type Figure = number | null | undefined;

export const NONE = '–';

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format is slow, so each is kept under a `key` that names its options. */
function write(value: number, key: string, options: Intl.NumberFormatOptions): string {
  const format = formats.get(key) ?? new Intl.NumberFormat('en', options);
  formats.set(key, format);
  return format.format(value).replace('-', '−');
}

/** Exactly `decimals` decimals. */
export function fixed(value: Figure, decimals = 2): string {
  if (value == null) return NONE;
  return write(value, `fixed ${decimals}`, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** At most `decimals` decimals, but never 0 for a number that is not. */
export function amount(value: Figure, decimals = 2): string {
  if (value == null) return NONE;
  const tiny = value !== 0 && Math.abs(value) < 10 ** -decimals;
  if (tiny) return write(value, 'tiny', { maximumSignificantDigits: 2 });
  return write(value, `up to ${decimals}`, { maximumFractionDigits: decimals });
}

/** 12K, 3.4M: for axes. */
export const compact = (value: number): string =>
  write(value, 'compact', { notation: 'compact', maximumSignificantDigits: 3 });

/** A multiple of the bet. */
export const times = (value: Figure, decimals = 2): string => (value == null ? NONE : `${amount(value, decimals)}×`);

/** A fraction in percent. What would round to nothing reads "<0.01%". */
export function percent(value: Figure, decimals = 2): string {
  if (value == null) return NONE;
  const least = 10 ** -decimals;
  if (value > 1e-15 && value * 100 < least / 2) return `<${least.toFixed(decimals)}%`;
  return `${(value * 100).toFixed(decimals).replace(/^-(?=[0.]+$)/, '')}%`.replace('-', '−');
}

const raised = (digits: string): string => digits.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));

/** "1 in 20,000". */
export function odds(probability: Figure): string {
  if (probability == null) return NONE;
  if (probability <= 0) return t('never');
  if (probability > 1 - 1e-12) return t('always');
  const n = 1 / probability;
  if (n >= 1e12)
    return t(
      '1 in {0}',
      n.toExponential(1).replace(/e\+(\d+)/, (_, power) => `×10${raised(power)}`),
    );
  return t('1 in {0}', amount(n, n < 10 ? 2 : n < 1000 ? 1 : 0));
}

/** A probability: in percent from 1% up, and as odds below. */
export const chance = (probability: Figure): string =>
  probability != null && probability < 0.01 ? odds(probability) : percent(probability);

/** A change, with its sign. */
export const signed = (value: number, show: (size: number) => string): string =>
  `${value < 0 ? '−' : '+'}${show(Math.abs(value))}`;

/** A difference of two rates, in percentage points. */
export function points(value: Figure): string {
  if (value == null) return NONE;
  const size = Math.abs(value);
  return t(
    '{0} pt',
    size < 1e-9 ? '0.00' : signed(value, () => (size < 1e-4 ? amount(size * 100) : fixed(size * 100))),
  );
}

/** An inclusive range of multiples; with no `max` it is open. */
export function span(min: number, max: Figure): string {
  if (max == null) return `≥ ${times(min, 4)}`;
  return min === max ? times(min, 4) : `${amount(min, 4)} – ${times(max, 4)}`;
}
