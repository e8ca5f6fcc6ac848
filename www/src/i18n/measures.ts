/** The figures by which a design is judged: where each is in an analysis, and how it and a change in it read. */

import type { Analysis } from 'slotmath';
import { type Phrase, phrase } from '.';
import { amount, chance, fixed, NONE, odds, percent, points, signed, times } from './format';

export interface Measure {
  label: Phrase;
  /** The name under which `Analysis.estimated` would list it. */
  field: string;
  of(analysis: Analysis): number | null | undefined;
  show(value: number): string;
  change(now: number, before: number): string;
}

type Kind = Pick<Measure, 'show' | 'change'>;

const by = (show: (size: number) => string) => (now: number, before: number) => signed(now - before, show);

const RATE: Kind = { show: percent, change: (now, before) => points(now - before) };
const CHANCE: Kind = { ...RATE, show: chance };
const MULTIPLE: Kind = { show: times, change: by(times) };
const NUMBER: Kind = { show: fixed, change: by(amount) };
/** Odds change by their N. */
const ODDS: Kind = {
  show: odds,
  change: (now, before) => (now > 0 && before > 0 ? signed(1 / now - 1 / before, (size) => amount(size, 1)) : ''),
};

export const MEASURES = {
  rtp: { label: phrase('Actual RTP'), field: 'rtp', of: (a) => a.rtp.actual?.total, ...RATE },
  baseRtp: { label: phrase('Base RTP'), field: 'rtp', of: (a) => a.rtp.actual?.base, ...RATE },
  freeRtp: { label: phrase('Free RTP'), field: 'rtp', of: (a) => a.rtp.actual?.free, ...RATE },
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
  topWin: { label: phrase('Top win'), field: 'topWin', of: (a) => a.topWin?.win, ...MULTIPLE },
  topSpin: { label: phrase('Top single spin'), field: 'topSpin', of: (a) => a.topSpin?.win, ...MULTIPLE },
} satisfies Record<string, Measure>;

/** Without a FREE table, these assume a pay per free spin. */
const RESTS_ON_FREE_PAY = ['featureValue', 'target'];

export const isEstimate = (measure: Measure, { estimated, issues }: Analysis): boolean =>
  (RESTS_ON_FREE_PAY.includes(measure.field) && issues.some(({ code }) => code === 'NO_FREE_OUTCOMES')) ||
  estimated.some((name) => name.split('.')[0] === measure.field);

/** The figure, with "≈" before an estimate. */
export function reading(measure: Measure, analysis: Analysis | null | undefined): string {
  const value = analysis && measure.of(analysis);
  if (!analysis || value == null) return NONE;
  return (isEstimate(measure, analysis) ? '≈ ' : '') + measure.show(value);
}

/** How far the figure moved, or nothing if it did not. */
export function movement(measure: Measure, now?: Analysis | null, before?: Analysis | null): string {
  const [to, from] = [now && measure.of(now), before && measure.of(before)];
  if (to == null || from == null || to === from) return '';
  const isNoise = measure.show(to) === measure.show(from) && Math.abs(to - from) < 1e-4 * Math.abs(from);
  return isNoise ? '' : measure.change(to, from);
}
