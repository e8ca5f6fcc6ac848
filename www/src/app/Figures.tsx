/** The figures that are always in view. */

import { useState } from 'preact/hooks';
import type { Analysis } from 'slotmath';
import { say, t } from '../i18n';
import { within } from '../i18n/estimate';
import { points } from '../i18n/format';
import { isEstimate, MEASURES, type Measure, movement, reading } from '../i18n/measures';
import { analysis, analysisBefore, findings, isBusy, isInvalid, isStale } from '../store/analysis';
import { Findings } from '../ui/Findings';
import { Dialog } from '../ui/layout';
import { Badge } from '../ui/Problems';

function Figure({ measure, detail, testId }: { measure: Measure; detail: string; testId: string }) {
  const now = analysis.value;
  const hint =
    now && isEstimate(measure, now)
      ? t('An estimate: sampled or binned, not exact. ± is its standard error.')
      : undefined;
  const [value, error] = reading(measure, now).split(' ± ');
  return (
    <div>
      <dt>{say(measure.label)}</dt>
      <dd>
        <strong data-testid={testId} title={hint}>
          {value}
          {error && <small class="std-error"> ± {error}</small>}
        </strong>
        <span class="moved" title={t('Change with the last edit')}>
          {movement(measure, now, analysisBefore.value)}
        </span>
      </dd>
      <dd class="note">{now && detail}</dd>
    </div>
  );
}

function Status() {
  const [isOpen, setOpen] = useState(false);
  const all = findings.value;
  const errors = all.filter(({ tone }) => tone === 'error').length;
  return (
    <div class="status">
      {all.length > 0 ? (
        <button type="button" class="button" onClick={() => setOpen(true)}>
          {errors > 0 ? (
            <Badge tone="error" text={t('Errors: {0}', errors)} />
          ) : (
            <Badge tone="warning" text={t('Warnings: {0}', all.length)} />
          )}
        </button>
      ) : (
        analysis.value && !isStale.value && <Badge tone="ok" text={t('No issues')} />
      )}
      {isStale.value && <span class="tag stale-tag">{isBusy.value ? t('Computing…') : t('Out of date')}</span>}
      {isOpen && (
        <Dialog title={t('Errors and warnings')} onClose={() => setOpen(false)}>
          {isInvalid.value && <p class="note">{t('The figures are those of the last design without errors.')}</p>}
          <Findings findings={all} most={100} onLeave={() => setOpen(false)} />
        </Dialog>
      )}
    </div>
  );
}

function difference({ rtp: { actual, target } }: Analysis): string {
  if (!target) return t('A reel game has none');
  return t('Difference {0}', points(actual && actual.total - target.total));
}

/** With retriggers and no cap a round has no largest win, so the largest spin stands in. */
function TopWin({ now }: { now: Analysis | null }) {
  const isEndless = now?.topSpin && !now.topWin;
  const prize = now?.topWin ?? now?.topSpin;
  const measure = isEndless ? MEASURES.topSpin : MEASURES.topWin;
  return (
    <Figure
      measure={measure}
      testId="top-win"
      detail={prize ? within(now?.stdErrors[measure.field]).odds(prize.probability) : ''}
    />
  );
}

export function Figures() {
  const now = analysis.value;
  const { rtp, baseRtp, freeRtp, target, hitRate, roundHitRate, triggerRate, featureValue, stdDev } = MEASURES;
  return (
    <section class="figures" aria-label={t('Main figures')} aria-busy={isBusy} data-stale={isStale.value || undefined}>
      <dl>
        <Figure
          measure={rtp}
          testId="rtp-actual"
          detail={t('Base {0} + free {1}', reading(baseRtp, now), reading(freeRtp, now))}
        />
        <Figure measure={target} testId="rtp-target" detail={now ? difference(now) : ''} />
        <Figure measure={hitRate} testId="hit-rate" detail={t('Rounds that win: {0}', reading(roundHitRate, now))} />
        <Figure
          measure={triggerRate}
          testId="feature-odds"
          detail={now?.triggerRate ? t('Worth {0}', reading(featureValue, now)) : ''}
        />
        <Figure measure={stdDev} testId="deviation" detail={t('× bet, per round')} />
        <TopWin now={now} />
      </dl>
      <Status />
    </section>
  );
}
