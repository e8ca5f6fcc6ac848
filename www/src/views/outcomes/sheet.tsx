/** The columns of an outcome table: what is typed on the left, what follows from it on the right. */

import { Lock, LockOpen, Pencil } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Coverage, Distribution, OutcomeConfig, OutcomeRow, State } from 'slotmath';
import { weightForOdds, withOutcomeId } from '../../design/edits';
import { freshId, type Path, setIn } from '../../design/path';
import { isLocked, outcomesOf } from '../../design/read';
import { type Phrase, phrase, say, t, verbatim } from '../../i18n';
import { chance, NONE, percent, span, times } from '../../i18n/format';
import { design, edit, set } from '../../store/design';
import type { Answer } from '../../store/useAnswer';
import type { Column, Sheet } from '../../table/column';
import { Button } from '../../ui/Button';
import { NumberField, TextField } from '../../ui/fields';
import { Meter } from '../../ui/layout';
import { Badge } from '../../ui/Problems';
import { readId } from '../ids';
import { asFixed, asRange, describeWin } from './kinds';
import { WeightSlider } from './WeightSlider';

interface Context {
  state: State;
  outcomes: OutcomeConfig[];
  figures: OutcomeRow[];
  isStale: boolean;
  scores: Answer<Distribution>;
  proposed?: Answer<number[]>;
  onDetails(index: number): void;
}

type Of = Column<OutcomeConfig>;

const setField = (state: State, index: number, path: Path, value: unknown) =>
  set(['outcomeTables', state, 'outcomes', index, ...path], value);

const DASH = <span class="text note">{NONE}</span>;

const nameColumn: Of = {
  label: phrase('Name'),
  width: '0',
  standsForKey: true,
  value: ({ name }) => name,
  editor: { kind: 'text', set: (outcome, name) => setIn(outcome, ['name'], name || undefined) },
};

function identityColumns({ state }: Context): Of[] {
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
      width: 'minmax(112px, 1.3fr)',
      isKey: true,
      value: ({ id }) => id,
      editor: { kind: 'text', read: readId(), set: (outcome, id) => ({ ...outcome, id }) },
      render: ({ id, name }, index, label) => (
        <TextField
          label={label}
          hint={name ?? undefined}
          value={id}
          read={(text) => readId(outcomesOf(design.peek(), state).toSpliced(index, 1))(text)}
          onChange={(next) => edit((now) => withOutcomeId(now, state, index, next))}
        />
      ),
    },
  ];
}

const typeColumn: Of = {
  label: phrase('Type'),
  hint: phrase('A feature outcome holds the boards that trigger free spins. Auto tells a win from a loss by the pay.'),
  width: '86px',
  value: ({ type }) => type,
  editor: {
    kind: 'choice',
    choices: [
      { value: '', label: phrase('Auto') },
      { value: 'WIN', label: phrase('Win') },
      { value: 'LOSS', label: phrase('Loss') },
      { value: 'FEATURE', label: phrase('Feature') },
    ],
    set: (outcome, type) => setIn(outcome, ['type'], type || undefined),
  },
};

