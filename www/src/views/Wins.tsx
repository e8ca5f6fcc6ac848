/** What a whole round wins, free spins included. */

import { Histogram } from '../charts/Histogram';
import { preview } from '../engine/Engine';
import type { Jobs } from '../engine/jobs';
import { t } from '../i18n';
import { oddsOfWin, within } from '../i18n/estimate';
import { amount, fixed, percent, times } from '../i18n/format';
import { methodName } from '../i18n/method';
import { source } from '../store/design';
import { mode } from '../store/mode';
import { useAnswer } from '../store/useAnswer';
import { Card, Listing, Meter, Stats } from '../ui/layout';
import { Pending } from '../ui/Pending';

interface Props {
  round: ReturnType<Jobs['roundDistribution']>;
  stale: boolean;
}

function Overview({ round, stale }: Props) {
  const { method, hitRate, belowBetShare, volatility, odds: reaching, bins, stdErrors } = round;
  return (
    <Card title={t('The win of a round')} note={methodName(method)} stale={stale}>
      <Stats
        items={[
          [t('Rounds that win'), within(stdErrors.hitRate).chance(hitRate)],
          [
            round.cost === 1 ? t('Of all wins, smaller than the bet') : t('Of all wins, smaller than the price'),
            within(stdErrors.belowBetShare).percent(belowBetShare),
          ],
          ...reaching.map(({ atLeast, probability, stdError }): [string, string] => [
            t('{0} or more', times(atLeast)),
            oddsOfWin(probability, stdError),
          ]),
          [t('Volatility index (z = {0})', fixed(volatility.z)), within(stdErrors.volatility).fixed(volatility.index)],
        ]}
      />
      <Histogram label={t('The win of a round')} bins={bins} height={190} isEstimate={method !== 'exact'} />
    </Card>
  );
}

function Tables({ round: { method, rtpByWin, percentiles, rtpBands, volatility }, stale }: Props) {
  const largest = Math.max(...rtpByWin.map(({ rtp }) => rtp));
  const note = method !== 'exact' && methodName(method);
  return (
    <div class="columns">
      <Card title={t('RTP by win size')} note={note} stale={stale}>
        <Listing
          head={[t('Win'), t('Chance'), t('Part of RTP')]}
          rows={rtpByWin.map(({ from, to, probability, rtp, probabilityStdError, rtpStdError }) => [
            to == null
              ? t('{0} or more', times(from))
              : `${from > 0 ? amount(from) : '>0'}\u00a0–\u2060\u00a0<${times(to)}`,
            within(probabilityStdError).chance(probability),
            <Meter key="rtp" share={rtp / largest}>
              {within(rtpStdError).percent(rtp)}
            </Meter>,
          ])}
        />
      </Card>
      <Card title={t('Percentiles')} note={note} stale={stale}>
        <Listing
          head={[t('Share of rounds'), t('Win at most')]}
          rows={percentiles.map(({ level, win, stdError }) => [
            `${amount(level * 100, 4)}%`,
            within(stdError).times(win),
          ])}
        />
      </Card>
      <Card
        title={t('Where the observed RTP falls')}
        note={t('{0} of runs, approximate', percent(volatility.confidence, 0))}
        stale={stale}
      >
        <Listing
          head={[t('Rounds'), t('Lowest'), t('Highest')]}
          rows={rtpBands.map(({ rounds, low, high, stdError }) => [
            amount(rounds),
            ...[low, high].map((end) => within(stdError).percent(end)),
          ])}
        />
      </Card>
    </div>
  );
}

export function Wins() {
  const answer = useAnswer(mode.value + source.value, () =>
    preview.call('roundDistribution', source.peek(), { mode: mode.peek() }),
  );
  if (!answer.value) {
    return (
      <Card title={t('The win of a round')}>
        <Pending answer={answer} />
      </Card>
    );
  }
  return (
    <>
      <Overview round={answer.value} stale={answer.stale} />
      <Tables round={answer.value} stale={answer.stale} />
    </>
  );
}
