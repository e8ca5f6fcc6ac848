import { ChevronDown, ChevronUp, Trash2 } from 'lucide-preact';
import { Component, type ComponentChildren } from 'preact';
import { say, t } from '../i18n';
import { Button } from '../ui/Button';
import type { RowNote } from '../ui/Findings';
import { NumberField, Select, TextField } from '../ui/fields';
import { Badge } from '../ui/Problems';
import type { Column } from './column';

/** What a row may ask of its table. The functions always act on the table's current rows. */
export interface RowActions<Row> {
  replace(index: number, row: Row): void;
  move(index: number, by: number): void;
  remove(index: number): void;
}

interface Props<Row> {
  row: Row;
  index: number;
  columns: Column<Row>[];
  /** The headings as they read now. Cells are drawn afresh when it changes. */
  layout: string;
  actions: RowActions<Row>;
  canRearrange: boolean;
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
export class TableRow<Row> extends Component<Props<Row>> {
  #drawn: { row: Row; layout: string; columns: Column<Row>[]; cells: ComponentChildren[] } | undefined;

  override shouldComponentUpdate(next: Props<Row>): boolean {
    return next.isInView || this.props.isInView || next.row !== this.props.row;
  }

  override render() {
    const { row, index, columns, layout, actions, canRearrange, isInView, selected, note } = this.props;
    const name = columns.find(({ isKey }) => isKey)?.value?.(row, index) ?? index + 1;
    const draw = (column: Column<Row>) => field(column, this.props, `${say(column.label)}, ${name}`);
    if (!isInView) {
      const at = columns.findIndex(({ isAlwaysThere }) => isAlwaysThere);
      this.#drawn = undefined;
      return (
        <tr data-row={index} aria-rowindex={index + 2}>
          {columns[at] && (
            <td key={at} data-column={at} style={{ gridColumn: at + 2 }}>
              {draw(columns[at])}
            </td>
          )}
        </tr>
      );
    }
    const kept = this.#drawn?.row === row && this.#drawn.layout === layout ? this.#drawn.cells : [];
    const isSettled = ({ inputs = [] }: Column<Row>, i: number) =>
      inputs.every((input, n) => input === this.#drawn?.columns[i]?.inputs?.[n]);
    const cells = columns.map((column, i) => (isSettled(column, i) && kept[i]) || draw(column));
    if (canRearrange) cells.push(kept[columns.length] ?? <RowButtons index={index} name={name} actions={actions} />);
    this.#drawn = { row, layout, columns, cells };
    const gutter = (
      <th key="gutter" scope="row" class="gutter">
        {note ? <Badge tone={note.tone} text="" hint={note.text} /> : index + 1}
      </th>
    );
    const classOf = (i: number) =>
      (i === columns.length ? 'row-actions' : columns[i]?.numeric ? 'numeric' : '') +
      (selected && i >= selected[0] && i <= selected[1] ? ' selected' : '');
    // One flat list, as out of view, so that a field keeps the focus when its row scrolls in.
    return (
      <tr data-row={index} aria-rowindex={index + 2} class={note?.tone}>
        {[
          gutter,
          ...cells.map((cell, i) => (
            <td key={i} data-column={i} class={classOf(i)}>
              {cell}
            </td>
          )),
        ]}
      </tr>
    );
  }
}
