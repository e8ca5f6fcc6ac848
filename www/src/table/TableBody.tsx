/** The rows of a table, in groups that the browser and Preact can each pass over whole. */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RowNote } from '../ui/Findings';
import type { Cell } from './column';
import { Kept } from './Kept';
import { type RowContext, TableRow } from './TableRow';
import { ROW_HEIGHT, type RowWindow } from './useWindow';

const GROUP_ROWS = 8;
/** In a hurry, a row that has not changed itself follows the others once in this many renders. */
const TURNS = 4;

interface Props<Row> extends RowContext<Row> {
  rows: readonly Row[];
  view: RowWindow;
  selection: [Cell, Cell] | null;
  notes?: Map<number, RowNote>;
  isHurried?: boolean;
}

export function TableBody<Row>({ rows, view, selection, notes, isHurried, ...context }: Props<Row>) {
  const [kept] = useState(() => new Kept());
  const turn = ++useRef(0).current;

  const drawRow = (index: number): VNode => {
    const [row, isInView] = [rows[index] as Row, view.isInView(index)];
    const isSelected = selection && index >= selection[0].row && index <= selection[1].row;
    const moment = isInView && (isHurried ? Math.floor((turn + index) / TURNS) : -turn);
    return kept.node(index, [row, context.layout, moment], () => (
      <TableRow
        key={index}
        {...{ ...context, row, index, isInView }}
        selected={isSelected ? [selection[0].column, selection[1].column] : undefined}
        note={notes?.get(index)}
      />
    ));
  };

  const groups: VNode[] = [];
  for (let from = view.from; from < view.to; ) {
    const group = Math.floor(from / GROUP_ROWS);
    const to = Math.min(view.to, (group + 1) * GROUP_ROWS);
    const drawn = Array.from({ length: to - from }, (_, i) => drawRow(from + i));
    // The first and the last group hold the place of the rows that are not in the page.
    const [above, below] = [from === view.from ? from : 0, to === view.to ? rows.length - to : 0];
    const style = { paddingTop: `${above * ROW_HEIGHT}px`, height: `${(above + drawn.length + below) * ROW_HEIGHT}px` };
    groups.push(
      kept.node(`group ${group}`, [above, below, ...drawn], () => (
        <tbody key={group} style={style}>
          {[...drawn]}
        </tbody>
      )),
    );
    from = to;
  }
  kept.sweep();
  return <>{groups}</>;
}
