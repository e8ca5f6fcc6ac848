// The report of a simulation.

import { NOT_AVAILABLE, number, percent, plural, STATES, times, within } from '../format.js';
import type { Analysis, Design, FeatureCount, Report, RtpComparison, Spin } from '../node.js';
import { describeWin, drawGrid } from './board.js';
import { hasPaidSpin, modeFact, rtpParts } from './figures.js';
import { listedOutcomes, tableTitle } from './outcome-tables.js';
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

/** Only a game with listed triggers, bet modes or memory names the feature of each play. */
const isTwoState = ({ firstSpins }: Run) => firstSpins[0]?.feature == null;

function parameters(run: Run): Lines {
  const { path, design, analysis, report } = run;
  return facts('Parameters', [
    ['Design', path],
    !!design.meta?.name && ['Name', String(design.meta.name)],
    modeFact(report),
    [hasPaidSpin(analysis) ? 'Base spins' : 'Rounds', number(report.baseSpins)],
    ['Base bet', number(design.betConfig?.baseBet ?? 1)],
    isTwoState(run) && ['Free spins per trigger', freeSpinAward(design)],
    ['Seed', String(report.seed)],
  ]);
}

function rtp({ report, analysis, comparison: { verdict, z } }: Run): Lines {
  const isEstimate = analysis.estimated.includes('rtp');
  const [low, high] = report.confidence95;
  return [
    report.cost === 1
      ? 'RTP = total win (base and free) ÷ total base bet. Free spins cost nothing.'
      : `RTP = total win ÷ total stake, which is ${times(report.cost)} the bet for each round.`,
    table(
      [
        ['', 'Base', 'Free', 'Total'],
        ['Simulated', percent(report.baseRtp), percent(report.freeRtp), percent(report.rtp)],
        [isEstimate ? 'Estimated' : 'Exact', ...rtpParts(analysis)],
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
        ...(hasPaidSpin(analysis) ? [beside('Hit rate', 'hitRate', 'chance')] : []),
        beside('Feature odds', 'triggerRate', 'chance'),
        beside('Deviation of a round', 'stdDev', 'times'),
        ['Largest win of a spin', times(report.maxWin)],
        ['Largest win of a round', times(report.maxRoundWin)],
      ],
      'l',
    ),
    facts('Spin statistics', [
      hasPaidSpin(analysis) && ['Paid spins', number(report.baseSpins)],
      ['Free spins', number(report.freeSpins)],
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
      // Prizes and coins are no wins of a free spin.
      analysis.features.every(({ type }) => type === 'SPINS') && [
        'Avg feature win per spin',
        report.freeSpins ? number(freeWin / report.freeSpins) : NOT_AVAILABLE,
      ],
      ['Avg win per feature', report.triggerCount ? number(freeWin / report.triggerCount) : NOT_AVAILABLE],
    ]),
  ];
}

function outcomes({ design, analysis, report }: Run): Lines {
  return STATES.map((state) =>
    section(
      tableTitle(design, report.mode, state, 'outcome distribution'),
      ['Name', 'Type', 'Weight', 'Count', 'Freq%', 'Avg Gap', 'Med Gap', 'Max Gap', 'RTP Contrib.%'],
      report.outcomes[state].map(({ id, count, frequency, gap, contribution }, index) => {
        const declared = listedOutcomes(design, report.mode, state)?.[index];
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

function gaps({ report }: Run): Lines {
  const header = ['Rounds', 'Freq%', 'Avg Gap', 'Med Gap', 'Max Gap'];
  const cells = ({ count, frequency, gap }: Omit<FeatureCount, 'id'>) => [
    ...[number(count), percent(frequency)],
    ...[number(gap?.avg, 2), number(gap?.median), number(gap?.max)],
  ];
  return [
    section(
      'Gaps between features, in rounds',
      ['Feature', ...header],
      report.features.map((row) => [row.id, ...cells(row)]),
    ),
    section(
      'Gaps between big wins, in rounds',
      ['At least', ...header],
      report.bigWins.map((row) => [times(row.atLeast), ...cells(row)]),
      'r',
    ),
  ];
}

/** A spin's line and its grid, with the winning cells in brackets. */
function drawSpin({
  globalSpinIndex,
  state,
  feature,
  prizeIds = [],
  outcomeId,
  type,
  winAmount,
  grid,
  laterGrids = [],
  winEvents,
  visualAppliedType,
}: Spin): Lines {
  const summary = [
    `#${globalSpinIndex}`,
    feature ?? state,
    outcomeId,
    type,
    `win ${number(winAmount)}`,
    prizeIds.join(', '),
  ];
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
  const { baseSpins, freeSpins } = run.report;
  const logged = isTwoState(run)
    ? `${number(baseSpins + freeSpins)} spins`
    : `the plays of ${plural(baseSpins, 'round')}`;
  return [
    parameters(run),
    rtp(run),
    statistics(run),
    outcomes(run),
    gaps(run),
    `First ${plural(run.firstSpins.length, isTwoState(run) ? 'spin' : 'play')}`,
    run.firstSpins.map(drawSpin),
    run.csv && `CSV export: ${logged} in ${run.csv}`,
  ];
}
