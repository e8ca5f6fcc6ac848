import type { Report, RtpComparison } from 'slotmath';
import { type Phrase, phrase, say, t } from '../../i18n';
import { seen } from '../../i18n/estimate';
import { amount, fixed, NONE, odds, percent, times } from '../../i18n/format';
import { MEASURES, reading } from '../../i18n/measures';
import type { Run } from '../../store/simulation';
import { Card, Listing } from '../../ui/layout';
import { Callout, type Tone } from '../../ui/Problems';

const VERDICTS: Record<RtpComparison['verdict'], [Tone, Phrase]> = {
  consistent: ['ok', phrase('The simulation agrees with the exact RTP, given the exact deviation.')],
  unusual: ['warning', phrase('The simulation is unusually far from the exact RTP. Try another seed or more rounds.')],
  inconsistent: ['error', phrase('The simulation disagrees with the exact RTP.')],
  inconclusive: ['info', phrase('Too few rounds to judge. Run more.')],
};

const OF_ESTIMATE: typeof VERDICTS = {
  ...VERDICTS,
  consistent: ['ok', phrase('The simulation agrees with the estimated RTP, given the errors of both.')],
  unusual: [
    'warning',
    phrase('The simulation is unusually far from the estimated RTP. Try another seed or more rounds.'),
  ],
  inconsistent: ['error', phrase('The simulation disagrees with the estimated RTP.')],
};

export function Results({
  now: { exact, comparison, seconds },
  report,
  stale,
}: {
  now: Run;
  report: Report;
  stale: boolean;
}) {
  const verdicts = comparison?.estimateError == null ? VERDICTS : OF_ESTIMATE;
  const [tone, verdict] = verdicts[comparison?.verdict ?? 'inconclusive'];
  const row = (name: keyof typeof MEASURES, simulated: string) => [
    say(MEASURES[name].label),
    reading(MEASURES[name], exact),
    simulated,
  ];
  // A board is checked against its outcome, so a game of chance has nothing to check.
  const hasCheckedBoards = report.evaluations > 0 && report.outcomes.BASE.length > 0;
  const [low, high] = report.confidence95;
  return (
    <Card title={t('Result')} note={t('Seed {0}, {1} s', report.seed, fixed(seconds, 1))} stale={stale}>
      <Callout tone={tone}>{say(verdict)}</Callout>
      <Listing
        head={['', exact?.estimated.length ? t('Computed') : t('Exact'), t('Simulated')]}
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
          row('hitRate', exact?.hitRate === null ? NONE : seen(report.hitRate)),
          row('triggerRate', seen(report.triggerRate, odds)),
          row('stdDev', fixed(report.stdDev)),
          row('topWin', times(report.maxRoundWin)),
          ...(hasCheckedBoards
            ? [[t('Boards checked, and wrong'), '', `${amount(report.evaluations)} / ${amount(report.mismatchCount)}`]]
            : []),
        ]}
      />
    </Card>
  );
}
