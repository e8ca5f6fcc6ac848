import { LineChart } from '../../charts/LineChart';
import { t } from '../../i18n';
import { compact, percent } from '../../i18n/format';
import type { Run } from '../../store/simulation';
import { Card } from '../../ui/layout';

/** Of a 95% band. */
const Z = 1.96;

export function Convergence({ now: { trace, spins, exact }, stale }: { now: Run; stale: boolean }) {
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