function rangeColumns({ state }: Context): Of[] {
  const bound = (key: 'min' | 'max', label: Phrase, aliases: string[]): Of => ({
    label,
    aliases,
    width: '62px',
    numeric: true,
    value: ({ multiplierRange }) => multiplierRange?.[key],
    editor: {
      kind: 'number',
      rule: { optional: true },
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
    bound('min', phrase('From ×'), ['from', 'min', 'minimum', 'low', '最小', '下限']),
    bound('max', phrase('To ×'), ['to', 'max', 'maximum', 'high', '最大', '上限']),
  ];
}

function payColumn({ state }: Context): Of {
  return {
    label: phrase('Pay ×'),
    aliases: ['pay', 'payout', 'multiplier', 'payoutMultiplier', '倍率', '賠率'],
    width: '62px',
    numeric: true,
    value: ({ payoutMultiplier }) => payoutMultiplier,
    editor: {
      kind: 'number',
      rule: { optional: true },
      set: (outcome, pay) => (pay === undefined ? outcome : { ...asFixed(outcome), payoutMultiplier: pay }),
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

function weightColumns({ state, outcomes, proposed }: Context): Of[] {
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  const oneIn = ({ weight }: OutcomeConfig) => {
    const n = total / weight;
    return weight > 0 ? (n < 1000 ? Number(n.toPrecision(4)) : Math.round(n)) : undefined;
  };
  const setWeight = (index: number) => (weight?: number) => setField(state, index, ['weight'], weight);
  const proposal: Of = {
    label: phrase('Proposed'),
    inputs: [proposed?.value, proposed?.stale],
    width: '92px',
    numeric: true,
    render: (_, index) => (
      <span
        class={proposed?.stale ? 'text proposed outdated' : 'text proposed'}
      >{`→ ${proposed?.value?.[index]}`}</span>
    ),
  };
  return [
    {
      label: phrase('Weight'),
      aliases: ['weights'],
      isAlwaysThere: true,
      width: '84px',
      numeric: true,
      value: ({ weight }) => weight,
      editor: { kind: 'number', rule: {}, set: (outcome, weight = 0) => ({ ...outcome, weight }) },
      render: ({ id, weight }, index, label) => (
        <NumberField label={label} testId={`weight-${state}-${id}`} value={weight} onChange={setWeight(index)} />
      ),
    },
    ...(proposed ? [proposal] : []),
    {
      label: verbatim(''),
      width: 'minmax(72px, 1.5fr)',
      render: ({ id, weight }, index) => (
        <WeightSlider label={t('Weight slider, {0}', id)} weight={weight} onChange={setWeight(index)} />
      ),
    },
    {
      label: phrase('1 in N'),
      inputs: [total],
      hint: phrase('Type the odds and the weight follows'),
      width: '76px',
      numeric: true,
      value: oneIn,
      render: (outcome, index, label) => (
        <NumberField
          label={label}
          lazy
          value={oneIn(outcome)}
          rule={{ min: 1.0001 }}
          placeholder={t('never')}
          onChange={(n = 2) => setWeight(index)(weightForOdds(outcomes, index, n))}
        />
      ),
    },
  ];
}

function CoverageBadge({
  coverage,
  exact,
  onFix,
}: {
  coverage: Coverage;
  exact: boolean;
  onFix(range: unknown): void;
}) {
  const { status, probability, template, args, suggestion } = coverage;
  const hint = template ? say({ template, args: args ?? [] }) : undefined;
  if (status !== 'none' && probability != null) {
    const text = (exact ? '' : '≈ ') + (probability < 0.01 ? chance(probability) : percent(probability, 1));
    return (
      <Badge
        tone={status === 'ok' ? 'ok' : 'info'}
        text={text}
        hint={status === 'ok' ? t('Plenty of boards') : t('Rare among all boards, but found')}
      />
    );
  }
  return (
    <>
      <Badge tone="error" text={t('No boards')} hint={hint} />
      {suggestion && (
        <Button
          label={t('Fix')}
          hint={t('Change the range to {0}', span(suggestion.min, suggestion.max))}
          onClick={() => onFix(suggestion)}
        />
      )}
    </>
  );
}

function coverageColumn({ state, scores }: Context): Of {
  const byId = new Map(scores.value?.coverage.map((row) => [row.outcomeId, row]));
  return {
    label: phrase('Coverage'),
    inputs: [scores.value, scores.stale],
    hint: phrase('The share of all boards that fall in the range'),
    width: 'minmax(132px, 0.9fr)',
    render({ id, multiplierRange }, index) {
      const coverage = multiplierRange && byId.get(id);
      if (!coverage) return DASH;
      return (
        <span class={scores.stale ? 'cell outdated' : 'cell'}>
          <CoverageBadge
            coverage={coverage}
            exact={scores.value?.method === 'exact'}
            onFix={(range) => setField(state, index, ['multiplierRange'], range)}
          />
        </span>
      );
    },
  };
}

function resultColumns({ figures, isStale }: Context, hasRanges: boolean): Of[] {
  const byId = new Map(figures.map((row) => [row.id, row]));
  const largest = figures.reduce((most, { contribution }) => Math.max(most, contribution ?? 0), 0);
  const result = (
    label: Phrase,
    width: string,
    of: (row: OutcomeRow) => number | null,
    show: (value: number) => ComponentChildren,
  ): Of => {
    const value = ({ id }: OutcomeConfig) => {
      const row = byId.get(id);
      return row && of(row);
    };
    const render = (outcome: OutcomeConfig) => {
      const figure = value(outcome);
      return <span class={isStale ? 'cell outdated' : 'cell'}>{figure == null ? NONE : show(figure)}</span>;
    };
    return { label, width, numeric: true, inputs: [figures, isStale], value, render };
  };
  const ofPools = [
    {
      ...result(phrase('Mean pay'), '76px', (row) => row.actualAvg, times),
      hint: phrase('What the boards of its pool really pay, on average'),
    },
    {
      ...result(
        phrase('Triggers'),
        '66px',
        (row) => row.triggerShare || null,
        (share) => percent(share, share < 1 ? 1 : 0),
      ),
      hint: phrase('The share of its boards that trigger free spins'),
    },
  ];
  const share = result(
    phrase('Part of RTP'),
    'minmax(96px, 1.2fr)',
    (row) => row.contribution,
    (part) => <Meter share={part / largest}>{percent(part)}</Meter>,
  );
  return [...(hasRanges ? ofPools : []), share];
}

/** A new outcome continues the table: a rare range above the others, or a plain loss among fixed ones. */
function createOutcome(rows: readonly OutcomeConfig[], state: State): OutcomeConfig {
  const id = freshId(state === 'BASE' ? 'OUTCOME_' : 'FREE_OUTCOME_', rows);
  if (rows.length > 0 && rows.every(({ multiplierRange }) => !multiplierRange))
    return { id, weight: 1, payoutMultiplier: 0 };
  const top = rows.reduce((most, { multiplierRange: range }) => Math.max(most, range?.max ?? 2 * (range?.min ?? 0)), 0);
  return { id, weight: 1, multiplierRange: { min: top } };
}

export function outcomeSheet(context: Context): Sheet<OutcomeConfig> {
  const { state, outcomes, onDetails } = context;
  const hasRanges = outcomes.some(({ multiplierRange }) => multiplierRange);
  const hasFixed = outcomes.some(({ multiplierRange }) => !multiplierRange);
  const [ranges, pay] = [rangeColumns(context), payColumn(context)];
  const shows: Of = {
    label: phrase('Shows'),
    width: 'minmax(120px, 1.4fr)',
    render: (outcome) => <span class="text">{describeWin(outcome)}</span>,
  };
  const details: Of = {
    label: verbatim(''),
    width: '26px',
    render: ({ id }, index) => (
      <Button look="icon" icon={Pencil} label={t('Details of {0}', id)} onClick={() => onDetails(index)} />
    ),
  };
  return {
    rows: outcomes,
    maxRows: 10_000,
    create: (rows) => createOutcome(rows, state),
    hidden: [nameColumn, ...(hasRanges ? [] : ranges), ...(hasFixed ? [] : [pay])],
    columns: [
      ...identityColumns(context),
      ...(hasRanges ? ranges : []),
      ...(hasFixed ? [pay] : []),
      ...weightColumns(context),
      typeColumn,
      ...(hasFixed ? [shows] : []),
      ...(hasRanges ? [coverageColumn(context)] : []),
      ...resultColumns(context, hasRanges),
      details,
    ],
  };
}
