// The figures of an analysis, which several commands show.

import { type Formats, NOT_AVAILABLE, points, times, within } from '../format.js';
import { type Analysis, type DesignInput, loadDesign, type Prize, type Split } from '../node.js';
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
  return `${times(win)}, ${within(error).odds(probability)}`;
}

export function rtpTable(analysis: Analysis): Lines {
  const { target, actual } = analysis.rtp;
  const row = (label: string, split: Split | null, error?: number) => [
    label,
    ...PARTS.map((part) => within(split?.[part] && error).percent(split?.[part])),
  ];
  const rows = [row('Actual', actual, analysis.stdErrors.rtp)];
  if (target) rows.push(row('Target', target));
  if (target && actual) rows.push(['Difference', '', '', points(actual.total - target.total)]);
  return section('RTP', ['', 'Base', 'Free', 'Total'], rows);
}

/** What `prize` needs to know of a design, if its top wins are uncertain. */
export const uncertainty = ({ topIsUncertain }: { topIsUncertain: boolean }, design: DesignInput) =>
  topIsUncertain ? { cap: loadDesign(design).betConfig?.maxWin ?? null } : undefined;

export function keyFigures(analysis: Analysis, design: DesignInput): Lines {
  const uncertain = uncertainty(analysis, design);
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
  const hasFeature = analysis.triggerRate !== 0;
  return facts('Key figures', [
    figure('Hit rate', 'hitRate', as('chance')),
    hasFeature && figure('Round hit rate', 'roundHitRate', as('chance')),
    hasFeature && figure('Feature trigger rate', 'triggerRate', as('chance')),
    hasFeature && figure('Free spins per feature', 'expectedFreeSpins', as('number')),
    hasFeature && figure('Feature value', 'featureValue', as('times')),
    figure('Deviation of a round', 'stdDev', as('times')),
    analysis.topWin && figure('Top win of a round', 'topWin', (top) => prize(top, topWin, uncertain)),
    hasFeature && figure('Top win of a spin', 'topSpin', (top) => prize(top, topSpin, uncertain)),
    analysis.bonusBuy &&
      figure('Bonus buy', 'bonusBuy', ({ cost, rtp }, { percent }) => `${times(cost)}, RTP ${percent(rtp)}`),
    analysis.estimated.length > 0 && ['±', ESTIMATES],
    ['Fingerprint', analysis.fingerprint],
  ]);
}
