/** The columns of an outcome table that are typed into. */

import { Lock, LockOpen } from 'lucide-preact';
import type { OutcomeConfig, State } from 'slotmath';
import { withOutcomeId, withOutcomes } from '../../design/edits';
import { setIn } from '../../design/path';
import { isLocked, outcomesOf } from '../../design/read';
import { type Phrase, phrase, t, verbatim } from '../../i18n';
import { readId } from '../../input/ids';
import { design, edit } from '../../store/design';
import { noteMove } from '../../store/drag';
import { mode } from '../../store/mode';
import { notify } from '../../store/notices';
import { Button } from '../../ui/Button';
import { NumberField, TextField } from '../../ui/fields';
import { type Context, DASH, type OutcomeColumn, setField } from './context';
import { asFixed, asRange } from './kinds';
import { asChance, readOdds } from './pasted';
import { WeightSlider } from './WeightSlider';

export const nameColumn: OutcomeColumn = {
  label: phrase('Name'),
  width: '0',
  standsForKey: true,
  value: ({ name }) => name,
  editor: { kind: 'text', set: (outcome, name) => setIn(outcome, ['name'], name || undefined) },
};

export function identityColumns({ state }: Context): OutcomeColumn[] {
  return [
    {
      label: verbatim(''),
      width: '26px',
      render: (outcome, index) => (
        <Button
          look="icon"
          icon={isLocked(outcome) ? Lock : LockOpen}
          label={t('Lock {0}', outcome.id)}
          hint={t('The solver keeps the odds of a locked outcome')}
          pressed={isLocked(outcome)}
          onClick={() => setField(state, index, ['_locked'], isLocked(outcome) ? undefined : true)}
        />
      ),
    },
    {
      label: phrase('ID'),
      aliases: ['outcome', 'outcome id', '結果'],
      width: 'minmax(104px, 1.3fr)',
      isKey: true,
      value: ({ id }) => id,
      editor: { kind: 'text', read: readId(), set: (outcome, id) => ({ ...outcome, id }) },
      render: ({ id, name }, index, label) => (
        <TextField
          label={label}
          hint={name ?? undefined}
          value={id}
          read={(text) => readId(outcomesOf(design.peek(), state, mode.peek()).toSpliced(index, 1))(text)}
          onChange={(next) => edit((now) => withOutcomeId(now, state, index, next, mode.peek()))}
        />
      ),
    },
  ];
}

const TYPES = [
  { value: '', label: phrase('Auto') },
  { value: 'WIN', label: phrase('Win') },
  { value: 'LOSS', label: phrase('Loss') },
  { value: 'FEATURE', label: phrase('Feature') },
];

export const typeColumn: OutcomeColumn = {
  label: phrase('Type'),
  hint: phrase('A feature outcome holds the boards that trigger free spins. Auto tells a win from a loss by the pay.'),
  width: '86px',
  value: ({ type }) => type,
  editor: {
    kind: 'choice',
    choices: TYPES,
    set: (outcome, type) => setIn(outcome, ['type'], type || undefined),
  },
};

export const roundTypeColumn: OutcomeColumn = {
  ...typeColumn,
  hint: phrase('A feature outcome holds the rounds that start a feature. Auto tells a win from a loss by the pay.'),
  editor: {
    kind: 'choice',
    choices: TYPES,
    set(outcome, type) {
      const typed = setIn(outcome, ['type'], type || undefined);
      return type === 'FEATURE' ? typed : setIn(typed, ['feature'], undefined);
    },
  },
};

export const featureColumn = (names: string[]): OutcomeColumn => ({
  label: phrase('First feature'),
  aliases: ['feature'],
  hint: phrase('Narrows a feature outcome to the rounds whose first feature is this one'),
  paths: ['feature'],
  width: '110px',
  inputs: () => [names.join()],
  value: ({ feature }) => feature,
  editor: {
    kind: 'choice',
    choices: [{ value: '', label: phrase('any') }, ...names.map((value) => ({ value, label: verbatim(value) }))],
    set: (outcome, feature) =>
      feature ? { ...outcome, type: 'FEATURE', feature } : setIn(outcome, ['feature'], undefined),
  },
});

/** What a heading may put beside "min" or "max". */
const AMOUNTS = ['x', 'multiplier', 'mult', 'pay', 'payout', 'win', 'range', '倍率', '倍數'];

