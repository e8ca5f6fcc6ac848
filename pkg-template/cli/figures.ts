// The figures of an analysis, which several commands show.

import { type Formats, NOT_AVAILABLE, oddsWithin, percent, points, TOO_RARE, times, within } from '../format.js';
import type { Analysis, Prize } from '../node.js';
import { facts, section } from './table.js';
import type { Lines } from './terminal.js';

export const ESTIMATES = 'the standard error of a figure that is sampled or binned, not exact';

const PARTS = ['base', 'free', 'total'] as const;

/** `error` is that of its chance, and `uncertain` is given if the sample says too little of the top wins. */
export function prize(
  { win, probability }: Prize,
  error: number | undefined,
  uncertain?: { cap: number | null },
): string {
  if (uncertain?.cap === win) return `${times(win)}, the cap: too rare for the sample to tell its odds`;
  if (uncertain) return `at least ${times(win)} (largest found)`;
  return `${times(win)}, ${oddsWithin(probability, error, true)}`;
}

/** The base, free and total RTP, each with its own error. */
export function rtpParts({ rtp: { actual, stdErrors: errors }, stdErrors }: Analysis): string[] {
  return PARTS.map((part) => within(errors ? errors[part] : actual?.[part] && stdErrors.rtp).percent(actual?.[part]));
}

export function rtpTable(analysis: Analysis): Lines {
  const { target, actual } = analysis.rtp;
  const rows = [['Actual', ...rtpParts(analysis)]];
  if (target) rows.push(['Target', ...PARTS.map((part) => percent(target[part]))]);
  if (target && actual) rows.push(['Difference', '', '', points(actual.total - target.total)]);
  return section('RTP', ['', 'Base', 'Free', 'Total'], rows);
}

/** What `prize` needs to know of a mode, if its top wins are uncertain. */
export const uncertainty = ({ topIsUncertain }: { topIsUncertain: boolean }, cap: number | null) =>
  topIsUncertain ? { cap } : undefined;

export const describeMode = ({ mode, cost }: { mode: string; cost: number }) => `${mode}, at ${times(cost)} the bet`;

/** A row of facts for any mode but the plain one. */
export const modeFact = (of: { mode: string; cost: number }) =>
  (of.mode !== 'base' || of.cost !== 1) && ['Mode', describeMode(of)];

/** A mode that starts with an award has every figure but a hit rate. */
export const hasPaidSpin = ({ hitRate, rtp }: Analysis) => hitRate !== null || !rtp.actual;

export function keyFigures(analysis: Analysis): Lines {
  const uncertain = uncertainty(analysis, analysis.maxWin);
  const figure = <Name extends keyof Analysis>(
    label: string,
    name: Name,
    show: (value: NonNullable<Analysis[Name]>, formats: Formats) => string,
  ) => {
    const value = analysis[name];
    return [label, value === null ? NOT_AVAILABLE : show(value, within(analysis.stdErrors[name]))];
  };
  const as = (format: keyof Formats) => (value: number, formats: Formats) => formats[format](value);
  const { topWin, topSpin } = analysis.stdErrors;
  const hasFeature = analysis.triggerRate !== 0 || analysis.estimated.includes('triggerRate');
  const hasSpins = analysis.features.length === 0 || analysis.features.some(({ type }) => type === 'SPINS');
  const rate = (label: string, name: 'hitRate' | 'roundHitRate' | 'triggerRate') =>
    figure(label, name, (value, { chance }) =>
      value === 0 && analysis.estimated.includes(name) ? TOO_RARE : chance(value),
    );
  return facts('Key figures', [
    modeFact(analysis),
    hasPaidSpin(analysis) && rate('Hit rate', 'hitRate'),
    (hasFeature || !hasPaidSpin(analysis)) && rate('Round hit rate', 'roundHitRate'),
    hasFeature && rate('Feature odds', 'triggerRate'),
    hasFeature && hasSpins && figure('Free spins per feature', 'expectedFreeSpins', as('number')),
    hasFeature && figure('Feature value', 'featureValue', as('times')),
    figure('Deviation of a round', 'stdDev', as('times')),
    analysis.topWin && figure('Top win of a round', 'topWin', (top) => prize(top, topWin, uncertain)),
    hasFeature && analysis.topSpin && figure('Top win of a spin', 'topSpin', (top) => prize(top, topSpin, uncertain)),
    analysis.bonusBuy &&
      figure('Bonus buy', 'bonusBuy', ({ cost, rtp }, { percent }) => `${times(cost)}, RTP ${percent(rtp)}`),
    analysis.estimated.length > 0 && ['±', ESTIMATES],
    ['Fingerprint', analysis.fingerprint],
  ]);
}

/** The main figures of several versions of a game, a column each. */
export function sideBySide(title: string, names: string[], analyses: Analysis[]): Lines {
  const row = (label: string, show: (analysis: Analysis) => string) => [label, ...analyses.map(show)];
  return section(
    title,
    ['', ...names],
    [
      row('Actual RTP', ({ rtp, stdErrors }) => within(stdErrors.rtp).percent(rtp.actual?.total)),
      row('Hit rate', ({ hitRate, stdErrors }) => within(stdErrors.hitRate).percent(hitRate)),
      row('Feature odds', ({ triggerRate, stdErrors }) =>
        oddsWithin(triggerRate, stdErrors.triggerRate, 'triggerRate' in stdErrors),
      ),
      row('Deviation', ({ stdDev, stdErrors }) => within(stdErrors.stdDev).times(stdDev)),
    ],
  );
}
