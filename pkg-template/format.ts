// How figures and issues read on a terminal and in a PAR sheet.
import type { Issue } from './generated/types.js';

type Figure = number | null | undefined;

export const NOT_AVAILABLE = 'N/A';
export const TOO_RARE = 'too rare to tell';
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
  if (points === 0 || Math.abs(points) >= 10 ** -decimals) return `${points.toFixed(decimals)}%`;
  return Math.abs(points) < 1e-10 ? '<0.0000000001%' : `${format(points, { maximumSignificantDigits: 2 })}%`;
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

/** A probability as a percentage and as odds. */
export function chance(probability: Figure): string {
  return probability ? `${percent(probability)} (${odds(probability)})` : percent(probability);
}

export function plural(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * An estimate as it is shown: its error rounded up to one digit, or two if the first is 1, and its value to match.
 * `decimals` is at most `most`, unless the value would then vanish, and is negative for tens or more.
 */
export function rounded(value: number, error: number, most: number) {
  const supported = -Math.floor(Math.log10(error / 2));
  const toShowAnything =
    value === 0 || Math.abs(value) >= 10 ** -most ? most : 1 - Math.floor(Math.log10(Math.abs(value)));
  const decimals = Math.min(supported, toShowAnything, 12);
  const text = (units: number) => fixed(units * 10 ** -decimals, Math.max(0, decimals));
  return {
    decimals,
    value: text(Math.round(value * 10 ** decimals)),
    error: text(Math.max(1, Math.ceil(error * 10 ** decimals - 1e-9))),
  };
}

/** Past this share of a chance, its error leaves only the order of its odds. */
const ROUGH = 0.25;

const EXACT = { number, times, percent, odds, chance };

export type Formats = typeof EXACT;

/** The usual formats with ± a standard error. Without one they are those of an exact figure. */
export function within(error: Figure): Formats {
  if (!error) return EXACT;
  const plusMinus = (value: number, factor: number, decimals: number) => {
    const shown = rounded(value, error * factor, decimals);
    return `${shown.value} ± ${shown.error}`;
  };
  const scaled =
    (factor: number, unit: string) =>
    (value: Figure, decimals = 4) =>
      value == null ? NOT_AVAILABLE : plusMinus(value * factor, factor, decimals) + unit;
  const estimatedOdds = (probability: Figure) => {
    if (probability == null || probability < 1e-300 || error > 10 * probability) return TOO_RARE;
    const [oneIn, share] = [1 / probability, error / probability];
    if (share < ROUGH && oneIn < 1e15) return `1 in ${plusMinus(oneIn, oneIn * oneIn, oneIn < 1000 ? 2 : 0)}`;
    const rough = Number(oneIn.toPrecision(share < ROUGH ? 2 : 1));
    return `1 in ${rough < 1e15 ? number(rough) : rough.toExponential()} ± ${Math.ceil(100 * share)}%`;
  };
  return {
    number: scaled(1, ''),
    times: scaled(1, 'x'),
    percent: scaled(100, '%'),
    odds: estimatedOdds,
    chance: (probability) =>
      probability == null ? TOO_RARE : `${scaled(100, '%')(probability)} (${estimatedOdds(probability)})`,
  };
}

/** Odds that may come from a sample. One that never met the event has no error either, and proves no "never". */
export function oddsWithin(probability: Figure, error: Figure, isEstimate: boolean): string {
  return probability == null || (isEstimate && probability === 0) ? TOO_RARE : within(error).odds(probability);
}

interface Lists {
  symbols?: { id?: unknown }[];
  outcomeTables?: Partial<Record<string, { outcomes?: { id?: unknown }[] }>>;
}

/** The entry of a list that a path is in, as people read it: by id, or counted from 1. `design` may have errors. */
export function placeName(path: string, design?: unknown): string | undefined {
  const { symbols, outcomeTables }: Lists = Object(design);
  const [, list, state = '', first, second] =
    /^(?=.*?(symbols|outcomes|paylines|reels)\[)(?:symbols|(?:gameRules|outcomeTables|frozenPools)\.([^.]+)\.\w+)\[(\d+)\](?:\[(\d+)\])?/.exec(
      path,
    ) ?? [];
  const index = Number(first);
  const name = (id: unknown) => (typeof id === 'string' && id !== '' ? id : `#${index + 1}`);
  const part = (noun: string) => (second === undefined ? '' : `, ${noun} ${Number(second) + 1}`);
  if (list === 'symbols') return `symbol ${name(symbols?.[index]?.id)}`;
  if (list === 'outcomes') return `${state} outcome ${name(outcomeTables?.[state]?.outcomes?.[index]?.id)}`;
  if (list === 'paylines') return `${state} payline ${index + 1}${part('reel')}`;
  return list && `${state} reel ${index + 1}${part('stop')}`;
}

/** The path is for finding the place in the file, and its name for finding it in the game. */
export function issueLines(severity: 'error' | 'warning', issues: readonly Issue[], design?: unknown): string[] {
  return issues.map(({ code, path, message }) => {
    const name = placeName(path, design);
    return `${severity}: ${name ? `${name}, at ` : ''}${path && `${path}: `}${message} [${code}]`;
  });
}

/** From one multiple of the bet to another, or upwards. */
export function span(from: Figure, to: Figure): string {
  if (to == null) return `${times(from)} and up`;
  return from === to ? times(to) : `${times(from)} to ${times(to)}`;
}
