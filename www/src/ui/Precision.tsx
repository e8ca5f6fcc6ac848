/** How far an estimated RTP is refined, and the way to a full count. */

import { computed } from '@preact/signals';
import { isByChance } from '../design/read';
import { t } from '../i18n';
import { amount } from '../i18n/format';
import { MEASURES, reading } from '../i18n/measures';
import { analysis, cancelCount, countInFull, isBusy, isInvalid } from '../store/analysis';
import { design } from '../store/design';
import { mode } from '../store/mode';
import { PRECISION, refining, refusal, rtpError } from '../store/refinement';
import { Button } from './Button';
import { whyNoFigures } from './Pending';
import { Problems } from './Problems';
import { StartButton } from './StartButton';

const isRtpEstimated = computed(
  () =>
    isByChance(design.value, mode.value) && !isInvalid.value && analysis.value !== null && rtpError(analysis.value) > 0,
);

function timeLeft(seconds: number | null): string {
  if (seconds === null) return '';
  if (seconds < 90) return t('About {0} s left', Math.ceil(seconds));
  return t('About {0} min left', amount(Math.round(seconds / 60)));
}

export function Precision() {
  const work = refining.value;
  const rtp = reading(MEASURES.rtp, analysis.value);
  if (isInvalid.value || !analysis.value) return <p>{whyNoFigures()}</p>;
  if (!rtpError(analysis.value)) return <p role="status">{t('The RTP is exact: {0}.', rtp)}</p>;
  return (
    <>
      <p>{t('The RTP is an estimate: {0}. The truth is within two of these standard errors 19 times in 20.', rtp)}</p>
      {work && (
        <div class="row">
          <span>{work.isCount ? t('Counting every stop…') : t('Refining to ± {0}…', amount(PRECISION * 100))}</span>
          <progress aria-label={t('Progress')} value={work.done} />
          <span class="note">{timeLeft(work.secondsLeft)}</span>
        </div>
      )}
      <Problems problems={refusal.value} />
      <div class="row">
        <StartButton
          label={work?.isCount ? t('Cancel the count') : t('Count in full')}
          disabled={isBusy.value}
          onClick={work?.isCount ? cancelCount : countInFull}
        />
        <span class="note">{t('A full count plays every stop of the strips. An edit cancels it.')}</span>
      </div>
    </>
  );
}

/** Says in the top bar that the RTP is an estimate, and whether it is still being refined. */
export function PrecisionButton({ onClick }: { onClick(): void }) {
  const work = refining.value;
  if (!isRtpEstimated.value) return null;
  const counting = t('Counting: {0}%', Math.floor(100 * (work?.done ?? 0)));
  const label = !work ? t('Estimate') : work.isCount ? counting : t('Refining…');
  return <Button label={label} hint={t('Precision of the RTP')} testId="precision" onClick={onClick} />;
}
