/** The targets that are no figure of the game: the odds of one outcome, and one RTP for all modes. */

import { computed, signal } from '@preact/signals';
import type { SolveOptions } from 'slotmath';
import { hasRoundTable, isLocked, outcomesOf, STATES } from '../../design/read';
import { phrase, t, verbatim } from '../../i18n';
import { design } from '../../store/design';
import { mode, modeIds } from '../../store/mode';
import { Check, NumberField, Select } from '../../ui/fields';
import { Callout } from '../../ui/Problems';

/** `outcome` is as the solver names it, with its state before it. */
const chosen = signal<{ outcome?: string; oneIn?: number; allModes?: boolean }>({});

function choose(change: typeof chosen.value): void {
  chosen.value = { ...chosen.peek(), ...change };
}

export function clearMoreTargets(): void {
  chosen.value = {};
}

/** As text, so that a dragged weight draws nothing here. */
const outcomeNames = computed(() =>
  JSON.stringify(
    STATES.flatMap((state) => outcomesOf(design.value, state, mode.value).map(({ id }) => `${state}.${id}`)),
  ),
);
const otherModes = computed(() => modeIds.value.filter((id) => id !== mode.value));
const canSolveAll = computed(
  () => otherModes.value.length > 0 && otherModes.value.every((id) => hasRoundTable(design.value, id)),
);
const otherModesWithLocks = computed(() =>
  otherModes.value.filter((id) => outcomesOf(design.value, 'BASE', id).some(isLocked)).join(', '),
);

/** Only those that are set. */
export function moreTargets(): Pick<SolveOptions, 'outcomeOdds' | 'allModes'> {
  const { outcome, oneIn, allModes } = chosen.value;
  return {
    ...(outcome && oneIn && { outcomeOdds: [{ id: outcome, probability: 1 / oneIn }] }),
    ...(allModes && canSolveAll.value && { allModes }),
  };
}

export function MoreTargets() {
  const { outcome = '', oneIn, allModes = false } = chosen.value;
  const names: string[] = JSON.parse(outcomeNames.value);
  const choices = names.map((value) => ({ value, label: verbatim(value.replace(/^BASE\./, '')) }));
  return (
    <>
      <div class="row solver-more">
        <Select
          label={t('Target: the odds of one outcome')}
          value={outcome}
          choices={[{ value: '', label: phrase('Odds of one outcome…') }, ...choices]}
          onChange={(next) => choose({ outcome: next })}
        />
        {outcome && (
          <NumberField
            label={t('Target: {0}', t('1 in N'))}
            testId="target-outcomeOdds"
            value={oneIn}
            rule={{ optional: true, min: 1.0001, odds: true }}
            placeholder={t('1 in N')}
            onChange={(next) => choose({ oneIn: next })}
          />
        )}
        {canSolveAll.value && (
          <Check
            label={t('Bring all modes to this RTP')}
            checked={allModes}
            onChange={(next) => choose({ allModes: next })}
          />
        )}
      </div>
      {moreTargets().allModes && otherModesWithLocks.value && (
        <Callout tone="warning">
          {t(
            'This does not keep the locks in other modes: {0}. To keep them, solve each mode by itself.',
            otherModesWithLocks.value,
          )}
        </Callout>
      )}
    </>
  );
}
