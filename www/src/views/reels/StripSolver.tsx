/** Targets in, strips out. */

import { useRef, useState } from 'preact/hooks';
import type { StripMove } from 'slotmath';
import { isComposing } from '../../browser/focus';
import { featureNames } from '../../design/awards';
import { hasStopWeights, stripOwners } from '../../design/counts';
import { phrase, say, t } from '../../i18n';
import { within } from '../../i18n/estimate';
import type { Choice } from '../../input/choices';
import type { NumberRule } from '../../input/number';
import { analysis, isInvalid, isStale } from '../../store/analysis';
import { design } from '../../store/design';
import { mode, modeIds } from '../../store/mode';
import { rtpError } from '../../store/refinement';
import { states } from '../../store/state';
import {
  cancelSearch,
  reelCount,
  search,
  setTargets,
  solveOptions,
  startSearch,
  targets,
} from '../../store/strip-solver';
import { Check, NumberField } from '../../ui/fields';
import { Labelled } from '../../ui/layout';
import { StartButton } from '../../ui/StartButton';
import { stateName } from '../../ui/StateSwitch';
import { StripProposal } from './StripProposal';
import { StripVariants } from './StripVariants';
import { Picker } from './table-source';

interface TargetProps {
  name: 'rtp' | 'hitRate' | 'featureOdds' | 'precision';
  label: string;
  placeholder?: string;
  rule: NumberRule;
}

function Target({ name, label, placeholder, rule }: TargetProps) {
  return (
    <Labelled label={label}>
      <NumberField
        label={t('Target: {0}', label)}
        testId={`strips-${name}`}
        value={targets.value[name]}
        rule={{ optional: true, ...rule }}
        placeholder={placeholder}
        onChange={(value) => setTargets({ [name]: value })}
      />
    </Labelled>
  );
}

function Ticks<T>(props: { label: string; all: T[]; ticked: T[]; name(item: T): string; onChange(ticked: T[]): void }) {
  const { label, all, ticked, name, onChange } = props;
  return (
    <fieldset class="ticks">
      <legend>{label}</legend>
      {all.map((item) => (
        <Check
          key={item}
          label={name(item)}
          checked={ticked.includes(item)}
          onChange={(isOn) => onChange(isOn ? [...ticked, item] : ticked.filter((other) => other !== item))}
        />
      ))}
    </fieldset>
  );
}

const MOVES: Choice<StripMove | ''>[] = [
  { value: '', label: phrase('Auto') },
  { value: 'WEIGHTS', label: phrase('Weights only') },
  { value: 'SYMBOLS', label: phrase('Symbols only') },
];

function Locks() {
  const [now, chosen, options] = [design.value, targets.value, solveOptions.value];
  const owners = stripOwners(now);
  const { length } = [options.lockedSymbols, options.lockedReels, options.states].flatMap(
    (list): unknown[] => list ?? [],
  );
  return (
    <details>
      <summary>{length > 0 ? t('Locks ({0})', length) : t('Locks')}</summary>
      <Ticks
        label={t('Symbols that stay')}
        all={now.symbols.map(({ id }) => id)}
        ticked={chosen.lockedSymbols}
        name={String}
        onChange={(lockedSymbols) => setTargets({ lockedSymbols })}
      />
      <Ticks
        label={t('Reels that stay')}
        all={Array.from({ length: reelCount(now) }, (_, reel) => reel)}
        ticked={chosen.lockedReels}
        name={(reel) => t('Reel {0}', reel + 1)}
        onChange={(lockedReels) => setTargets({ lockedReels })}
      />
      {owners.length > 1 && (
        <Ticks
          label={t('Change only the strips of')}
          all={owners}
          ticked={chosen.states}
          name={(state) => say(stateName(state))}
          onChange={(next) => setTargets({ states: next })}
        />
      )}
    </details>
  );
}

/** The present figure, where it is exact: a field has no room for an error. */
const hint = (value: number | null | undefined, error?: number) =>
  value && !error ? t('now {0}', within(0).fixed(value)) : '';

export function StripSolver() {
  const [showsVariants, setShowsVariants] = useState(false);
  const card = useRef<HTMLElement>(null);
  const { rtp, hitRate, featureOdds, precision, move = '' } = targets.value;
  const now = isStale.value ? null : analysis.value;
  const isRunning = search.value?.status === 'running';
  const canStart = (rtp ?? hitRate ?? featureOdds) !== undefined && !isInvalid.value;
  const hasFeature = states.value.length > 1 || featureNames(design.value).length > 0 || featureOdds !== undefined;
  const isEstimate = (analysis.value !== null && rtpError(analysis.value) > 0) || precision !== undefined;
  const onKeyDown = (event: KeyboardEvent) => {
    const isEntered = event.key === 'Enter' && !isComposing(event) && event.target instanceof HTMLInputElement;
    if (isEntered && canStart && !card.current?.querySelector('[aria-invalid=true]')) void startSearch();
  };
  return (
    <section ref={card} class="card padded strip-solver" aria-label={t('Strip solver')} data-local>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in any of its fields starts the search. */}
      <div class="row solver" onKeyDown={onKeyDown}>
        <h2>{t('Solve for')}</h2>
        <Target
          name="rtp"
          label={t('RTP, %')}
          placeholder={hint(100 * (now?.rtp.actual?.total ?? 0), now?.stdErrors.rtp)}
          rule={{ percent: true, max: 999 }}
        />
        <Target
          name="hitRate"
          label={t('Hit rate, %')}
          placeholder={hint(100 * (now?.hitRate ?? 0), now?.stdErrors.hitRate)}
          rule={{ percent: true, max: 100 }}
        />
        {hasFeature && (
          <Target
            name="featureOdds"
            label={t('Feature, 1 in N')}
            placeholder={hint(now?.triggerRate && 1 / now.triggerRate, now?.stdErrors.triggerRate)}
            rule={{ min: 1, odds: true }}
          />
        )}
        {isEstimate && (
          <Target name="precision" label={t('Precision, ± pt')} placeholder="0.2" rule={{ percent: true, max: 100 }} />
        )}
        {hasStopWeights(design.value) && (
          <Picker
            label={t('What moves')}
            value={move}
            choices={MOVES}
            onChange={(next) => setTargets({ move: next || undefined })}
          />
        )}
        <div class="push">
          <StartButton
            look="quiet"
            label={t('Strip variants')}
            disabled={isInvalid.value}
            onClick={() => setShowsVariants(true)}
          />
          <StartButton
            look="primary"
            label={isRunning ? t('Cancel the search') : t('Solve the strips')}
            stops={isRunning}
            disabled={!isRunning && !canStart}
            onClick={isRunning ? cancelSearch : startSearch}
          />
        </div>
      </div>
      {modeIds.value.length > 1 && (
        <p class="note">
          {t('The targets are for the mode “{0}”. Other modes that play the same strips move too.', mode.value)}
        </p>
      )}
      <Locks />
      <div role="status" class="stack">
        {search.value && (
          <StripProposal search={search.value} onDone={() => card.current?.querySelector('input')?.focus()} />
        )}
      </div>
      {showsVariants && <StripVariants onClose={() => setShowsVariants(false)} />}
    </section>
  );
}
