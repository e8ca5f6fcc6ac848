/** Where the focus goes in a table: to a cell by key, to a row that is added, and to a row that a finding names. */
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { indexIn } from '../design/path';
import { sought } from '../store/places';
import type { Cell, Sheet } from './column';
import { FOCUSABLE } from './navigation';
import type { RowWindow } from './useWindow';

/** Returns the function that moves the focus to a cell. */
export function useCursor<Row>(
  { columns, rows, addedRow }: Sheet<Row>,
  path: string | undefined,
  view: RowWindow,
  scroller: RefObject<HTMLElement | null>,
) {
  const [wanted, setWanted] = useState<Cell | null>(null);
  const go = (to: Cell) => {
    view.reveal(to.row);
    setWanted(to);
  };
  const goToRow = (row: number, place = '') => {
    const column =
      columns.find(({ paths }) => paths?.some((inner) => place === `${path}[${row}].${inner}`)) ??
      columns.find(({ editor }) => editor);
    go({ row, column: column ? columns.indexOf(column) : 0 });
  };

  // The focus moves after the render that brings its row into the page.
  useLayoutEffect(() => {
    if (!wanted) return;
    const cell = `[data-row="${wanted.row}"] [data-column="${wanted.column}"] ${FOCUSABLE}`;
    const control = scroller.current?.querySelector<HTMLElement>(cell);
    // The browser's own scrolling would centre the cell, and take the header out of view.
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (control instanceof HTMLInputElement) control.select();
  }, [wanted]);

  const known = useRef(rows);
  useLayoutEffect(() => {
    const before = known.current;
    known.current = rows;
    if (rows.length !== before.length + 1) return;
    const isByButton = scroller.current?.closest('.card')?.querySelector(':scope > header :focus');
    if (isByButton) goToRow(addedRow ?? before.length);
    else if (rows.at(-2) === before.at(-1)) view.reveal(before.length);
  });

  const named = path === undefined ? undefined : indexIn(path, sought.value ?? '');
  useEffect(() => {
    if (named === undefined) return;
    goToRow(named, sought.peek() ?? '');
    sought.value = null;
  }, [named]);

  return go;
}
