/** How a session goes for a player. */

import { signal } from '@preact/signals';
import type { Bankroll as Session } from 'slotmath';
import { LineChart } from '../charts/LineChart';
import { preview } from '../engine/Engine';
import { t } from '../i18n';
import { within } from '../i18n/estimate';
import { amount, percent } from '../i18n/format';
import { methodName } from '../i18n/method';
import { source } from '../store/design';
import { mode } from '../store/mode';
import { useAnswer } from '../store/useAnswer';
import { NumberField } from '../ui/fields';
import { Card, Labelled, Stats } from '../ui/layout';
import { Pending } from '../ui/Pending';

const settings = signal({ bankroll: 100, rounds: 1000 });

function Setting({ name, label }: { name: keyof typeof settings.value; label: string }) {
  const change = (value = 1) => {
    settings.value = { ...settings.value, [name]: value };
  };
  return (
    <Labelled label={label}>
      <NumberField
        label={label}
        value={settings.value[name]}
        rule={{ min: 1, integer: name === 'rounds' }}
        onChange={change}
      />
    </Labelled>
  );
}

function Summary({ session }: { session: Session }) {
  const errors = session.stdErrors;
  const lasts = session.medianRounds >= session.rounds;
  return (
    <Stats
      items={[
        [t('Goes bust'), within(errors.bustProbability).chance(session.bustProbability)],
        [t('Leaves ahead'), within(errors.aheadProbability).chance(session.aheadProbability)],
        [
          t('Median length'),
          lasts ? t('All rounds') : t('{0} rounds', within(errors.medianRounds).amount(session.medianRounds, 0)),
        ],
        [t('Mean final balance'), within(errors.meanBalance).times(session.meanBalance)],
        [
          t('Longest dry spell, expected'),
          t('{0} rounds', within(errors.longestDrySpell).amount(session.longestDrySpell, 1)),
        ],
      ]}
    />
  );
}

function Charts({ session: { bands, stdErrors }, stale }: { session: Session; stale: boolean }) {
  const x = { label: t('Round'), values: bands.map(({ round }) => round), format: amount };
  const band = (key: 'p95' | 'p75' | 'p25' | 'p5') => ({
    label: `${key.slice(1)}%`,
    values: bands.map((row) => row[key]),
    role: key === 'p95' || key === 'p5' ? ('edge' as const) : ('inner' as const),
  });
  return (
    <div class="columns lead">
      <Card
        title={t('Balance, in bets')}
        note={
          stdErrors.bands
            ? t('Percentiles of all players, ± {0}', amount(Number(stdErrors.bands.toPrecision(2))))
            : t('Percentiles of all players')
        }
        stale={stale}
      >
        <LineChart
          x={x}
          y={{ label: t('Balance, in bets'), format: amount }}
          lines={[
            band('p95'),
            band('p75'),
            { label: t('Median'), values: bands.map(({ p50 }) => p50), role: 'lead' },
            band('p25'),
            band('p5'),
          ]}
          bands={[
            [0, 4],
            [1, 3],
          ]}
          height={360}
        />
      </Card>
      <Card title={t('Players who have gone bust')} stale={stale}>
        <LineChart
          x={x}
          y={{ label: t('Players who have gone bust'), format: (share) => percent(share, 0), range: [0, 1] }}
          lines={[{ label: t('Goes bust'), values: bands.map(({ bust }) => bust), role: 'lead' }]}
          height={360}
        />
      </Card>
    </div>
  );
}

export function Bankroll() {
  const answer = useAnswer(JSON.stringify(settings.value) + mode.value + source.value, () =>
    preview.call('bankroll', source.peek(), { ...settings.peek(), mode: mode.peek() }),
  );
  const session = answer.value;
  return (
    <>
      <Card title={t("A player's session")} note={session && methodName(session.method)} stale={answer.stale}>
        <div class="row spread" data-local>
          <Setting name="bankroll" label={t('Bankroll, in bets')} />
          <Setting name="rounds" label={t('Rounds')} />
          {session && <Summary session={session} />}
        </div>
        {!session && <Pending answer={answer} />}
      </Card>
      {session && <Charts session={session} stale={answer.stale} />}
    </>
  );
}
