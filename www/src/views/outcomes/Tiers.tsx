/** Three figures that are easily confused, side by side: what boards pay, what is meant, and what is paid. */

import { computed } from '@preact/signals';
import type { Analysis, OutcomeRow, Split } from 'slotmath';
import { setIn } from '../../design/path';
import { hasPaytable, hasRoundTable, isByChance, isReelGame } from '../../design/read';
import { designText } from '../../design/text';
import { preview } from '../../engine/Engine';
import { say, t } from '../../i18n';
import { within } from '../../i18n/estimate';
import { fixed, NONE, points, span, times } from '../../i18n/format';
import { methodName } from '../../i18n/method';
import { findings, isStale } from '../../store/analysis';
import { design, source } from '../../store/design';
import { mode } from '../../store/mode';
import { trailingAnalysis } from '../../store/trailing';
import { useAnswer } from '../../store/useAnswer';
import { whyNoFigures } from '../../ui/Pending';
import { Callout } from '../../ui/Problems';
import { ScoreChart, useScores } from '../Scores';

/** Less than this rounds to 0.00 points. */
const NEGLIGIBLE = 5e-5;

const trailing = trailingAnalysis(1);
const withPaytable = computed(() => hasPaytable(design.value) || isReelGame(design.value));
const roundMode = computed(() => (hasRoundTable(design.value, mode.value) ? mode.value : undefined));
const withCap = computed(() => design.value.betConfig?.maxWin != null);

function ScoreTier() {
  const hasPays = withPaytable.value;
  const { value: scores, stale, problems } = useScores('BASE', hasPays, roundMode.value);
  const absence = problems?.[0] ? say(problems[0]) : whyNoFigures();
  return (
    <section class={stale ? 'outdated' : ''}>
      <h3>
        {roundMode.value ? t('Rounds by chance') : t('Score distribution')}
        {scores && (
          <span class="note">{`${t('Mean')} ${within(scores.stdErrors.avg).times(scores.avg)} · ${span(scores.min, scores.max)} · ${methodName(scores.method)}`}</span>
        )}
      </h3>
      {scores ? (
        <ScoreChart scores={scores} state="BASE" mode={roundMode.value} height={100} />
      ) : (
        <p class="note tier-gap">
          {hasPays ? absence : t('There is no paytable: each fixed outcome sets its own pay.')}
        </p>
      )}
    </section>
  );
}

function RtpTier({
  title,
  note,
  split,
  errors,
}: {
  title: string;
  note: string;
  split?: Split | null;
  errors?: Split | null;
}) {
  const parts = [
    [t('Base game'), split?.base, errors?.base],
    [roundMode.value ? t('Features') : t('Free spins'), split?.free, errors?.free],
    [t('Total'), split?.total, errors?.total],
  ] as const;
  return (
    <section class={isStale.value ? 'outdated' : ''}>
      <h3>
        {title}
        <span class="note">{note}</span>
      </h3>
      <dl>
        {parts.map(([name, rtp, error]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{rtp === undefined ? NONE : within(error).percent(rtp)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** What the cap takes, and the outcome that strays most from its midpoint in the game without it. */
function causes(rtp: number, { rtp: { actual, target }, outcomes }: Analysis): string[] {
  if (!actual || !target) return [];
  const taken = actual.total - rtp;
  const cap = taken < NEGLIGIBLE ? [] : [t('The cap takes {0} points.', fixed(taken * 100))];
  const push = ({ difference }: OutcomeRow) => (difference ?? 0) * Math.sign(actual.total - target.total);
  const main = [...outcomes.BASE, ...outcomes.FREE].reduce((most, row) => (push(row) > push(most) ? row : most));
  const [real, meant] = [times(main.actualValue), times(main.targetAvg)];
  if (real === meant) return cap;
  const args = [points(main.difference), main.id, real, meant];
  return [
    ...cap,
    t('Of the outcomes, the main cause is {1} ({0}): its boards average {2}, where the target assumes {3}.', ...args),
  ];
}

function explain({ rtp: { actual, target } }: Analysis, uncapped?: Analysis): string {
  if (!actual || !target) {
    const cause = findings.value.find(({ tone, code }) => tone === 'error' || code === 'NO_FREE_OUTCOMES');
    return t('There is no actual RTP. {0}', cause ? say(cause) : '');
  }
  const gap = actual.total - target.total;
  if (Math.abs(gap) < NEGLIGIBLE) return t('The actual RTP equals the target.');
  const size = fixed(Math.abs(gap) * 100);
  const lead =
    gap > 0
      ? t('The actual RTP is {0} points above the target.', size)
      : t('The actual RTP is {0} points below the target.', size);
  return [lead, ...(uncapped ? causes(actual.total, uncapped) : [])].join(' ');
}

function Explanation() {
  const now = trailing.value;
  const isCapped = withCap.value && Boolean(now?.rtp.target) && !roundMode.value;
  const answer = useAnswer(isCapped ? mode.value + source.value : null, () =>
    preview.call('analyze', designText(setIn(design.peek(), ['betConfig', 'maxWin'], undefined)), {
      mode: mode.peek(),
    }),
  );
  const uncapped = isCapped ? !answer.stale && answer.value : now;
  return (
    <div class={isStale.value ? 'outdated' : ''}>
      <Callout tone={now && !now.rtp.actual ? 'error' : 'info'}>
        {now ? explain(now, uncapped || undefined) : whyNoFigures()}
      </Callout>
    </div>
  );
}

export function Tiers() {
  const now = trailing.value;
  const hasTarget = now ? now.rtp.target !== null : !roundMode.value;
  return (
    <section class="card padded" aria-label={t('Score distribution, target RTP and actual RTP')}>
      <div class={hasTarget ? 'tiers' : 'tiers no-target'}>
        <ScoreTier />
        {hasTarget && <RtpTier title={t('Target RTP')} note={t('weights × midpoints')} split={now?.rtp.target} />}
        <RtpTier
          title={t('Actual RTP')}
          note={isByChance(design.peek(), mode.value) ? '' : t('weights × real pays')}
          split={now?.rtp.actual}
          errors={now?.rtp.stdErrors}
        />
      </div>
      {(hasTarget || !now?.rtp.actual) && <Explanation />}
    </section>
  );
}
