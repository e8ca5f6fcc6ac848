// Lets the workbook notice edits: it keeps a copy of the design's cells, and compares the two.
import {
  type Cell,
  type Figure,
  type Formula,
  f,
  figure,
  isFigure,
  joined,
  present,
  type Sheet,
  sum,
  type Table,
} from './document.js';
import { drawnOnBy } from './lineage.js';

export interface Changes {
  sheet: Sheet;
  /** A sentence for the head of every sheet. It starts with CHANGED once anything has. */
  status: Figure;
  isInput(row: Cell[], column: number): boolean;
}

export const CHANGED = 'CHANGED';

const UNCHANGED = 'Nothing has been changed since the export. Figures in blue italics are computed by the engine.';
const INPUTS_CHANGED = `${CHANGED}: the inputs no longer match those that the engine was given. The formulas follow them. The struck-out figures are the engine's, and are out of date.`;
const OTHERS_CHANGED = `${CHANGED}: a cell that the RTP formulas do not follow was edited, a stop names no symbol, or a number is negative or stored as text. No RTP in this workbook holds. Undo the edit, or change the design and export it again.`;

const isTyped = (cell: Cell | undefined) => cell !== undefined && !(isFigure(cell) && (cell.formula || cell.origin));

type Run = [from: number, to: number];

/** The typed cells of a column that pass a test, as runs of adjacent numbers or of adjacent texts. */
function runsOf(rows: Cell[][], column: number, passes: (row: Cell[]) => boolean): Run[] {
  const runs: Run[] = [];
  const isNumber = (index: number) => isFigure(rows[index]?.[column]);
  for (const [index, row] of rows.entries()) {
    const last = runs.at(-1);
    if (!isTyped(row[column]) || !passes(row)) continue;
    if (last?.[1] === index && isNumber(last[0]) === isNumber(index)) last[1]++;
    else runs.push([index, index + 1]);
  }
  return runs;
}

/** The edited cells among those of a column that pass a test. */
function edits(rows: Cell[][], copies: Cell[][], column: number, passes: (row: Cell[]) => boolean): Formula[] {
  const part = (all: Cell[][], run: Run) => ({ rows: all.slice(...run), column });
  return runsOf(rows, column, passes).map((run) => {
    const [now, before] = [part(rows, run), part(copies, run)];
    // Only EXACT tells the case of letters apart, but LibreOffice's finds no two lists of numbers equal.
    return f`IFERROR(SUMPRODUCT(${isFigure(rows[run[0]]?.[column]) ? f`1-(${now}=${before})` : f`1-EXACT(${now}&"",${before})`}),1)`;
  });
}

/** The numeric inputs of a column that make no game. A product reads the text "5" as 5, but SUM leaves it out. */
function badNumbers(rows: Cell[][], column: number, isInput: Changes['isInput']): Formula[] {
  return runsOf(rows, column, (row) => isFigure(row[column]) && isInput(row, column)).map((run) => {
    const cells = { rows: rows.slice(...run), column };
    return f`IFERROR(SUMPRODUCT(ISTEXT(${cells})+(${cells}<0)),1)`;
  });
}

function watch({ title, header, rows, total }: Table, isInput: Changes['isInput']) {
  const copyOf = (cell: Cell) => (isTyped(cell) ? (isFigure(cell) ? figure(cell.value, cell.format) : cell) : null);
  const copies = rows.map((row) => row.map(copyOf));
  const count = (terms: Formula[]) => figure(0, 'whole', terms.length > 0 ? joined(terms, '+') : undefined);
  const counts = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => {
    const name = header?.[column] ?? `Column ${column + 1}`;
    const edited = [true, false].map((wanted) => edits(rows, copies, column, (row) => isInput(row, column) === wanted));
    const bad = badNumbers(rows, column, isInput);
    return present<Cell[]>(
      [title, name, ...edited.map(count)],
      bad.length > 0 && [title, `${name}: negative or text`, null, count(bad)],
    );
  }).flat();
  // The formulas are written for the rows that there are, so one that is put in or taken out breaks them.
  const all = [...(header ? [header] : []), ...rows, ...(total ? [total] : [])];
  counts.push([title, 'Rows', null, count([f`IFERROR(ABS(ROWS(${{ rows: all, column: 0 }})-${all.length}),1)`])]);
  return { copy: { title: `As exported: ${title}`, header: header && [...header], rows: copies }, counts };
}

/** Also makes each table's `results` say "out of date" after an edit that they cannot follow. */
export function watchChanges(sheets: Sheet[]): Changes {
  const tables = sheets.flatMap(({ tables }) => tables);
  const isDrawnOn = drawnOnBy(tables.flatMap(({ results, followsInputs }) => (followsInputs && results) || []));
  const sources = tables.filter(({ isSource, rows }) => isSource && rows.length > 0);
  const sourceRows = new Set(sources.flatMap(({ rows }) => rows));
  // An empty cell is no input: a stop past the end of a strip would be counted, but be in no window.
  const isInput = (row: Cell[], column: number) =>
    sourceRows.has(row) &&
    row[column] !== null &&
    isTyped(row[column]) &&
    (column > 0 || isFigure(row[0])) &&
    isDrawnOn(row, column);
  const watched = sources.map((table) => watch(table, isInput));
  const faults = tables.flatMap(({ title, faults }) =>
    faults ? [[title, 'Faults', null, figure(0, 'whole', faults)]] : [],
  );
  const rows = [...watched.flatMap(({ counts }) => counts), ...faults];
  const [inputs, others] = [sum(rows, 2, 'whole'), sum(rows, 3, 'whole')];
  const hasInputs = sources.some((table) => table.rows.some((row) => row.some((_, column) => isInput(row, column))));
  const text = `${UNCHANGED}${hasInputs ? ' The yellow cells are inputs, which the formulas follow.' : ''}`;
  const sentence = f`IF(${others}>0,"${OTHERS_CHANGED}",IF(${inputs}>0,"${INPUTS_CHANGED}","${text}"))`;
  const status: Figure = { value: 0, text, format: 'plain', formula: sentence };
  for (const result of tables.flatMap(({ results }) => results ?? [])) {
    result.formula = f`IF(${others}>0,"out of date",${result.formula ?? result.value})`;
  }
  const edited: Table = {
    title: 'Edits since the export',
    note: 'The cells of the design that differ from their copies below. Leave this sheet as it is.',
    header: ['Table', 'Column', 'Inputs', 'Other cells'],
    rows,
    total: ['Total', null, inputs, others],
  };
  return { sheet: { name: 'As exported', tables: [edited, ...watched.map(({ copy }) => copy)] }, status, isInput };
}
