/** A table that is edited like a spreadsheet: arrow keys, block selection, copy and paste. */

import { useMemo, useRef, useState } from 'preact/hooks';
import { isComposing, keepFocus } from '../browser/focus';
import { say, t } from '../i18n';
import { copyToClipboard } from '../store/clipboard';
import { rowNotes } from '../ui/Findings';
import type { Cell, Sheet } from './column';
import { cellOf, corners, destination, leavesRow } from './navigation';
import type { Paste } from './PasteDialog';
import type { Plan } from './plan';
import { TableBody } from './TableBody';
import type { RowActions } from './TableRow';
import { useCursor } from './useCursor';
import { ROW_HEIGHT, useWindow } from './useWindow';
import { hasExchange, PasteDialog, prepareExchange, withExchange } from './withExchange';

interface Props<Row> {
  label: string;
  sheet: Sheet<Row>;
  /** How many rows are in view before the table scrolls. */
  shown?: number;
  /** Where the rows are in the design, so that its findings mark them and lead to them. */
  path?: string;
  /** A slider changes the rows in every frame, so they may lag. A render without this brings them all up to date. */
  isDragged?: boolean;
  onChange?(rows: Row[]): void;
  /** Takes a pasted table in place of the usual reader, if it returns true. */
  onPaste?(paste: Paste, plan: Plan<Row>): boolean;
  onFocusRow?(index: number): void;
}

export function Table<Row>(props: Props<Row>) {
  const { label, sheet, shown = 14, path, isDragged, onChange } = props;
  const { columns, rows } = sheet;
  const scroller = useRef<HTMLDivElement>(null);
  const view = useWindow(rows.length, shown, scroller);
  const go = useCursor(sheet, path, view, scroller);
  const notes = path === undefined ? undefined : rowNotes(path);
  const [block, setBlock] = useState<{ anchor: Cell; head: Cell } | null>(null);
  const [previewed, preview] = useState<Paste | null>(null);
  const latest = useRef(props);
  latest.current = props;

  const actions = useMemo((): RowActions<Row> => {
    const change = (edit: (rows: readonly Row[]) => Row[]) =>
      latest.current.onChange?.(edit(latest.current.sheet.rows));
    return {
      replace: (index, row) => change((all) => all.with(index, row)),
      remove(index) {
        const card = scroller.current?.closest('.card');
        change((all) => all.toSpliced(index, 1));
        // The last row takes its buttons with it. Next best is the row above, and then the button that adds one.
        keepFocus(
          () =>
            card?.querySelector(`[data-row="${index - 1}"] .row-actions > :last-child`) ??
            card?.querySelector('.tools > :last-child'),
        );
      },
      move(index, by) {
        const to = index + by;
        if (to < 0 || to >= latest.current.sheet.rows.length) return;
        change((all) => all.with(index, all[to] as Row).with(to, all[index] as Row));
      },
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent) => {
    const from = cellOf(event.target);
    if (!from || isComposing(event)) return;
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by && event.altKey && sheet.create) {
      event.preventDefault();
      actions.move(from.row, by);
      return go({ ...from, row: Math.max(0, Math.min(rows.length - 1, from.row + by)) });
    }
    // Arrows move between rows, so Tab need not: the browser goes on from the table's edge.
    if (leavesRow(event)) {
      const edge = event.shiftKey ? scroller.current?.firstElementChild : scroller.current?.lastElementChild;
      (edge as HTMLElement).focus({ preventScroll: true });
    }
    if (event.key === 'Escape' || event.key === 'Tab') return setBlock(null);
    const to = destination(event, from, rows.length);
    if (!to) return;
    event.preventDefault();
    const extend = event.shiftKey && event.key !== 'Enter';
    setBlock(extend ? { anchor: block?.anchor ?? from, head: to } : null);
    go(to);
  };

  const onMouseDown = (event: MouseEvent) => {
    const head = cellOf(event.target);
    const focused = scroller.current?.contains(document.activeElement);
    const anchor = block?.anchor ?? (focused ? cellOf(document.activeElement) : null);
    if (!event.shiftKey || !head || !anchor) return setBlock(null);
    event.preventDefault();
    setBlock({ anchor, head });
  };

  const onFocusIn = ({ target }: FocusEvent) => {
    const row = cellOf(target)?.row ?? 0;
    view.pin(row);
    prepareExchange();
    props.onFocusRow?.(row);
  };

  const selection = block && corners(block.anchor, block.head);

  const onCopy = (event: ClipboardEvent) => {
    if (!selection) return;
    event.preventDefault();
    const isInTime = hasExchange();
    withExchange(({ copyText }) => {
      const text = copyText(sheet, selection);
      if (isInTime) event.clipboardData?.setData('text/plain', text);
      else void copyToClipboard(text);
    });
  };

  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const at = selection?.[0] ?? cellOf(event.target);
    if (!onChange || !at) return;
    // One value is left to its field, unless it is a number such as 1.234 that needs a question.
    const column = columns[at.column];
    const isNumber = column?.editor?.kind === 'number' || column?.restates;
    if (!(isNumber ? /[\t\n.,;]/.test(text) : /[\t\n]/.test(text.trim()))) return;
    event.preventDefault();
    withExchange(({ planPaste, isPlain, applyPaste }) => {
      // The table may have changed, or gone, while the code was fetched.
      const now = latest.current;
      if (!scroller.current || !now.onChange) return;
      const plan = planPaste(now.sheet, text, at);
      if (now.onPaste?.({ text, at }, plan)) return;
      if (isPlain(plan)) applyPaste(plan, now.onChange);
      else preview({ text, at });
    });
  };

  const layout = columns.map((column) => say(column.label)).join();
  const canRearrange = Boolean(onChange && sheet.create);
  const tracks = ['36px', ...columns.map(({ width }) => width), canRearrange ? '70px' : ''];
  const head = useMemo(
    () => (
      <thead>
        <tr>
          <th scope="col" class="gutter">
            #
          </th>
          {columns.map((column, i) => (
            <th key={i} scope="col" class={column.numeric ? 'numeric' : ''} title={column.hint && say(column.hint)}>
              {say(column.label)}
            </th>
          ))}
          {canRearrange && <th scope="col" aria-label={t('Row actions')} />}
        </tr>
      </thead>
    ),
    [layout, canRearrange],
  );
  return (
    <>
      <div
        ref={scroller}
        class="table"
        style={{ maxHeight: `${(shown + 1) * ROW_HEIGHT + 1}px`, '--tracks': tracks.join(' ') }}
        onScroll={view.onScroll}
      >
        <span tabIndex={-1} />
        <table
          aria-label={label}
          aria-rowcount={rows.length + 1}
          onKeyDown={onKeyDown}
          onMouseDown={onMouseDown}
          onCopy={onCopy}
          onPaste={onPaste}
          onFocusIn={onFocusIn}
        >
          {head}
          <TableBody {...{ rows, view, selection, notes, isDragged, columns, layout, actions, canRearrange }} />
        </table>
        <span tabIndex={-1} />
      </div>
      {previewed && onChange && (
        <PasteDialog {...{ sheet, onChange }} paste={previewed} onClose={() => preview(null)} />
      )}
    </>
  );
}
