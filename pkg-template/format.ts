// How figures and issues read on a terminal and in a PAR sheet.
import type { Issue } from './generated/types.js';

type Figure = number | null | undefined;

export const NOT_AVAILABLE = 'N/A';
export const STATES = ['BASE', 'FREE'] as const;

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.NumberFormat('en-US', { signDisplay: 'negative', ...options });
  formats.set(key, known);
  return known.format(value);
}

/** With at most `decimals` decimals. */
export function number(value: Figure, decimals = 4): string {
  return value == null ? NOT_AVAILABLE : format(value, { maximumFractionDigits: decimals });
}

/** With exactly `decimals` decimals. */
export function fixed(value: number, decimals: number): string {
  return format(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** A multiple of the bet. */
export function times(value: Figure, decimals = 4): string {
  return value == null ? NOT_AVAILABLE : `${number(value, decimals)}x`;
}

/** A rate that is not zero never reads as zero. */
export function percent(rate: Figure, decimals = 4): string {
  if (rate == null) return NOT_AVAILABLE;
  const points = rate * 100;
  const wouldVanish = points !== 0 && Math.abs(points) < 10 ** -decimals;
  return `${wouldVanish ? points.toExponential(1) : points.toFixed(decimals)}%`;
}

/** A difference of rates, in percentage points. */
export function points(difference: Figure): string {
  if (difference == null) return NOT_AVAILABLE;
  return format(difference * 100, { minimumFractionDigits: 4, maximumFractionDigits: 4, signDisplay: 'exceptZero' });
}

export function odds(probability: Figure): string {
  if (probability == null) return NOT_AVAILABLE;
  if (probability === 0) return 'never';
  const oneIn = 1 / probability;
  return `1 in ${oneIn < 1e15 ? number(oneIn, oneIn < 1000 ? 2 : 0) : oneIn.toExponential(2)}`;
}

/** Odds that were sampled, without the digits that mean nothing. */
export function roughOdds(probability: number): string {
  return odds(1 / Number((1 / probability).toPrecision(2)));
}

/** A probability as a percentage and as odds. */
export function chance(probability: Figure): string {
  return probability ? `${percent(probability)} (${odds(probability)})` : percent(probability);
}

export function plural(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function issueLines(severity: 'error' | 'warning', issues: readonly Issue[]): string[] {
  return issues.map(({ code, path, message }) => `${severity}: ${path && `${path}: `}${message} [${code}]`);
}

/** From one multiple of the bet to another, or upwards. */
export function span(from: Figure, to: Figure): string {
  if (to == null) return `${times(from)} and up`;
  return from === to ? times(to) : `${times(from)} to ${times(to)}`;
}
