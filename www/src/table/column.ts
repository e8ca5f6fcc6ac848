import type { ComponentChildren } from 'preact';
import type { Phrase } from '../i18n';
import type { Choice } from '../input/choices';
import type { NumberRule, Reading } from '../input/number';

/** How the cells of a column are edited, by typing and by pasting alike. */
export type Editor<Row> =
  | { kind: 'number'; rule: NumberRule; set(row: Row, value: number | undefined): Row }
  | { kind: 'text'; read?(text: string): Reading<string>; set(row: Row, value: string): Row }
  | { kind: 'choice'; choices: Choice[]; set(row: Row, value: string): Row };

export interface Column<Row> {
  label: Phrase;
  /** Other headings under which spreadsheets hold this column. */
  aliases?: string[];
  hint?: Phrase;
  /** The paths within a row whose findings lead to this column. */
  paths?: string[];
  /** A CSS grid track. */
  width: string;
  numeric?: boolean;
  /** The cell as data. A column without it is neither copied nor pasted into. */
  value?(row: Row, index: number): string | number | null | undefined;
  editor?: Editor<Row>;
  /** The column says what another does, in terms of all rows. A paste without that other is set by index, at once. */
  restates?: {
    column: Column<Row>;
    rule: NumberRule;
    set(rows: readonly Row[], values: Map<number, number>): Reading<Row[]>;
  };
  /** Draws the cell in place of the editor's field. `label` names the cell for a screen reader. */
  render?(row: Row, index: number, label: string): ComponentChildren;
  placeholder?(row: Row): string;
  /** What the cell depends on besides its own row. It is drawn again only when one of these changes. */
  inputs?(row: Row, index: number): unknown[];
  /** The column that stays in the page when its row is out of view, so that a script or a screen reader finds it. */
  isAlwaysThere?: boolean;
  /** Under a header without the key column, this one is read as the key. */
  standsForKey?: boolean;
  /** The column names its row: a pasted row keeps the other fields of its namesake. */
  isKey?: boolean;
}

/** A table's data and what may be done to it. */
export interface Sheet<Row> {
  columns: Column<Row>[];
  /** Columns that are not shown, but that a pasted header may name. */
  hidden?: Column<Row>[];
  rows: readonly Row[];
  /** Makes a row to follow `rows`. Without it the table cannot grow. */
  create?(rows: readonly Row[]): Row;
  maxRows?: number;
}

export interface Cell {
  row: number;
  column: number;
}
