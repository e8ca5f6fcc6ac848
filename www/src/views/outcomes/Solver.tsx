/** Targets in, weights out: the proposal appears beside the current weights as the targets are typed. */

import { computed, signal } from '@preact/signals';
import { Ellipsis } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import type { Analysis, Design, Solution, SolveOptions } from 'slotmath';
import { BONUS_MODE, paidStateOf } from '../../design/modes';
import { reachableFeatures } from '../../design/reachable';
import { hasRoundTable, isLocked, outcomesOf, STATES } from '../../design/read';
import { preview } from '../../engine/Engine';
import { say, t } from '../../i18n';
import { fixed, odds } from '../../i18n/format';
import { MEASURES, reading } from '../../i18n/measures';
import type { NumberRule } from '../../input/number';
import { isStale } from '../../store/analysis';
import { design, edit, openedAt, source } from '../../store/design';
import { mode } from '../../store/mode';
import { hasFreeState } from '../../store/state';
import { trailingAnalysis } from '../../store/trailing';
import { type Answer, useAnswer } from '../../store/useAnswer';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/fields';
import { Labelled } from '../../ui/layout';
import { dialogOnDemand } from '../../ui/onDemand';
import { Callout } from '../../ui/Problems';
import { StartButton } from '../../ui/StartButton';
import { Collapses, collapsesOf } from './Collapses';
import { clearMoreTargets, MoreTargets, moreTargets } from './MoreTargets';

const Variants = dialogOnDemand(async () => (await import('./Variants')).Variants);

type Target = 'rtp' | 'hitRate' | 'featureOdds' | 'featureValue' | 'stdDev' | 'totalWeight';

const trailing = trailingAnalysis(2);
const targets = signal<Partial<Record<Target, number>>>({});

function setTargets(next: typeof targets.value): void {
  targets.value = next;
}

function clearTargets(): void {
  setTargets({});
  clearMoreTargets();
}

const isRound = computed(() => hasRoundTable(design.value, mode.value));
const hasFeatures = computed(() =>
  isRound.value ? reachableFeatures(design.value, mode.value).length > 0 : hasFreeState.value,
);
/** A bought feature has no hit rate or feature odds to solve for. */
const isBought = computed(() => paidStateOf(design.value, mode.value) === null);
const isSureToTrigger = computed(
  () => isBought.value || (mode.value === BONUS_MODE && design.value.featureConfig?.buyCost != null),
);

// Targets are for one mode of one game, and one whose field is hidden could not be cleared.
openedAt.subscribe(clearTargets);
mode.subscribe(clearTargets);
hasFeatures.subscribe(() => setTargets({ ...targets.peek(), featureOdds: undefined, featureValue: undefined }));

const hasTargets = () =>
  Object.keys(moreTargets()).length > 0 ||
  Object.entries(targets.value).some(([name, value]) => name !== 'totalWeight' && value !== undefined);

function optionsFor(now: Design): SolveOptions {
  const { featureOdds, ...rest } = targets.value;
  const locked = STATES.flatMap((state) =>
    outcomesOf(now, state, mode.peek())
      .filter(isLocked)
      .map(({ id }) => `${state}.${id}`),
  );
  return { ...rest, ...moreTargets(), mode: mode.peek(), triggerRate: featureOdds && 1 / featureOdds, locked };
}

export function useSolution(): Answer<Solution> {
  const key = hasTargets() ? JSON.stringify([targets.value, moreTargets(), mode.value]) + source.value : null;
  return useAnswer(key, () => preview.call('solve', source.peek(), optionsFor(design.peek())));
}

function TargetField({
  name,
  label,
  now,
  rule,
}: {
  name: Target;
  label: string;
  now?: number | null;
  rule?: NumberRule;
}) {
  return (
    <Labelled label={label}>
      <NumberField
        label={t('Target: {0}', label)}
        testId={`target-${name}`}
        value={targets.value[name]}
        rule={{ optional: true, ...rule }}
        placeholder={now ? t('now {0}', fixed(rule?.percent ? now * 100 : now)) : ''}
        onChange={(value) => setTargets({ ...targets.value, [name]: value })}
      />
    </Labelled>
  );
}

