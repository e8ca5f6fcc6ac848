/** The figures by which a design is judged: where each is in an analysis, and how it and a change in it read. */

import type { Analysis, Preview } from 'slotmath';
import { type Phrase, phrase, t } from '.';
import { within } from './estimate';
import { NONE, points, signed, times } from './format';

/** The main figures of an analysis. A preview has only some of them. */
export type Figures = Pick<Analysis, 'estimated' | 'stdErrors' | 'issues'> &
  Partial<Omit<Analysis, 'rtp'>> & { rtp: Partial<Analysis['rtp']> };

export const figuresOf = ({ rtp, hitRate, triggerRate, stdDev }: Preview): Figures => ({
  rtp: { actual: rtp },
  hitRate,
  triggerRate,
  stdDev,
  estimated: [],
  stdErrors: {},
  issues: [],
});

export interface Measure {
  label: Phrase;
  /** The name under which `Analysis.estimated` would list it. */
  field: string;
  of(analysis: Figures): number | null | undefined;
  /** Its own standard error, where that under `field` is of a larger whole. */
  errorOf?(analysis: Figures): number | undefined;
  /** `error` is its standard error, if it has one. */
  show(value: number, error?: number): string;
  /** `errors` are the standard errors of the two, or 0. */
  change(now: number, before: number, errors: [number, number]): string;
}

type Kind = Pick<Measure, 'show' | 'change'>;

const by =
  (format: 'times' | 'amount'): Kind['change'] =>
  (now, before, errors) =>
    signed(now - before, within(Math.hypot(...errors))[format]);

const as = (format: keyof ReturnType<typeof within>) => (value: number, error?: number) => within(error)[format](value);

const RATE: Kind = {
  show: as('percent'),
  change(now, before, errors) {
    const error = Math.hypot(...errors);
    return error ? t('{0} pt', signed(100 * (now - before), within(100 * error).fixed)) : points(now - before);
  },
};
const CHANCE: Kind = { ...RATE, show: as('chance') };
const MULTIPLE: Kind = { show: as('times'), change: by('times') };
/** The error of a prize is that of its chance. */
const PRIZE: Kind = { show: (win) => times(win), change: (now, before) => signed(now - before, times) };
const NUMBER: Kind = { show: as('fixed'), change: by('amount') };
/** Odds change by their N. */
const ODDS: Kind = {
  show: as('odds'),
  change(now, before, [ofNow, ofBefore]) {
    if (now <= 0 || before <= 0) return '';
    const { amount } = within(Math.hypot(ofNow / now ** 2, ofBefore / before ** 2));
    return signed(1 / now - 1 / before, (size) => amount(size, 1));
  },
};

export const MEASURES = {
  rtp: { label: phrase('Actual RTP'), field: 'rtp', of: (a) => a.rtp.actual?.total, ...RATE },
  baseRtp: {
    label: phrase('Base RTP'),
    field: 'rtp',
    of: (a) => a.rtp.actual?.base,
    errorOf: (a) => a.rtp.stdErrors?.base,
    ...RATE,
  },
  freeRtp: {
    label: phrase('Feature RTP'),
    field: 'rtp',
    of: (a) => a.rtp.actual?.free,
    errorOf: (a) => a.rtp.stdErrors?.free,
    ...RATE,
  },
  target: { label: phrase('Target RTP'), field: 'target', of: (a) => a.rtp.target?.total, ...RATE },
  hitRate: { label: phrase('Hit rate'), field: 'hitRate', of: (a) => a.hitRate, ...CHANCE },
  roundHitRate: { label: phrase('Rounds that win'), field: 'roundHitRate', of: (a) => a.roundHitRate, ...CHANCE },
  triggerRate: { label: phrase('Feature odds'), field: 'triggerRate', of: (a) => a.triggerRate, ...ODDS },
  freeSpins: {
    label: phrase('Free spins per feature'),
    field: 'expectedFreeSpins',
    of: (a) => a.expectedFreeSpins,
    ...NUMBER,
  },
  featureValue: { label: phrase('Feature value'), field: 'featureValue', of: (a) => a.featureValue, ...MULTIPLE },
  stdDev: { label: phrase('Deviation'), field: 'stdDev', of: (a) => a.stdDev, ...NUMBER },
  topWin: { label: phrase('Top win'), field: 'topWin', of: (a) => a.topWin?.win, ...PRIZE },
  topSpin: { label: phrase('Top single spin'), field: 'topSpin', of: (a) => a.topSpin?.win, ...PRIZE },
} satisfies Record<string, Measure>;

const errorOf = (measure: Measure, analysis: Figures): number =>
  measure.errorOf?.(analysis) ?? analysis.stdErrors[measure.field] ?? 0;

/** Without a FREE table, these assume a pay per free spin. */
const RESTS_ON_FREE_PAY = ['featureValue', 'target'];

const isAssumed = ({ field }: Measure, { issues }: Figures): boolean =>
  RESTS_ON_FREE_PAY.includes(field) && issues.some(({ code }) => code === 'NO_FREE_OUTCOMES');

export const isEstimate = (measure: Measure, analysis: Figures): boolean =>
  isAssumed(measure, analysis) || analysis.estimated.includes(measure.field);

/** A top prize that a sample found. Unless it is the cap, a larger one may exist. */
export const isUncertainTop = ({ field }: Measure, analysis: Figures): boolean =>
  Boolean(analysis.topIsUncertain) && ['topWin', 'topSpin'].includes(field);

/**
 * The figure, with ± its standard error if it is an estimate, and "≈" before it if it rests on an assumed pay.
 * A top prize needs the `cap` of its mode.
 */
export function reading(measure: Measure, analysis: Figures | null | undefined, cap = analysis?.maxWin): string {
  const value = analysis && measure.of(analysis);
  if (!analysis || value == null) return NONE;
  if (isUncertainTop(measure, analysis) && value < (cap ?? Infinity)) return t('at least {0}', measure.show(value));
  return (isAssumed(measure, analysis) ? '≈ ' : '') + measure.show(value, errorOf(measure, analysis));
}

/** How far the figure moved, or nothing if it did not, or no further than the errors of two estimates explain. */
export function movement(measure: Measure, now?: Figures | null, before?: Figures | null): string {
  const [to, from] = [now && measure.of(now), before && measure.of(before)];
  if (!now || !before || to == null || from == null || to === from) return '';
  if ([now, before].some((each) => each && isUncertainTop(measure, each))) return '';
  const isNoise = measure.show(to) === measure.show(from) && Math.abs(to - from) < 1e-4 * Math.abs(from);
  const errors: [number, number] = [errorOf(measure, now), errorOf(measure, before)];
  return isNoise || Math.abs(to - from) < 2 * Math.hypot(...errors) ? '' : measure.change(to, from, errors);
}
