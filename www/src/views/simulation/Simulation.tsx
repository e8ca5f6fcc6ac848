/** A simulation set against the exact figures. */
import type { Analysis, Report, State } from 'slotmath';
import { STATES } from '../../design/read';
import { type Phrase, phrase, say, t } from '../../i18n';
import { amount, chance, fixed, NONE, percent } from '../../i18n/format';
import { analysis } from '../../store/analysis';
import { isOutdated, run } from '../../store/simulation';
import type { Column, Sheet } from '../../table/column';
import { Table } from '../../table/Table';
import { CopyButton } from '../../table/TableTools';
import { Card, Empty } from '../../ui/layout';
import { Callout } from '../../ui/Problems';
import { STATE_NAMES } from '../../ui/StateSwitch';
import { Controls } from './Controls';
import { Convergence } from './Convergence';
import { Results } from './Results';

type Tallied = Report['outcomes']['BASE'][number];

function outcomeSheet(state: State, report: Report, exact?: Analysis): Sheet<Tallied> {
  const figure = (
    label: Phrase,
    value: (row: Tallied, index: number) => number | null | undefined,
    show: (value: number) => string,
  ): Column<Tallied> => ({
    label,
    width: 'minmax(96px, 1fr)',
    numeric: true,
    value,
    render(row, index) {
      const number = value(row, index);
      return <span class="text">{number == null ? NONE : show(number)}</span>;
    },
  });
  const gaps = [
    figure(
      phrase('Mean gap'),
      ({ gap }) => gap?.avg,
      (gap) => fixed(gap, 1),
    ),
    figure(phrase('Median gap'), ({ gap }) => gap?.median, amount),
    figure(phrase('Longest gap'), ({ gap }) => gap?.max, amount),
  ];
  return {
    rows: report.outcomes[state],
    columns: [
      { label: phrase('ID'), width: 'minmax(140px, 1.4fr)', value: ({ id }) => id },
      figure(phrase('Hits'), ({ count }) => count, amount),
      figure(phrase('Frequency'), ({ frequency }) => frequency, chance),
      figure(phrase('Exact'), (_, i) => exact?.outcomes[state][i]?.probability, chance),
      figure(phrase('Part of RTP'), ({ contribution }) => contribution, percent),
      ...(state === 'BASE' ? gaps : []),
    ],
  };
}

export function Simulation() {
  const now = run.value;
  const report = now?.report;
  const stale = isOutdated.value;
  return (
    <>
      <Controls now={now} />
      {!now && (
        <Empty
          text={
            analysis.value?.estimated.length
              ? t('The figures above are exact, except those with ±. A simulation checks them.')
              : t('The figures above are exact already. A simulation checks them, and shows the gaps between wins.')
          }
        />
      )}
      {stale && <Callout tone="warning">{t('The design has changed since this simulation. Run it again.')}</Callout>}
      {now && now.status !== 'failed' && (
        <div class="columns lead">
          <Convergence now={now} stale={stale} />
          {report && <Results now={now} report={report} stale={stale} />}
        </div>
      )}
      {report &&
        STATES.filter((state) => report.outcomes[state].length > 0).map((state) => {
          const sheet = outcomeSheet(state, report, now.exact);
          const title = say(STATE_NAMES[state]);
          return (
            <Card
              key={state}
              title={title}
              note={state === 'BASE' && t('A gap is the number of rounds from one hit to the next.')}
              tools={<CopyButton sheet={sheet} />}
              stale={stale}
              flush
            >
              <Table label={title} sheet={sheet} />
            </Card>
          );
        })}
    </>
  );
}
