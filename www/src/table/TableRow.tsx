import { ChevronDown, ChevronUp, Trash2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../i18n';
import { Button } from '../ui/Button';
import type { RowNote } from '../ui/Findings';
import { NumberField, Select, TextField } from '../ui/fields';
import { Badge } from '../ui/Problems';
import type { Column } from './column';
import { NodeCache } from './NodeCache';

/** What a row may ask of its table. The functions always act on the table's current rows. */
export interface RowActions<Row> {
  replace(index: number, row: Row): void;
  move(index: number, by: number): void;
  remove(index: number): void;
}

/** What all the rows of a table share. */
export interface RowContext<Row> {
  columns: Column<Row>[];
  /** The headings as they read now. Cells are drawn afresh when it changes. */
  layout: string;
  actions: RowActions<Row>;
  canRearrange: boolean;
}

interface Props<Row> extends RowContext<Row> {
  row: Row;
  index: number;
  isInView: boolean;
  /** The first and last selected column. */
  selected?: [number, number];
  note?: RowNote;
}

function field<Row>(column: Column<Row>, props: Props<Row>, label: string): ComponentChildren {
  const { row, index, actions } = props;
  const { editor } = column;
  if (column.render) return column.render(row, index, label);
  const value = column.value?.(row, index);
  if (!editor) return <span class="text">{value}</span>;
  const common = { label, placeholder: column.placeholder?.(row) };
  if (editor.kind === 'number') {
    const onChange = (next?: number) => actions.replace(index, editor.set(row, next));
    return <NumberField {...common} value={value as number} rule={editor.rule} onChange={onChange} />;
  }
  const text = {
    value: String(value ?? ''),
    onChange: (next: string) => actions.replace(index, editor.set(row, next)),
  };
  if (editor.kind === 'text') return <TextField {...common} {...text} read={editor.read} />;
  return <Select {...common} {...text} choices={editor.choices} />;
}

function Gutter({ index, note }: { index: number; note?: RowNote }) {
  return (
    <th scope="row" class="gutter">
      {note ? <Badge tone={note.tone} text="" hint={note.text} /> : index + 1}
    </th>
  );
}

function RowButtons<Row>({ index, name, actions }: { index: number; name: string | number; actions: RowActions<Row> }) {
  return (
    <>
      <Button look="icon" icon={ChevronUp} label={t('Move {0} up', name)} onClick={() => actions.move(index, -1)} />
      <Button look="icon" icon={ChevronDown} label={t('Move {0} down', name)} onClick={() => actions.move(index, 1)} />
      <Button look="icon" icon={Trash2} label={t('Remove {0}', name)} onClick={() => actions.remove(index)} />
    </>
  );
}

/**
 * One weight moves a figure in every row, so a row draws as little as it can: out of view only its
 * `isAlwaysThere` column, and in view only the cells whose row or `inputs` have changed.
 */
export function TableRow<Row>(props: Props<Row>) {
  const { row, index, columns, layout, actions, canRearrange, isInView, selected, note } = props;
  const [cache] = useState(() => new NodeCache());
  const name = columns.find(({ isKey }) => isKey)?.value?.(row, index) ?? index + 1;
  const cell = (at: number, kind: string, inputs: unknown[], content: () => ComponentChildren) => {
    const look = selected && at >= selected[0] && at <= selected[1] ? `${kind} selected` : kind;
    return cache.node(at, [row, layout, look, isInView, ...inputs], () => (
      <td key={at} data-column={at} class={look} style={isInView ? undefined : { gridColumn: at + 2 }}>
        {content()}
      </td>
    ));
  };

  // One flat list, in view or not, so that a field keeps the focus when its row scrolls in.
  const cells = columns.flatMap((column, at) => {
    if (!isInView && !column.isAlwaysThere) return [];
    const content = () => field(column, props, `${say(column.label)}, ${name}`);
    return cell(at, column.numeric ? 'numeric' : '', column.inputs?.(row, index) ?? [], content);
  });
  if (isInView) {
    cells.unshift(cache.node('gutter', [note?.tone, note?.text], () => <Gutter key="gutter" {...{ index, note }} />));
    if (canRearrange)
      cells.push(cell(columns.length, 'row-actions', [], () => <RowButtons {...{ index, name, actions }} />));
  }
  const whole = cache.node('row', cells, () => (
    <tr data-row={index} aria-rowindex={index + 2} class={note?.tone}>
      {[...cells]}
    </tr>
  ));
  cache.sweep();
  return whole;
}
