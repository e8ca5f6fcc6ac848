/** A simulation set against the exact figures. */

import { STATES } from '../../design/read';
import { say, t } from '../../i18n';
import { analysis } from '../../store/analysis';
import { mode } from '../../store/mode';
import { isOutdated, run } from '../../store/simulation';
import type { Sheet } from '../../table/column';
import { Table } from '../../table/Table';
import { CopyButton } from '../../table/TableTools';
import { Card, Empty } from '../../ui/layout';
import { Callout } from '../../ui/Problems';
import { STATE_NAMES } from '../../ui/StateSwitch';
import { Controls } from './Controls';
import { Convergence } from './Convergence';
import { Results } from './Results';
import { bigWinSheet, featureSheet, outcomeSheet } from './sheets';

function Counts<Row>({
  title,
  sheet,
  hasGaps,
  stale,
}: {
  title: string;
  sheet: Sheet<Row>;
  hasGaps: boolean;
  stale: boolean;
}) {
  if (sheet.rows.length === 0) return null;
  return (
    <Card
      title={title}
      note={hasGaps && t('A gap is the number of rounds from one hit to the next.')}
      tools={<CopyButton sheet={sheet} />}
      stale={stale}
      flush
    >
      <Table label={title} sheet={sheet} />
    </Card>
  );
}

export function Simulation() {
  const now = run.value;
  const report = now?.report;
  const isOfOtherMode = now !== null && now.mode !== mode.value;
  const stale = isOutdated.value || isOfOtherMode;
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
      {isOfOtherMode && (
        <Callout tone="warning">
          {t('This simulation is of the mode {0}. Run it again for this one.', now.mode)}
        </Callout>
      )}
      {isOutdated.value && (
        <Callout tone="warning">{t('The design has changed since this simulation. Run it again.')}</Callout>
      )}
      {now && now.status !== 'failed' && (
        <div class="columns lead">
          <Convergence now={now} stale={stale} />
          {report && <Results now={now} report={report} stale={stale} />}
        </div>
      )}
      {report && (
        <>
          <Counts title={t('Gaps between features')} sheet={featureSheet(report, now.exact)} hasGaps stale={stale} />
          <Counts title={t('Gaps between big wins')} sheet={bigWinSheet(report)} hasGaps stale={stale} />
          {STATES.map((state) => (
            <Counts
              key={state}
              title={say(STATE_NAMES[state])}
              sheet={outcomeSheet(state, report, now.exact)}
              hasGaps={state === 'BASE'}
              stale={stale}
            />
          ))}
        </>
      )}
    </>
  );
}
