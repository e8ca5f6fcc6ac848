import type { Scope } from '../../design/scope';
import type { Stop } from '../../design/strips';
import { phrase, say } from '../../i18n';
import { notify } from '../../store/notices';
import { previewStrips } from '../../store/strips';
import type { Sheet } from '../../table/column';
import type { Paste } from '../../table/PasteDialog';
import { changesOf, isPlain } from '../../table/pasting';
import type { Plan } from '../../table/plan';

/**
 * Cells land where they are pasted, and no strip ends earlier for it. What starts at the top may be meant as whole
 * strips, so that is offered. Under a header, or where it is no block of cells, it is read as strips at once.
 * Returns false for a paste that it leaves to the table.
 */
export function pasteStops(
  { text, at }: Paste,
  plan: Plan<Stop>,
  sheet: Sheet<Stop>,
  scope: Scope,
  onChange: (stops: Stop[]) => void,
) {
  const { header, targets = [], lines = [] } = plan.layout ?? {};
  // Only the table reads weights.
  if (targets.some((column) => column?.numeric)) return false;
  const strips = sheet.columns.filter(({ numeric }) => !numeric);
  const reels = targets.flatMap((column) => (column ? strips.indexOf(column) : []));
  const isAll = reels.length === strips.length;
  const reel = !isAll && targets.length === 1 ? reels[0] : undefined;
  const asStrips = () => previewStrips({ text, reel, scope });
  const couldBeWhole = (isAll || reel !== undefined) && (header || at.row === 0);
  if (!isPlain(plan)) {
    const isStrips = Boolean(couldBeWhole || (plan.problem && at.row + at.column === 0));
    if (isStrips) asStrips();
    return isStrips;
  }
  if (!couldBeWhole || lines.length >= sheet.rows.length) return false;
  onChange(plan.result.rows);
  const label = reel === undefined ? phrase('Replace the whole strips') : phrase('Replace all of reel {0}', reel + 1);
  notify({
    title: phrase('Pasted. {0}', changesOf(plan).map(say).join(' ')),
    warnings: [phrase('The stops after stop {0} are as they were.', lines.length)],
    actions: [{ label, run: asStrips }],
  });
  return true;
}
