// A PAR sheet as tables of cells, which the workbook and the printable page each lay out.

export type Format = 'whole' | 'plain' | 'decimal' | 'percent' | 'chance' | 'odds' | 'times' | 'pay';

/** A number. If it has a formula, `value` is what that comes to. */
export interface Figure {
  value: number;
  format: Format;
  formula?: Formula;
  /** Its standard error, if it is not exact. */
  error?: number;
  /** In place of the value, where a formula comes to text. */
  text?: string;
  /** Of a figure that the engine computed. That of a pool stays true when weights are edited. */
  origin?: 'engine' | 'pool';
}

/** Text is only ever text. */
export type Cell = Figure | string | null;

/** A figure, or a run of adjacent cells. Text stands for itself, as part of a formula, and is never a user's. */
export type Term = Figure | Figure[] | Area | string;

export type Operand = Term | Formula | number;

/** Part of a column of a table, or all of it. */
export interface Area {
  rows: Cell[][];
  column: number;
}

export interface Formula {
  pieces: readonly string[];
  operands: Operand[];
}

export interface Table {
  title: string;
  note?: string;
  /** Without one, each row is a label, a value and perhaps a remark. */
  header?: string[];
  rows: Cell[][];
  total?: Cell[];
  /** Whether its typed cells state the design, so that the workbook watches them for edits. */
  isSource?: boolean;
  /** The RTPs in it, which an edit can put out of date. */
  results?: Figure[];
  /** Whether those stay right when a cell that they draw on is edited. */
  followsInputs?: boolean;
  /** Counts the edits that make no game. */
  faults?: Formula;
  /** Steps of a calculation, which only the workbook has. */
  isWorking?: boolean;
  /** Rows that come to nothing until an input changes, which only the workbook has. */
  idle?: Set<Cell[]>;
  /** The column that is also drawn as bars. */
  bars?: number;
}

export interface Sheet {
  name: string;
  tables: Table[];
}

export interface ParDocument {
  title: string;
  /** The fingerprint and the engine's version, for every page. */
  stamp: string;
  sheets: Sheet[];
}

/** A table of more rows may run over several pages. */
export const LONG_TABLE = 25;

export const isFigure = (cell: Cell | undefined): cell is Figure => typeof cell === 'object' && cell !== null;

export const figure = (value: number, format: Format, formula?: Formula): Figure => ({ value, format, formula });

/** A figure of the engine's. */
export const estimate = (value: number, format: Format, error: number | undefined): Figure => ({
  value,
  format,
  error,
  origin: 'engine',
});

/** A figure of a pool, or of an outcome's boards. */
export const lasting = (value: number, format: Format): Figure => ({ value, format, origin: 'pool' });

export const optional = (value: number | null | undefined, format: Format, error?: number): Cell =>
  value == null ? null : estimate(value, format, error);

/** A spreadsheet formula, such as f`${weight}/${total}`. */
export const f = (pieces: readonly string[], ...operands: Operand[]): Formula => ({ pieces, operands });

/** Such as a+b+c. `none` stands for an empty list. */
export const joined = (operands: Operand[], separator: string, none: Operand = 0): Formula =>
  operands.length > 0 ? { pieces: ['', ...operands.slice(1).map(() => separator), ''], operands } : f`${none}`;

/** A formula from left to right, with those inside it written out. */
export function termsOf({ pieces, operands }: Formula, terms: Term[] = []): Term[] {
  for (const [index, piece] of pieces.entries()) {
    const operand = operands[index];
    if (piece) terms.push(piece);
    if (typeof operand === 'object' && 'pieces' in operand) termsOf(operand, terms);
    else if (operand !== undefined) terms.push(typeof operand === 'number' ? String(operand) : operand);
  }
  return terms;
}

/** The same figure, shown in another place. */
export const copy = (source: Figure, format = source.format): Figure => ({ ...source, format, formula: f`${source}` });

export const ratio = (part: Figure, whole: Figure, format: Format) =>
  figure(part.value / whole.value, format, f`${part}/${whole}`);

/** Errors add up, which is their bound however the factors depend on each other. */
export function product(format: Format, ...factors: Figure[]): Figure {
  let [value, error] = [1, 0];
  for (const factor of factors) {
    [value, error] = [value * factor.value, error * factor.value + value * (factor.error ?? 0)];
  }
  return { ...figure(value, format, joined(factors, '*')), error };
}

/** The N of "1 in N". Nothing for what never happens. */
export function oneIn(chance: Figure): Cell {
  const value = 1 / chance.value;
  if (!Number.isFinite(value)) return null;
  return {
    ...figure(value, 'odds', f`IF(${chance}>0,1/${chance},"never")`),
    error: chance.error && chance.error * value * value,
  };
}

const numberIn = (cell: Cell | undefined) => (isFigure(cell) ? cell.value : 0);
const errorIn = (cell: Cell | undefined) => (isFigure(cell) ? (cell.error ?? 0) : 0);

export function sum(rows: Cell[][], column: number, format: Format): Figure {
  const value = rows.reduce((total, row) => total + numberIn(row[column]), 0);
  return figure(value, format, rows.length > 0 ? f`SUM(${{ rows, column }})` : undefined);
}

/** The left column is exact. */
export function sumProduct(rows: Cell[][], left: number, right: number, format: Format): Figure {
  const weighed = (of: typeof numberIn) => rows.reduce((total, row) => total + numberIn(row[left]) * of(row[right]), 0);
  const formula = f`SUMPRODUCT(${{ rows, column: left }},${{ rows, column: right }})`;
  return { ...figure(weighed(numberIn), format, formula), error: weighed(errorIn) };
}

/** The same as `sum`, of estimates whose errors may not cancel. */
export const sumOfEstimates = (rows: Cell[][], column: number, format: Format): Figure => ({
  ...sum(rows, column, format),
  error: rows.reduce((total, row) => total + errorIn(row[column]), 0),
});

/** The items that are there. */
export const present = <Item>(...items: (Item | false | null | undefined)[]) =>
  items.filter((item): item is Item => !!item);
