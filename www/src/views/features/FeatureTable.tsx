/** What each feature pays, and the distribution of its own win. */

import { ChartColumn } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Analysis } from 'slotmath';
import { Histogram } from '../../charts/Histogram';
import { t } from '../../i18n';
import { oddsOfWin, within } from '../../i18n/estimate';
import { times } from '../../i18n/format';
import { methodName } from '../../i18n/method';
import { isStale, slowEngine } from '../../store/analysis';
import { source } from '../../store/design';
import { mode } from '../../store/mode';
import { useAnswer } from '../../store/useAnswer';
import { Button } from '../../ui/Button';
import { Card, Dialog, Listing, Stats } from '../../ui/layout';
import { Pending } from '../../ui/Pending';

function OwnWin({ feature }: { feature: string }) {
  const answer = useAnswer(mode.value + source.value, () =>
    slowEngine().call('roundDistribution', source.peek(), { mode: mode.peek(), feature }),
  );
  if (!answer.value || answer.stale) return <Pending answer={answer} />;
  const { method, mean, stdDev, hitRate, odds, percentiles, bins, stdErrors } = answer.value;
  const median = percentiles.find(({ level }) => level === 0.5);
  return (
    <>
      <p class="note">{`${t('Its own spins or prizes, before the cap.')} ${methodName(method)}`}</p>
      <Stats
        items={[
          [t('Mean win'), within(stdErrors.mean).times(mean)],
          [t('Median'), within(median?.stdError).times(median?.win)],
          [t('Deviation'), within(stdErrors.stdDev).times(stdDev)],
          [t('Wins anything'), within(stdErrors.hitRate).chance(hitRate)],
          ...odds.map(({ atLeast, probability, stdError }): [string, string] => [
            t('{0} or more', times(atLeast)),
            oddsOfWin(probability, stdError),
          ]),
        ]}
      />
      <Histogram label={t('The win of {0}', feature)} bins={bins} height={260} isEstimate={method !== 'exact'} />
    </>
  );
}

export function FeatureTable({ now }: { now: Analysis }) {
  const [opened, open] = useState<string | null>(null);
  if (now.features.length === 0) return null;
  return (
    <Card title={t('What each feature pays')} note={now.maxWin != null && t('Before the cap')} stale={isStale.value}>
      <Listing
        head={[t('ID'), t('Odds in a round'), t('Mean win'), t('Mean spins'), t('Part of RTP'), '']}
        rows={now.features.map(({ id, probability, averageWin, averageSpins, rtp, stdErrors }) => [
          id,
          within(stdErrors.probability).odds(probability),
          within(stdErrors.averageWin).times(averageWin),
          within(stdErrors.averageSpins).amount(averageSpins),
          within(stdErrors.rtp).percent(rtp),
          <Button key="win" look="icon" icon={ChartColumn} label={t('The win of {0}', id)} onClick={() => open(id)} />,
        ])}
      />
      <p class="note">
        {t("A feature's win is that of its own spins or prizes, without the features that it starts.")}
      </p>
      {opened !== null && (
        <Dialog title={t('The win of {0}', opened)} isWide onClose={() => open(null)}>
          <OwnWin feature={opened} />
        </Dialog>
      )}
    </Card>
  );
}
