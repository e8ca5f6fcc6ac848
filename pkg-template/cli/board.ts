// A board and its wins as text.
import type { RuleType, WinEvent } from '../node.js';
import { table } from './table.js';
import type { Lines } from './terminal.js';

const PLACES: Partial<Record<RuleType, string>> = {
  WAYS: 'in ways',
  CLUSTER: 'in a cluster',
  BOOK: 'expanded, on every line',
};

export function describeWin({ ruleType, paylineIndex, matchCount, paidSymbolId, metadata }: WinEvent): string {
  const where = paylineIndex == null ? (PLACES[ruleType] ?? 'anywhere') : `on line ${paylineIndex + 1}`;
  return `${matchCount} × ${paidSymbolId} ${where}${metadata.direction === 'RTL' ? ' from the right' : ''}`;
}

/** A grid with its winning cells in brackets. Below a short reel it has no text. */
export function drawGrid(grid: readonly (readonly (string | null)[])[], events: readonly WinEvent[]): Lines {
  const winning = new Set(events.flatMap(({ positions }) => positions.map(String)));
  const cells = grid.map((ids, row) =>
    ids.map((id, col) => (winning.has(`${row},${col}`) ? `[${id}]` : ` ${id ?? ''} `)),
  );
  return table(cells, 'l').map((row) => `  ${row}`);
}
