/** An outcome table: what is typed on the left, what follows from it on the right. */

import { Pencil } from 'lucide-preact';
import type { OutcomeConfig, State } from 'slotmath';
import { freshId } from '../../design/path';
import type { Outcome } from '../../design/read';
import { phrase, t, verbatim } from '../../i18n';
import type { Sheet } from '../../table/column';
import { Button } from '../../ui/Button';
import type { Context, OutcomeColumn } from './context';
import {
  featureColumn,
  identityColumns,
  nameColumn,
  payColumn,
  rangeColumns,
  roundTypeColumn,
  typeColumn,
  weightColumns,
} from './inputs';
import { describeWin } from './kinds';
import { chanceColumns, checkPay, rangeColumn } from './pasted';
import { coverageColumn, resultColumns } from './results';

/** A new outcome continues the table: a rare range above the others, or a plain loss among fixed ones. */
function createOutcome(rows: readonly OutcomeConfig[], state: State): OutcomeConfig {
  const id = freshId(state === 'BASE' ? 'OUTCOME_' : 'FREE_OUTCOME_', rows);
  if (rows.length > 0 && rows.every(({ multiplierRange }) => !multiplierRange))
    return { id, weight: 1, payoutMultiplier: 0 };
  const top = rows.reduce((most, { multiplierRange: range }) => Math.max(most, range?.max ?? 2 * (range?.min ?? 0)), 0);
  return { id, weight: 1, multiplierRange: { min: top } };
}

export function outcomeSheet(context: Context): Sheet<Outcome> {
  const { state, features, outcomes, onDetails } = context;
  const hasRanges = outcomes.some(({ multiplierRange }) => multiplierRange);
  const hasFixed = outcomes.some(({ multiplierRange }) => !multiplierRange);
  const [ranges, pay] = [rangeColumns(context), payColumn(context)];
  const weights = weightColumns(context);
  const feature = features ? [featureColumn(features)] : [];
  const showsFeature = Number(features?.length) > 1 || outcomes.some((outcome) => outcome.feature);
  const shows: OutcomeColumn = {
    label: phrase('Shows'),
    width: 'minmax(120px, 1.4fr)',
    render: (outcome) => <span class="text">{describeWin(outcome)}</span>,
  };
  const details: OutcomeColumn = {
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
    hidden: [
      nameColumn,
      ...(hasRanges ? [] : ranges),
      ...(hasFixed ? [] : [pay]),
      ...(showsFeature ? [] : feature),
      rangeColumn,
      ...chanceColumns(weights[0]),
    ],
    check: checkPay({ from: ranges[0], to: ranges[1], pay }),
    columns: [
      ...identityColumns(context),
      ...(hasRanges ? ranges : []),
      ...(hasFixed ? [pay] : []),
      ...weights,
      features ? roundTypeColumn : typeColumn,
      ...(showsFeature ? feature : []),
      ...(hasFixed ? [shows] : []),
      ...(hasRanges ? [coverageColumn(context)] : []),
      ...resultColumns(context, hasRanges),
      details,
    ],
  };
}
