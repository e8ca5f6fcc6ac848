/** Keeps each fixed outcome on the paylines that it names by number, when lines are moved or removed. */

import type { Design, OutcomeConfig } from 'slotmath';
import { getIn, setIn } from './path';
import { fitLine } from './paylines';
import { heightsOf, linesOf, STATES, sizeOf, TABLE_HOLDERS } from './read';

/** The new index of each old line, or −1 if it is gone. A line that is redrawn in its place keeps its index. */
function newIndices(old: string[], now: string[]): number[] {
  const isRedrawn = old.length === now.length && old.toSorted().join(' ') !== now.toSorted().join(' ');
  return old.map((line, index) => (isRedrawn || now[index] === line ? index : now.indexOf(line)));
}

/** An outcome that loses all its lines keeps an empty list, which the engine marks as an error. */
function renumbered(outcome: OutcomeConfig, indices: number[]): OutcomeConfig {
  const lines = outcome.winCondition?.eligiblePaylines;
  if (!Array.isArray(lines) || lines.every((line) => (indices[line] ?? line) === line)) return outcome;
  const kept = lines.map((line) => indices[line] ?? line).filter((line) => line >= 0);
  return setIn(outcome, ['winCondition', 'eligiblePaylines'], [...new Set(kept)]);
}

/** `after` is `before` with other paylines, or with its paylines fitted to another grid. */
export function withEligibleLinesKept(before: Design, after: Design): Design {
  let next = after;
  for (const state of STATES) {
    const heights = heightsOf(sizeOf(after, state));
    const fitted = (design: Design) => linesOf(design, state).map((line) => String(fitLine(line, heights)));
    const indices = newIndices(fitted(before), fitted(after));
    for (const holder of TABLE_HOLDERS) {
      const path = [...holder, 'outcomeTables', state, 'outcomes'];
      const outcomes = (getIn(after, path) ?? []) as OutcomeConfig[];
      for (const [row, outcome] of outcomes.entries()) next = setIn(next, [...path, row], renumbered(outcome, indices));
    }
  }
  return next;
}
