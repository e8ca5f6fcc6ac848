// Lets the workbook notice edits: it keeps a copy of the design's cells, and compares the two.
import {
  type Cell,
  type Figure,
  type Formula,
  f,
  figure,
  isFigure,
  joined,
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
const OTHERS_CHANGED = `${CHANGED}: a cell that the RTP formulas do not follow was edited, or a stop names no symbol. No RTP in this workbook holds. Undo the edit, or change the design and export it again.`;

const isTyped = (cell: Cell | undefined) => cell !== undefined && !(isFigure(cell) && (cell.formula || cell.origin));

/** The edited cells among those of a column that pass a test, counted a run of adjacent cells at a time. */
function edits(rows: Cell[][], copies: Cell[][], column: number, passes: (row: Cell[]) => boolean): Formula[] {
  const runs: [from: number, to: number][] = [];
  const isNumber = (index: number) => isFigure(rows[index]?.[column]);
  for (const [index, row] of rows.entries()) {
    const last = runs.at(-1);
    if (!isTyped(row[column]) || !passes(row)) continue;
    if (last?.[1] === index && isNumber(last[0]) === isNumber(index)) last[1]++;
    else runs.push([index, index + 1]);
  }
  const part = (all: Cell[][], run: [number, number]) => ({ rows: all.slice(...run), column });
  return runs.map((run) => {
    const [now, before] = [part(rows, run), part(copies, run)];
    // Only EXACT tells the case of letters apart, but LibreOffice's finds no two lists of numbers equal.
    return f`IFERROR(SUMPRODUCT(${isNumber(run[0]) ? f`1-(${now}=${before})` : f`1-EXACT(${now}&"",${before})`}),1)`;
  });
}

function watch({ title, header, rows, total }: Table, isInput: Changes['isInput']) {
  const copyOf = (cell: Cell) => (isTyped(cell) ? (isFigure(cell) ? figure(cell.value, cell.format) : cell) : null);
  const copies = rows.map((row) => row.map(copyOf));
  const count = (terms: Formula[]) => figure(0, 'whole', terms.length > 0 ? joined(terms, '+') : undefined);
  const counts = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column): Cell[] => [
    ...[title, header?.[column] ?? `Column ${column + 1}`],
    ...[true, false].map((wanted) => count(edits(rows, copies, column, (row) => isInput(row, column) === wanted))),
  ]);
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
