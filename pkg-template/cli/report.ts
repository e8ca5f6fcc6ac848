// The report of a simulation.

import { NOT_AVAILABLE, number, percent, plural, STATES, times, within } from '../format.js';
import type { Analysis, Design, Report, RtpComparison, Spin } from '../node.js';
import { describeWin, drawGrid } from './board.js';
import { facts, section, table } from './table.js';
import type { Lines } from './terminal.js';

export interface Run {
  path: string;
  design: Design;
  analysis: Analysis;
  report: Report;
  comparison: RtpComparison;
  firstSpins: Spin[];
  csv: string | undefined;
}

const verdicts = (rtp: string): Record<RtpComparison['verdict'], string> => ({
  consistent: `consistent with the ${rtp}`,
  unusual: 'unusual, but within chance: try another seed',
  inconsistent: `INCONSISTENT with the ${rtp}`,
  inconclusive: 'inconclusive: too few rounds to tell',
});

function freeSpinAward({ featureConfig }: Design): string {
  const award = featureConfig?.freeSpinCount ?? 'none';
  if (typeof award !== 'object') return String(award);
  return Object.entries(award)
    .map(([scatters, spins]) => `${spins} for ${scatters} scatters`)
    .join(', ');
}

function parameters({ path, design, report }: Run): Lines {
  return facts('Parameters', [
    ['Design', path],
    !!design.meta?.name && ['Name', String(design.meta.name)],
    ['Base spins', number(report.baseSpins)],
    ['Base bet', number(design.betConfig?.baseBet ?? 1)],
    ['Free spins per trigger', freeSpinAward(design)],
    ['Seed', String(report.seed)],
  ]);
}

function rtp({ report, analysis, comparison: { verdict, z } }: Run): Lines {
  const exact = analysis.rtp.actual;
  const isEstimate = analysis.estimated.includes('rtp');
  const computed = [exact?.base, exact?.free, exact?.total].map((part) =>
    within(part && analysis.stdErrors.rtp).percent(part),
  );
  const [low, high] = report.confidence95;
  return [
    'RTP = total win (base and free) ÷ total base bet. Free spins cost nothing.',
    table(
      [
        ['', 'Base', 'Free', 'Total'],
        ['Simulated', percent(report.baseRtp), percent(report.freeRtp), percent(report.rtp)],
        [isEstimate ? 'Estimated' : 'Exact', ...computed],
      ],
      'lr',
    ),
    table(
      [
        ['95% interval', `${percent(low)} to ${percent(high)}`],
        [
          'Verdict',
          `${verdicts(isEstimate ? 'estimated RTP' : 'exact RTP')[verdict]}${z === null ? '' : ` (z = ${number(z, 2)})`}`,
        ],
      ],
      'l',
    ),
    '',
  ];
}

function statistics({ report, analysis }: Run): Lines {
  const freeWin = report.freeRtp * report.totalBet;
  const beside = (label: string, name: 'hitRate' | 'triggerRate' | 'stdDev', format: 'chance' | 'times') => [
    label,
    within(0)[format](report[name]),
    within(analysis.stdErrors[name])[format](analysis[name]),
  ];
  return [
    section(
      'Key metrics',
      ['', 'Simulated', analysis.estimated.length > 0 ? 'Computed' : 'Exact'],
      [
        beside('Hit rate', 'hitRate', 'chance'),
        beside('Feature trigger rate', 'triggerRate', 'chance'),
        beside('Deviation of a round', 'stdDev', 'times'),
        ['Max win of a spin', times(report.maxWin)],
        ['Max win of a round', times(report.maxRoundWin)],
      ],
      'l',
    ),
    facts('Spin statistics', [
      ['Base game spins', number(report.baseSpins)],
      ['Free game spins', number(report.freeSpins)],
      ['Total bet', number(report.totalBet)],
      ['Total win', number(report.totalWin)],
      // Only a board that stands for an outcome has a pay to be checked against.
      report.outcomes.BASE.length > 0 &&
        report.evaluations > 0 && [
          'Boards checked',
          `${number(report.evaluations)}, with ${number(report.mismatchCount)} mismatches`,
        ],
    ]),
    facts('Feature statistics', [
      ['Trigger count', number(report.triggerCount)],
      ['Avg feature win per spin', report.freeSpins ? number(freeWin / report.freeSpins) : NOT_AVAILABLE],
      ['Avg win per feature', report.triggerCount ? number(freeWin / report.triggerCount) : NOT_AVAILABLE],
    ]),
  ];
}

function outcomes({ design, analysis, report }: Run): Lines {
  return STATES.map((state) =>
    section(
      `${state} outcome distribution`,
      ['Name', 'Type', 'Weight', 'Count', 'Freq%', 'Avg Gap', 'Med Gap', 'Max Gap', 'RTP Contrib.%'],
      report.outcomes[state].map(({ id, count, frequency, gap, contribution }, index) => {
        const declared = design.outcomeTables?.[state]?.outcomes[index];
        return [
          declared?.name && declared.name !== id ? `${id} ${declared.name}` : id,
          analysis.outcomes[state][index]?.type ?? '',
          number(declared?.weight),
          number(count),
          percent(frequency),
          number(gap?.avg, 2),
          number(gap?.median),
          number(gap?.max),
          percent(contribution),
        ];
      }),
      'llr',
    ),
  );
}

/** A spin's line and its grid, with the winning cells in brackets. */
function drawSpin({
  globalSpinIndex,
  state,
  outcomeId,
  type,
  winAmount,
  grid,
  laterGrids = [],
  winEvents,
  visualAppliedType,
}: Spin): Lines {
  const summary = [`#${globalSpinIndex}`, state, outcomeId, type, `win ${number(winAmount)}`];
  if (visualAppliedType && visualAppliedType !== 'NONE') summary.push(visualAppliedType);
  const line = [...summary, ...winEvents.map(describeWin)].filter(Boolean).join('  ');
  return [
    `  ${line}`,
    grid &&
      [grid, ...laterGrids].map((cells, depth) => [
        drawGrid(
          cells,
          winEvents.filter(({ metadata }) => (metadata.depth ?? 0) === depth),
        ),
        '',
      ]),
  ];
}

export function describeRun(run: Run): Lines {
  return [
    parameters(run),
    rtp(run),
    statistics(run),
    outcomes(run),
    `First ${plural(run.firstSpins.length, 'spin')}`,
    run.firstSpins.map(drawSpin),
    run.csv && `CSV export: ${number(run.report.baseSpins + run.report.freeSpins)} spins in ${run.csv}`,
  ];
}
