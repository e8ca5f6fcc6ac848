import { LineChart } from '../../charts/LineChart';
import { t } from '../../i18n';
import { compact, percent } from '../../i18n/format';
import { isEstimate, MEASURES } from '../../i18n/measures';
import type { Run } from '../../store/simulation';
import { Card } from '../../ui/layout';

export function Convergence({ now: { trace, spins, exact, band }, stale }: { now: Run; stale: boolean }) {
  const rtp = exact?.rtp.actual?.total;
  if (rtp === undefined || !exact || !band) return null;
  const simulated = new Map(trace.map((point) => [point.spins, point.rtp]));
  const rounds = [...new Set([...band.keys(), ...simulated.keys()])].sort((a, b) => a - b);
  const edge = (side: 0 | 1) => rounds.map((n) => band.get(n)?.[side] ?? null);
  return (
    <Card
      title={t('Convergence')}
      note={t(
        'About 95% of runs lie inside the band at any one point. It is a normal approximation, rough for short runs.',
      )}
      stale={stale}
    >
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
          { label: t('Highest'), values: edge(1), role: 'edge' },
          { label: t('Lowest'), values: edge(0), role: 'edge' },
          {
            label: isEstimate(MEASURES.rtp, exact) ? `≈ ${t('Actual RTP')}` : t('Exact'),
            values: rounds.map(() => rtp),
            role: 'reference',
          },
          { label: t('Simulated'), values: rounds.map((n) => simulated.get(n) ?? null), role: 'lead' },
        ]}
        bands={[[0, 1]]}
        height={270}
      />
    </Card>
  );
}
