import { ChevronDown, ChevronUp, Trash2 } from 'lucide-preact';
import { Component, type ComponentChildren } from 'preact';
import { say, t } from '../i18n';
import { Button } from '../ui/Button';
import { NumberField, Select, TextField } from '../ui/fields';
import { Badge, type Tone } from '../ui/Problems';
import type { Column } from './column';

/** What a row may ask of its table. The functions always act on the table's current rows. */
export interface RowActions<Row> {
  replace(index: number, row: Row): void;
  move(index: number, by: number): void;
  remove(index: number): void;
}

export interface RowNote {
  tone: Tone;
  text: string;
}

interface Props<Row> {
  row: Row;
  index: number;
  columns: Column<Row>[];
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

export class TableRow<Row> extends Component<Props<Row>> {
  /** One weight moves a figure in every row; those out of view catch up when they scroll in. */
  override shouldComponentUpdate(next: Props<Row>): boolean {
    return next.isInView || next.row !== this.props.row;
  }

  override render() {
    const { row, index, columns, actions, canRearrange, selected, note } = this.props;
    const name = columns.find(({ isKey }) => isKey)?.value?.(row, index) ?? index + 1;
    const isSelected = (i: number) => selected && i >= selected[0] && i <= selected[1];
    return (
      <tr data-row={index} aria-rowindex={index + 2} class={note?.tone}>
        <th scope="row" class="gutter">
          {note ? <Badge tone={note.tone} text="" hint={note.text} /> : index + 1}
        </th>
        {columns.map((column, i) => (
          <td key={i} data-column={i} class={`${column.numeric ? 'numeric' : ''} ${isSelected(i) ? 'selected' : ''}`}>
            {field(column, this.props, `${say(column.label)}, ${name}`)}
          </td>
        ))}
        {canRearrange && (
          <td data-column={columns.length} class="row-actions">
            <Button
              look="icon"
              icon={ChevronUp}
              label={t('Move {0} up', name)}
              onClick={() => actions.move(index, -1)}
            />
            <Button
              look="icon"
              icon={ChevronDown}
              label={t('Move {0} down', name)}
              onClick={() => actions.move(index, 1)}
            />
            <Button look="icon" icon={Trash2} label={t('Remove {0}', name)} onClick={() => actions.remove(index)} />
          </td>
        )}
      </tr>
    );
  }
}