/** The locked outcomes whose odds would read otherwise after the weights are rounded. */
function lockDrifts(proposed: Analysis): string[] {
  return STATES.flatMap((state) =>
    outcomesOf(design.peek(), state, mode.peek()).flatMap((outcome, index) => {
      if (!isLocked(outcome)) return [];
      const [before, after] = [trailing.value, proposed].map((of) => odds(of?.outcomes[state][index]?.probability));
      return before === after ? [] : `${outcome.id} ${before} → ${after}`;
    }),
  );
}

function Proposal({ solution: { value, problems, stale } }: { solution: Answer<Solution> }) {
  const { rtp, hitRate, triggerRate, featureValue, stdDev } = MEASURES;
  const shown = hasFeatures.value ? [rtp, hitRate, triggerRate, featureValue, stdDev] : [rtp, hitRate, stdDev];
  if (!value && !problems) return null;
  const drifts = value && !problems && !stale ? lockDrifts(value.analysis) : [];
  const collapses = value && !problems ? collapsesOf(value.analysis) : [];
  return (
    <div class={stale ? 'outdated' : ''}>
      {problems ? (
        <Callout tone="error">{problems.map(say).join(' ')}</Callout>
      ) : (
        <Callout tone={collapses.length > 0 ? 'warning' : 'ok'}>
          {t(
            'With the proposed weights: {0}',
            shown.map((measure) => `${say(measure.label)} ${reading(measure, value?.analysis)}`).join(' · '),
          )}
        </Callout>
      )}
      <Collapses issues={collapses} />
      {drifts.length > 0 && (
        <Callout tone="info">
          {t(
            'Whole weights move locked odds a little: {0}. A larger total weight keeps them nearer.',
            drifts.slice(0, 5).join(' · '),
          )}
        </Callout>
      )}
    </div>
  );
}

export function Solver({ solution }: { solution: Answer<Solution> }) {
  const [showVariants, setShowVariants] = useState(false);
  const now = isStale.value ? null : trailing.value;
  const solved = solution.stale ? undefined : solution.value?.design;
  const [showsMore, setShowsMore] = useState(isRound.value || Object.keys(moreTargets()).length > 0);
  const toggleMore = () => {
    clearMoreTargets();
    setShowsMore(!showsMore);
  };
  const card = useRef<HTMLElement>(null);
  const clear = () => {
    clearTargets();
    // The button that was pressed is now disabled, and would lose the focus.
    card.current?.querySelector('input')?.focus();
  };
  const apply = () => {
    if (solved) edit(() => solved);
    clear();
  };
  return (
    <section ref={card} class="card padded" aria-label={t('Solve')} data-local>
      <div class="row solver">
        <h2>{t('Solve for')}</h2>
        <TargetField name="rtp" label={t('RTP, %')} now={now?.rtp.actual?.total} rule={{ percent: true }} />
        {!isBought.value && (
          <TargetField name="hitRate" label={t('Hit rate, %')} now={now?.hitRate} rule={{ percent: true, max: 100 }} />
        )}
        {hasFeatures.value && !isSureToTrigger.value && (
          <TargetField
            name="featureOdds"
            label={t('Feature, 1 in N')}
            now={now?.triggerRate && 1 / now.triggerRate}
            rule={{ min: 1, odds: true }}
          />
        )}
        {hasFeatures.value && <TargetField name="featureValue" label={t('Feature value, ×')} now={now?.featureValue} />}
        <TargetField name="stdDev" label={t('Deviation')} now={now?.stdDev} />
        <TargetField name="totalWeight" label={t('Total weight')} rule={{ integer: true, min: 1 }} />
        <Button look="icon" icon={Ellipsis} label={t('More targets')} pressed={showsMore} onClick={toggleMore} />
        <StartButton look="quiet" label={t('RTP variants')} onClick={() => setShowVariants(true)} />
        <Button label={t('Clear')} disabled={!hasTargets()} onClick={clear} />
        <StartButton look="primary" label={t('Apply weights')} disabled={!solved} onClick={apply} />
      </div>
      {showsMore && <MoreTargets />}
      <Proposal solution={solution} />
      {showVariants && <Variants options={optionsFor(design.value)} onClose={() => setShowVariants(false)} />}
    </section>
  );
}
