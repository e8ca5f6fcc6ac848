/** A simulation set against the exact figures. */

import { Download, Play, Square } from 'lucide-preact';
import type { Analysis, Report, RtpComparison, State } from 'slotmath';
import { MEASURES, reading } from '../app/measures';
import { LineChart } from '../charts/LineChart';
import { fileStem, STATES } from '../design/read';
import { type Phrase, phrase, say, t } from '../i18n';
import { amount, chance, compact, fixed, NONE, odds, percent, times } from '../i18n/format';
import { design, source } from '../store/design';
import { cancelSimulation, type Run, run, settings, startSimulation } from '../store/simulation';
import { makeFile, task } from '../store/task';
import type { Column, Sheet } from '../table/column';
import { Table } from '../table/Table';
import { CopyButton } from '../table/TableTools';
import { Button } from '../ui/Button';
import { Check, NumberField, TextField } from '../ui/fields';
import { Card, Empty, Labelled, Listing } from '../ui/layout';
import { Callout, Problems, type Tone } from '../ui/Problems';
import { STATE_NAMES } from '../ui/StateSwitch';

/** A browser holds the whole log in memory, at some 300 bytes a spin. */
const MOST_LOGGED = 1_000_000;
/** Of a 95% band. */
const Z = 1.96;

function change(next: Partial<typeof settings.value>): void {
  settings.value = { ...settings.value, ...next };
}

function saveLog({ source: text, spins }: Run, { seed }: Report): Promise<void> {
  const options = { seed, spins: Math.min(spins, MOST_LOGGED) };
  return makeFile(`${fileStem(design.value)}-spins.csv`, (engine) => engine.call('spinLog', text, options));
}

function Controls({ now }: { now: Run | null }) {
  const { spins, seed, boards } = settings.value;
  const report = now?.report;
  return (
    <section class="card padded" aria-label={t('Simulation')} data-local>
      <div class="row">
        <Labelled label={t('Rounds')}>
          <NumberField
            label={t('Rounds')}
            value={spins}
            rule={{ integer: true, min: 1, max: 1e12 }}
            onChange={(next) => change({ spins: next })}
          />
        </Labelled>
        <Labelled label={t('Seed')}>
          <TextField
            label={t('Seed')}
            placeholder={t('random')}
            value={seed}
            onChange={(next) => change({ seed: next })}
          />
        </Labelled>
        <Check
          label={t('Build and check every board')}
          checked={boards}
          onChange={(next) => change({ boards: next })}
        />
        {now?.status === 'running' ? (
          <Button icon={Square} label={t('Cancel')} onClick={cancelSimulation} />
        ) : (
          <Button look="primary" icon={Play} label={t('Run')} onClick={startSimulation} />
        )}
        {now?.status === 'running' && (
          <div class="row progress">
            <progress aria-label={t('Progress')} max={now.spins} value={now.latest?.spins ?? 0} />
            <span class="note">{`${amount(now.latest?.spins ?? 0)} / ${amount(now.spins)}`}</span>
          </div>
        )}
        {now && report && (
          <div class="push">
            <Button
              icon={Download}
              label={
                now.spins > MOST_LOGGED
                  ? t('Spin log of the first {0} rounds (CSV)', amount(MOST_LOGGED))
                  : t('Spin log (CSV)')
              }
              disabled={task.value !== null}
              onClick={() => saveLog(now, report)}
            />
          </div>
        )}
      </div>
      {now?.status === 'cancelled' && (
        <Callout tone="info">{t('Cancelled after {0} rounds.', amount(now.latest?.spins ?? 0))}</Callout>
      )}
      <Problems problems={now?.problems ?? []} />
    </section>
  );
}

function Convergence({ now: { trace, spins, exact }, stale }: { now: Run; stale: boolean }) {
  const rtp = exact?.rtp.actual?.total;
  if (rtp === undefined) return null;
  const first = 10 ** Math.floor(Math.log10(Math.min(10_000, spins / 10)));
  const simulated = new Map(trace.map((point) => [point.spins, point.rtp]));
  const spread = Array.from({ length: 41 }, (_, i) => Math.max(1, Math.round(first * (spins / first) ** (i / 40))));
  const rounds = [...new Set([...spread, ...simulated.keys()])].sort((a, b) => a - b);
  const edge = (side: number) => rounds.map((n) => Math.max(0, rtp + (side * Z * (exact?.stdDev ?? 0)) / Math.sqrt(n)));
  return (
    <Card title={t('Convergence')} note={t('At any one point, 95% of runs lie inside the band.')} stale={stale}>
      <LineChart
        x={{
          label: t('Rounds'),
          values: rounds,
          format: compact,
          log: true,
          range: [rounds[0] ?? 1, Math.max(2, spins)],
        }}
        y={{ label: t('Convergence'), format: (value) => percent(value, 1) }}
        lines={[
          { label: t('Highest'), values: edge(1), role: 'guide' },
          { label: t('Lowest'), values: edge(-1), role: 'guide' },
          { label: t('Exact'), values: rounds.map(() => rtp), role: 'reference' },
          { label: t('Simulated'), values: rounds.map((n) => simulated.get(n) ?? null), role: 'lead' },
        ]}
        bands={[[0, 1]]}
        height={270}
      />
    </Card>
  );
}

const VERDICTS: Record<RtpComparison['verdict'], [Tone, Phrase]> = {
  consistent: ['ok', phrase('The simulation agrees with the exact RTP, given the exact deviation.')],
  unusual: ['warning', phrase('The simulation is unusually far from the exact RTP. Try another seed or more rounds.')],
  inconsistent: ['error', phrase('The simulation disagrees with the exact RTP.')],
  inconclusive: ['info', phrase('Too few rounds to judge. Run more.')],
};

function Results({ now: { exact, comparison, seconds }, report, stale }: { now: Run; report: Report; stale: boolean }) {
  const [tone, verdict] = VERDICTS[comparison?.verdict ?? 'inconclusive'];
  const row = (name: keyof typeof MEASURES, simulated: string) => [
    say(MEASURES[name].label),
    reading(MEASURES[name], exact),
    simulated,
  ];
  const [low, high] = report.confidence95;
  return (
    <Card title={t('Result')} note={t('Seed {0}, {1} s', report.seed, fixed(seconds, 1))} stale={stale}>
      <Callout tone={tone}>{say(verdict)}</Callout>
      <Listing
        head={['', t('Exact'), t('Simulated')]}
        rows={[
          [
            t('Actual RTP'),
            reading(MEASURES.rtp, exact),
            <strong key="rtp" data-testid="rtp-simulated">
              {percent(report.rtp)}
            </strong>,
          ],
          [t('95% interval, from the run alone'), '', `${percent(low)} – ${percent(high)}`],
          row('baseRtp', percent(report.baseRtp)),
          row('freeRtp', percent(report.freeRtp)),
          row('hitRate', chance(report.hitRate)),
          row('triggerRate', odds(report.triggerRate)),
          row('stdDev', fixed(report.stdDev)),
          row('topWin', times(report.maxRoundWin)),
          [t('Boards checked, and wrong'), '', `${amount(report.evaluations)} / ${amount(report.mismatchCount)}`],
        ]}
      />
    </Card>
  );
}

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
  const stale = now !== null && now.source !== source.value;
  return (
    <>
      <Controls now={now} />
      {!now && (
        <Empty
          text={t('The figures above are exact already. A simulation checks them, and shows the gaps between wins.')}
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
