// The exact figures of an analysis, which several commands show.
import type { Analysis, Split } from '../node.js';
import { chance, NOT_AVAILABLE, number, percent, points, times } from './format.js';
import { facts, section } from './table.js';
import type { Lines } from './terminal.js';

const PARTS = ['base', 'free', 'total'] as const;

/** What follows a figure that is not exact. */
export function estimateMark({ estimated }: Analysis, figure: string): string {
  return estimated.some((name) => name.startsWith(figure)) ? ' (estimate)' : '';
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
  type Name = 'hitRate' | 'roundHitRate' | 'triggerRate' | 'expectedFreeSpins' | 'featureValue' | 'stdDev';
  const figure = (label: string, name: Name, show: (value: number) => string) => {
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
    ['Fingerprint', analysis.fingerprint],
  ]);
}