export function rangeColumns({ state }: Context): [from: OutcomeColumn, to: OutcomeColumn] {
  const bound = (key: 'min' | 'max', label: Phrase, aliases: string[]): OutcomeColumn => ({
    label,
    aliases: aliases.flatMap((end) => [end, ...AMOUNTS.flatMap((amount) => [`${end} ${amount}`, `${amount} ${end}`])]),
    paths: [`multiplierRange.${key}`, 'multiplierRange'],
    width: '62px',
    numeric: true,
    value: ({ multiplierRange }) => multiplierRange?.[key],
    placeholder: ({ multiplierRange }) => (multiplierRange ? '∞' : ''),
    editor: {
      kind: 'number',
      rule: { optional: true },
      isOpenEnded: key === 'max',
      set(outcome, value) {
        if (value === undefined && (key === 'min' || !outcome.multiplierRange)) return outcome;
        return setIn(asRange(outcome), ['multiplierRange', key], value);
      },
    },
    render: ({ multiplierRange }, index, name) =>
      multiplierRange ? (
        <NumberField
          label={name}
          value={multiplierRange[key]}
          rule={{ optional: key === 'max' }}
          placeholder={key === 'max' ? '∞' : ''}
          onChange={(value) => setField(state, index, ['multiplierRange', key], value)}
        />
      ) : (
        DASH
      ),
  });
  return [
    bound('min', phrase('From ×'), ['from', 'min', 'minimum', 'low', 'lower', '最小', '下限']),
    bound('max', phrase('To ×'), ['to', 'max', 'maximum', 'high', 'upper', '最大', '上限']),
  ];
}

/** A round table has only ranges, so there a pasted pay is a range of that one win. */
export function payColumn({ state, features }: Context): OutcomeColumn {
  return {
    label: phrase('Pay ×'),
    aliases: ['pay', 'payout', 'multiplier', 'payoutMultiplier', '倍率', '賠率'],
    paths: ['payoutMultiplier'],
    width: '62px',
    numeric: true,
    value: ({ payoutMultiplier }) => payoutMultiplier,
    editor: {
      kind: 'number',
      rule: { optional: true },
      set(outcome, pay) {
        if (pay === undefined) return outcome;
        const fixed = { ...asFixed(outcome), payoutMultiplier: pay };
        return features ? asRange(fixed) : fixed;
      },
    },
    render: ({ multiplierRange, payoutMultiplier }, index, label) =>
      multiplierRange ? (
        DASH
      ) : (
        <NumberField
          label={label}
          value={payoutMultiplier}
          onChange={(pay) => setField(state, index, ['payoutMultiplier'], pay)}
        />
      ),
  };
}

const ODDS = { min: 1.0001, odds: true };

function typeOdds(state: State, index: number, n: number): void {
  const reading = readOdds(outcomesOf(design.peek(), state, mode.peek()), new Map([[index, n]]));
  if ('value' in reading) edit((now) => withOutcomes(now, state, reading.value, mode.peek()));
  else notify({ title: reading.problem, isError: true });
}

export function weightColumns({ state, outcomes, proposed }: Context): [OutcomeColumn, ...OutcomeColumn[]] {
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  const oneIn = ({ weight }: OutcomeConfig) => {
    const n = total / weight;
    return weight > 0 ? (n < 1000 ? Number(n.toPrecision(4)) : Math.round(n)) : undefined;
  };
  const setWeight = (index: number) => (weight?: number) => setField(state, index, ['weight'], weight);
  const proposal: OutcomeColumn = {
    label: phrase('Proposed'),
    inputs: (_, index) => [proposed?.value?.[index], proposed?.stale],
    width: proposed?.value?.some((weight) => weight >= 1e9) ? '132px' : '92px',
    numeric: true,
    render: (_, index) => (
      <span
        class={proposed?.stale ? 'text proposed outdated' : 'text proposed'}
      >{`→ ${proposed?.value?.[index]}`}</span>
    ),
  };
  const weightColumn: OutcomeColumn = {
    label: phrase('Weight'),
    aliases: ['weights'],
    paths: ['weight'],
    isAlwaysThere: true,
    whenMissing: 'ask',
    width: total < 1e9 ? '84px' : '124px',
    numeric: true,
    value: ({ weight }) => weight,
    editor: { kind: 'number', rule: {}, set: (outcome, weight = 0) => ({ ...outcome, weight }) },
    render: ({ id, weight }, index, label) => (
      <NumberField label={label} testId={`weight-${state}-${id}`} value={weight} onChange={setWeight(index)} />
    ),
  };
  return [
    weightColumn,
    ...(proposed ? [proposal] : []),
    {
      label: verbatim(''),
      width: 'minmax(60px, 1.2fr)',
      render: ({ id, weight }, index) => (
        <WeightSlider
          label={t('Weight slider, {0}', id)}
          weight={weight}
          onChange={(next) => {
            noteMove(state);
            setWeight(index)(next);
          }}
        />
      ),
    },
    {
      label: phrase('1 in N'),
      inputs: (outcome) => [oneIn(outcome)],
      hint: phrase('Type the odds and the weight follows'),
      width: outcomes.some((outcome) => (oneIn(outcome) ?? 0) >= 1e8) ? '100px' : '76px',
      numeric: true,
      value: oneIn,
      aliases: ['odds', '1 in', 'one in', 'odds 1 in', '1 in x'],
      restates: asChance(weightColumn, 'odds'),
      render: (outcome, index, label) => (
        <NumberField
          label={label}
          lazy
          value={oneIn(outcome)}
          rule={ODDS}
          placeholder={t('never')}
          onChange={(n = 2) => typeOdds(state, index, n)}
        />
      ),
    },
  ];
}
