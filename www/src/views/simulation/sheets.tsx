/** What a run counted of each outcome, feature and big win. */

import type { Analysis, BigWinCount, FeatureCount, Gap, OutcomeCount, Report, State } from 'slotmath';
import { type Phrase, phrase, t } from '../../i18n';
import { seen, within } from '../../i18n/estimate';
import { amount, chance, fixed, NONE, percent, times } from '../../i18n/format';
import type { Column, Sheet } from '../../table/column';

interface Counted {
  count: number;
  frequency: number;
  gap: Gap | null;
}

const figure = <Row,>(
  label: Phrase,
  value: (row: Row, index: number) => number | null | undefined,
  show: (value: number, row: Row) => string,
): Column<Row> => ({
  label,
  width: 'minmax(96px, 1fr)',
  numeric: true,
  value,
  render(row, index) {
    const number = value(row, index);
    return <span class="text">{number == null ? NONE : show(number, row)}</span>;
  },
});

const ID: Column<{ id: string }> = { label: phrase('ID'), width: 'minmax(140px, 1.4fr)', value: ({ id }) => id };

const hits = <Row extends Counted>(): Column<Row>[] => [
  figure<Row>(
    phrase('Hits'),
    ({ count }) => count,
    (count) => amount(count),
  ),
  figure<Row>(
    phrase('Frequency'),
    ({ frequency }) => frequency,
    (rate) => seen(rate),
  ),
];

const gaps = <Row extends Counted>(): Column<Row>[] => [
  figure<Row>(
    phrase('Mean gap'),
    ({ gap }) => gap?.avg,
    (gap) => fixed(gap, 1),
  ),
  figure<Row>(
    phrase('Median gap'),
    ({ gap }) => gap?.median,
    (gap) => amount(gap),
  ),
  figure<Row>(
    phrase('Longest gap'),
    ({ gap }) => gap?.max,
    (gap) => amount(gap),
  ),
];

export const outcomeSheet = (state: State, report: Report, exact?: Analysis): Sheet<OutcomeCount> => ({
  rows: report.outcomes[state],
  columns: [
    ID as Column<OutcomeCount>,
    ...hits<OutcomeCount>(),
    figure(phrase('Exact'), (_, i) => exact?.outcomes[state][i]?.probability, chance),
    figure(
      phrase('Part of RTP'),
      ({ contribution }) => contribution,
      (part) => percent(part),
    ),
    ...(state === 'BASE' ? gaps<OutcomeCount>() : []),
  ],
});

export function featureSheet(report: Report, exact?: Analysis): Sheet<FeatureCount> {
  const computed = (row: FeatureCount) => exact?.features.find(({ id }) => id === row.id);
  const odds = figure<FeatureCount>(
    phrase('Computed'),
    (row) => computed(row)?.probability,
    (probability, row) => within(computed(row)?.stdErrors.probability).chance(probability),
  );
  return {
    rows: report.features,
    columns: [
      ID as Column<FeatureCount>,
      ...hits<FeatureCount>(),
      { ...odds, width: 'minmax(150px, 1fr)' },
      ...gaps<FeatureCount>(),
    ],
  };
}

export const bigWinSheet = (report: Report): Sheet<BigWinCount> => ({
  rows: report.bigWins,
  columns: [
    { label: phrase('Win'), width: ID.width, value: ({ atLeast }) => t('{0} or more', times(atLeast)) },
    ...hits<BigWinCount>(),
    ...gaps<BigWinCount>(),
  ],
});
