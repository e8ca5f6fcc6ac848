/** Moving through a table by keyboard, as in a spreadsheet. */

import type { Cell } from './column';

const PAGE_ROWS = 10;

/** What can hold the focus in a cell. Sliders keep the arrow keys, so only Tab reaches them. */
export const FOCUSABLE = ':is(input, select, button):not(:disabled)';

export function cellOf(target: EventTarget | null): Cell | null {
  const cell = (target as Element | null)?.closest<HTMLElement>('[data-column]');
  if (!cell) return null;
  return { row: Number(cell.parentElement?.dataset.row), column: Number(cell.dataset.column) };
}

/** Whether a sideways arrow has nothing left to do inside the focused control. */
function isAtEdge(target: EventTarget | null, direction: number): boolean {
  if (!(target instanceof HTMLInputElement)) return true;
  if (target.type === 'range') return false;
  const { selectionStart: start, selectionEnd: end, value } = target;
  if (start === 0 && end === value.length) return true;
  return start === end && start === (direction < 0 ? 0 : value.length);
}

function neighbour(target: Element, from: Cell, direction: number): Cell {
  const controls = target.closest('[data-row]')?.querySelectorAll(`${FOCUSABLE}:not([type=range])`);
  const cells = [...(controls ?? [])].flatMap((control) => cellOf(control) ?? []);
  const ahead = cells.filter(({ column }) => (column - from.column) * direction > 0);
  return ahead.at(direction > 0 ? 0 : -1) ?? from;
}

/** Whether the key is a Tab that has no control left to go to in its row. */
export function leavesRow({ key, shiftKey, target }: KeyboardEvent): boolean {
  const controls = (target as Element).closest('[data-row]')?.querySelectorAll(FOCUSABLE) ?? [];
  return key === 'Tab' && [...controls].at(shiftKey ? 0 : -1) === target;
}

/** The cell that a key leads to, or null if the key is not one that moves. */
export function destination(event: KeyboardEvent, from: Cell, rows: number): Cell | null {
  if (event.altKey) return null;
  const jump = event.ctrlKey || event.metaKey ? rows : 1;
  const down = (by: number) => ({ ...from, row: Math.max(0, Math.min(rows - 1, from.row + by)) });
  const across = (by: number) => (isAtEdge(event.target, by) ? neighbour(event.target as Element, from, by) : null);
  switch (event.key) {
    case 'ArrowUp':
      return down(-jump);
    case 'ArrowDown':
      return down(jump);
    case 'PageUp':
      return down(-PAGE_ROWS);
    case 'PageDown':
      return down(PAGE_ROWS);
    case 'Enter':
      return event.target instanceof HTMLInputElement ? down(event.shiftKey ? -1 : 1) : null;
    case 'ArrowLeft':
      return across(-1);
    case 'ArrowRight':
      return across(1);
    default:
      return null;
  }
}

/** The top left and bottom right corners of the block that two cells span. */
export const corners = (a: Cell, b: Cell): [Cell, Cell] => [
  { row: Math.min(a.row, b.row), column: Math.min(a.column, b.column) },
  { row: Math.max(a.row, b.row), column: Math.max(a.column, b.column) },
];
