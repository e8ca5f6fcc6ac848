/** The figures that are always in view. */

import { useState } from 'preact/hooks';
import type { Analysis } from 'slotmath';
import { preview } from '../engine/Engine';
import { say, t } from '../i18n';
import { within } from '../i18n/estimate';
import { percent, points } from '../i18n/format';
import { isEstimate, isUncertainTop, MEASURES, type Measure, movement, reading } from '../i18n/measures';
import { analysis, findings, isBusy, isInvalid, isStale, previewed } from '../store/analysis';
import { figuresBefore } from '../store/revision';
import { Findings } from '../ui/Findings';
import { Dialog } from '../ui/layout';
import { PoolSearch } from '../ui/PoolSearch';
import { Precision, PrecisionButton } from '../ui/Precision';
import { Badge } from '../ui/Problems';

interface ReadingProps {
  label: string;
  text: string;
  hint?: string;
  moved?: string;
  detail?: string;
  /** The parts that come from an up-to-date preview, and so are not marked with the rest. */
  current?: 'figure' | 'both';
  testId: string;
}

function Reading({ label, text, hint, moved, detail, current, testId }: ReadingProps) {
  const [value, error] = text.split(' ± ');
  return (
    <div>
      <dt>{label}</dt>
      <dd class={current && 'current'}>
        <strong data-testid={testId} title={hint}>
          {value}
          {error && <small class="std-error"> ± {error}</small>}
        </strong>
        <span class="moved" title={t('Change with the last edit')}>
          {moved}
        </span>
      </dd>
      <dd class={current === 'both' ? 'note current' : 'note'}>{detail}</dd>
    </div>
  );
}

/** The preview, if it is ahead of the analysis and has this figure. */
function previewOf(measure: Measure) {
  const ahead = previewed.value;
  return ahead && measure.of(ahead.figures) != null ? ahead : null;
}

function readingOf(measure: Measure) {
  const ahead = previewOf(measure);
  const now = ahead?.figures ?? analysis.value;
  const isOfLastEdit = ahead || !previewed.value;
  return {
    label: say(measure.label),
    text: reading(measure, now),
    hint:
      now && isEstimate(measure, now)
        ? t('An estimate: sampled or binned, not exact. ± is its standard error.')
        : undefined,
    moved: isOfLastEdit ? movement(measure, now, figuresBefore.value) : '',
    current: ahead && !ahead.isLate ? ('figure' as const) : undefined,
  };
}

function Figure({ measure, detail, testId }: { measure: Measure; detail: string; testId: string }) {
  return <Reading {...readingOf(measure)} detail={analysis.value ? detail : ''} testId={testId} />;
}

function Rtp() {
  const { rtp, baseRtp, freeRtp } = MEASURES;
  const ahead = previewed.value;
  if (ahead?.rtpBeforeCap != null && isStale.value) {
    return (
      <Reading
        label={t('RTP before the cap')}
        text={percent(ahead.rtpBeforeCap)}
        detail={t('With the cap: computing…')}
        current={ahead.isLate ? undefined : 'both'}
        testId="rtp-uncapped"
      />
    );
  }
  const now = previewOf(rtp)?.figures ?? analysis.value;
  const shown = readingOf(rtp);
  return (
    <Reading
      {...shown}
      detail={now ? t('Base {0} + features {1}', reading(baseRtp, now), reading(freeRtp, now)) : ''}
      current={shown.current && 'both'}
      testId="rtp-actual"
    />
  );
}

function Status() {
  const [isOpen, setOpen] = useState(false);
  const [showsPrecision, setShowsPrecision] = useState(false);
  const [all, search] = [findings.value, preview.search.value];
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
      {isStale.value && (
        <span class="tag stale-tag">
          {search ? <PoolSearch {...search} /> : isBusy.value ? t('Computing…') : t('Out of date')}
        </span>
      )}
      {!isStale.value && <PrecisionButton onClick={() => setShowsPrecision(true)} />}
      {showsPrecision && (
        <Dialog title={t('Precision of the RTP')} onClose={() => setShowsPrecision(false)}>
          <Precision />
        </Dialog>
      )}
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
  return t('Difference {0}', points(actual && target && actual.total - target.total));
}

/** With retriggers and no cap a round has no largest win, so the largest spin stands in. */
function TopWin({ now }: { now: Analysis | null }) {
  const isEndless = now?.topSpin && !now.topWin;
  const prize = now?.topWin ?? now?.topSpin;
  const measure = isEndless ? MEASURES.topSpin : MEASURES.topWin;
  const detail = () => {
    if (!now) return '';
    if (!prize) return now.rtp.actual && now.maxWin == null ? t('No cap bounds it') : '';
    if (!isUncertainTop(measure, now)) return within(now.stdErrors[measure.field]).odds(prize.probability);
    return prize.win < (now.maxWin ?? Infinity) ? t('The largest found') : t('The cap: too rare to tell its odds');
  };
  return <Figure measure={measure} testId="top-win" detail={detail()} />;
}

export function Figures() {
  const now = analysis.value;
  const { target, hitRate, roundHitRate, triggerRate, featureValue, stdDev } = MEASURES;
  return (
    <section class="figures" aria-label={t('Main figures')} aria-busy={isBusy} data-stale={isStale.value || undefined}>
      <dl>
        <Rtp />
        {now?.rtp.target !== null && (
          <Figure measure={target} testId="rtp-target" detail={now ? difference(now) : ''} />
        )}
        <Figure measure={hitRate} testId="hit-rate" detail={t('Rounds that win: {0}', reading(roundHitRate, now))} />
        <Figure
          measure={triggerRate}
          testId="feature-odds"
          detail={now?.triggerRate ? t('Worth {0}', reading(featureValue, now)) : ''}
        />
        <Figure
          measure={stdDev}
          testId="deviation"
          detail={(now?.cost ?? 1) === 1 ? t('× bet, per round') : t('× price, per round')}
        />
        <TopWin now={now} />
      </dl>
      <Status />
    </section>
  );
}
