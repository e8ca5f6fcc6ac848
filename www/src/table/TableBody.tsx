/** The rows of a table that are in the page, and room for the rest. */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RowNote } from '../ui/Findings';
import type { Cell } from './column';
import { NodeCache } from './NodeCache';
import { type RowContext, TableRow } from './TableRow';
import { GROUP_ROWS, ROW_HEIGHT, type RowWindow } from './useWindow';

/** During a drag, a row whose own data is unchanged is drawn again only once in this many renders. */
const TURNS = 4;

interface Props<Row> extends RowContext<Row> {
  rows: readonly Row[];
  view: RowWindow;
  selection: [Cell, Cell] | null;
  notes?: Map<number, RowNote>;
  isDragged?: boolean;
}

export function TableBody<Row>({ rows, view, selection, notes, isDragged, ...context }: Props<Row>) {
  const [cache] = useState(() => new NodeCache());
  const turn = ++useRef(0).current;

  const drawRow = (index: number): VNode => {
    const [row, isInView] = [rows[index] as Row, view.isInView(index)];
    const isSelected = selection && index >= selection[0].row && index <= selection[1].row;
    const moment = isInView && (isDragged ? Math.floor((turn + index) / TURNS) : -turn);
    return cache.node(index, [row, context.layout, moment], () => (
      <TableRow
        key={index}
        {...{ ...context, row, index, isInView }}
        selected={isSelected ? [selection[0].column, selection[1].column] : undefined}
        note={notes?.get(index)}
      />
    ));
  };

  const groups = view.groups.map((group, i) => {
    const from = group * GROUP_ROWS;
    const drawn = Array.from({ length: Math.min(GROUP_ROWS, rows.length - from) }, (_, row) => drawRow(from + row));
    // A group holds the place of the rows before it that are not in the page, and the last of those after it too.
    const above = from - ((view.groups[i - 1] ?? -1) + 1) * GROUP_ROWS;
    const below = i === view.groups.length - 1 ? rows.length - from - drawn.length : 0;
    const style = { paddingTop: `${above * ROW_HEIGHT}px`, height: `${(above + drawn.length + below) * ROW_HEIGHT}px` };
    return cache.node(`group ${group}`, [above, below, ...drawn], () => (
      <tbody key={group} style={style}>
        {[...drawn]}
      </tbody>
    ));
  });
  cache.sweep();
  return <>{groups}</>;
}
