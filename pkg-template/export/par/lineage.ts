// Which cells a formula draws on: the inputs that the RTP follows, and the figures that rest on the engine's.
import { type Area, type Cell, type Figure, isFigure, termsOf } from './document.js';

type Source = Figure | Area;

function sourcesOf(source: Source): Source[] {
  if ('rows' in source) return source.rows.map((row) => row[source.column]).filter(isFigure);
  return source.formula ? termsOf(source.formula).flatMap((term) => (typeof term === 'string' ? [] : term)) : [];
}

/** Tells whether some figures draw on a cell, directly or through others. */
export function drawnOnBy(figures: Figure[]): (row: Cell[], column: number) => boolean {
  const reached = new Set<Source>(figures);
  const columns = new Map<Cell[], Set<number>>();
  for (const source of reached) {
    for (const next of sourcesOf(source)) reached.add(next);
    if (!('rows' in source)) continue;
    for (const row of source.rows) columns.set(row, (columns.get(row) ?? new Set<number>()).add(source.column));
  }
  return (row, column) => {
    const cell = row[column];
    return isFigure(cell) ? reached.has(cell) : !!columns.get(row)?.has(column);
  };
}

const known = new WeakMap<Source, boolean>();

/** Whether a figure is the engine's, or a formula over one, and so goes out of date when an input changes. */
export function restsOnEngine(source: Source): boolean {
  const result =
    known.get(source) ?? (('origin' in source && source.origin === 'engine') || sourcesOf(source).some(restsOnEngine));
  known.set(source, result);
  return result;
}

/** Whether a cell is marked as computed by the engine. A check of the engine's figure is not. */
export const isByEngine = (cell: Cell | undefined): cell is Figure =>
  isFigure(cell) && cell.text === undefined && (cell.origin === 'pool' || restsOnEngine(cell));
