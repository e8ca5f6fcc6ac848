// The exact figures of an analysis, which several commands show.

import { chance, NOT_AVAILABLE, number, odds, percent, points, times } from '../format.js';
import type { Analysis, Prize, Split } from '../node.js';
import { facts, section } from './table.js';
import type { Lines } from './terminal.js';

const PARTS = ['base', 'free', 'total'] as const;

/** What follows a figure that is not exact. */
export function estimateMark({ estimated }: { estimated: string[] }, figure: string): string {
  return estimated.includes(figure) ? ' (estimate)' : '';
}

export function prize({ win, probability }: Prize): string {
  return `${times(win)}, ${odds(probability)}`;
}

export function rtpTable(analysis: Analysis): Lines {
  const { target, actual } = analysis.rtp;
  const row = (label: string, split: Split | null) => [label, ...PARTS.map((part) => percent(split?.[part]))];
  const rows = [row(`Actual${estimateMark(analysis, 'rtp')}`, actual)];
  if (target) rows.push(row('Target', target));
  if (target && actual) rows.push(['Difference', '', '', points(actual.total - target.total)]);
  return section('RTP', ['', 'Base', 'Free', 'Total'], rows);
}

export function keyFigures(analysis: Analysis): Lines {
  const figure = <Name extends keyof Analysis>(
    label: string,
    name: Name,
    show: (value: NonNullable<Analysis[Name]>) => string,
  ) => {
    const value = analysis[name];
    return [label, value === null ? NOT_AVAILABLE : show(value) + estimateMark(analysis, name)];
  };
  const hasFeature = analysis.triggerRate !== 0;
  return facts('Key figures', [
    figure('Hit rate', 'hitRate', chance),
    hasFeature && figure('Round hit rate', 'roundHitRate', chance),
    hasFeature && figure('Feature trigger rate', 'triggerRate', chance),
    hasFeature && figure('Free spins per feature', 'expectedFreeSpins', number),
    hasFeature && figure('Feature value', 'featureValue', times),
    figure('Deviation of a round', 'stdDev', times),
    analysis.topWin && figure('Top win of a round', 'topWin', prize),
    hasFeature && figure('Top win of a spin', 'topSpin', prize),
    analysis.bonusBuy && figure('Bonus buy', 'bonusBuy', ({ cost, rtp }) => `${times(cost)}, RTP ${percent(rtp)}`),
    ['Fingerprint', analysis.fingerprint],
  ]);
}
