import type { ComponentChildren } from 'preact';
import type { Phrase } from '../i18n';
import type { Choice } from '../input/choices';
import type { DecimalMark, NumberRule, Reading } from '../input/number';

/** How the cells of a column are edited, by typing and by pasting alike. */
export type Editor<Row> =
  | { kind: 'number'; rule: NumberRule; isOpenEnded?: boolean; set(row: Row, value: number | undefined): Row }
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
  /** The cell as data. A column without it is not copied, and cells without a header pass it by. */
  value?(row: Row, index: number): string | number | null | undefined;
  editor?: Editor<Row>;
  /** The column says what another does, in terms of all rows. A paste without that other is set by index, at once. */
  restates?: {
    column: Column<Row>;
    read(text: string, mark?: DecimalMark): Reading<number>;
    set(rows: readonly Row[], values: Map<number, number>): Reading<Row[]>;
  };
  /** Reads a pasted cell, for a column that is never typed into. */
  read?(row: Row, text: string, mark?: DecimalMark): Reading<Row>;
  /** What to do when a paste makes a row and has no value for this column. Otherwise `create` has the last word. */
  whenMissing?: 'ask' | 'refuse';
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
  /** The row in which the first column has grown after an add, if that need not be the last. */
  addedRow?: number;
  maxRows?: number;
  /** Columns that make one whole, such as the pays for each count. A paste of some asks about the others. */
  series?: Column<Row>[];
  /** Every cell is a position from 1 to this, which a paste may count from 0. */
  lastPosition?: number;
  /** Why a pasted line cannot make a row, or change the `known` one. */
  check?(cells: ReadonlyMap<Column<Row>, string>, known?: Row): Phrase | undefined;
}

export const isWritable = <Row>({ editor, restates, read }: Column<Row>): boolean =>
  Boolean(editor || restates || read);

export interface Cell {
  row: number;
  column: number;
}

/** Whether a cell gives no value: it is empty, or holds the dash that stands for none. */
export const isBlank = (text = ''): boolean => /^[-–—−]?$/.test(text);
