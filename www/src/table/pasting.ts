/** What the user is told of a paste. */

import { type Phrase, phrase, say } from '../i18n';
import { notify } from '../store/notices';
import type { Layout } from './layout';
import { isHeeded, type Pasted, type Plan } from './plan';
import { listed } from './questions';

export type ReadyPlan<Row> = Plan<Row> & { layout: Layout<Row>; result: Pasted<Row> };

export const isReady = <Row>(plan: Plan<Row>): plan is ReadyPlan<Row> => Boolean(plan.layout && plan.result);

/** Cells that land where they are pasted, with nothing removed, left out or to ask, need no preview. */
export const isPlain = <Row>(plan: Plan<Row>): plan is ReadyPlan<Row> =>
  isReady(plan) &&
  !plan.layout.header &&
  plan.questions.length + plan.result.removed.length + omissionsOf(plan.layout).length === 0;

/** The columns and lines of the paste that do not reach the table. Computed figures are not worth a word. */
export function omissionsOf<Row>(layout: Layout<Row>): Phrase[] {
  const { header, lines, targets, passedOver } = layout;
  const columns = targets.flatMap((column, i) => {
    const isLeftOut = column === null || (column?.restates && !isHeeded(column, layout));
    if (!isLeftOut || !lines.some(({ cells }) => cells[i])) return [];
    if (layout.isNumbered && i === 0) return say(phrase('Line numbers'));
    return header?.cells[i] || say(column?.label ?? phrase('Column {0}', i + 1));
  });
  const left = [...columns, ...passedOver.map(({ cells }) => cells.find(Boolean) ?? '')];
  return left.length > 0 ? [phrase('Left out: {0}.', listed(left))] : [];
}

/** The rows that a paste overwrites, adds and removes. */
export function changesOf<Row>({ layout, result: { placed, removed } }: ReadyPlan<Row>): Phrase[] {
  // Under a header, the key only finds the row.
  const written = layout.targets.filter((column) => isHeeded(column, layout) && !(layout.header && column?.isKey));
  const columns = written.flatMap((column) => (column ? say(column.label) : []));
  const changed = placed.filter(({ known }) => known && columns.length > 0).map(({ name }) => name);
  const added = placed.filter(({ known }) => !known).map(({ name }) => name);
  return [
    changed.length > 0 &&
      phrase('Replaces {0} in these rows ({1}): {2}.', listed(columns), changed.length, listed(changed)),
    added.length > 0 && phrase('Adds these rows ({0}): {1}.', added.length, listed(added)),
    removed.length > 0 && phrase('Removes these rows ({0}): {1}.', removed.length, listed(removed)),
  ].filter((change) => change !== false);
}

export function applyPaste<Row>(plan: ReadyPlan<Row>, onChange: (rows: Row[]) => void): void {
  onChange(plan.result.rows);
  notify({ title: phrase('Pasted. {0}', changesOf(plan).map(say).join(' ')) });
}
