// The looks that depend on values: the status after an edit, the figures that it puts out of date, and bars.
import { CHANGED } from '../changes.js';
import { isByEngine, restsOnEngine } from '../lineage.js';
import { columnName } from './addresses.js';
import type { Row } from './rows.js';

/** Of the status, and of a figure that is out of date. */
export const CONDITIONAL_LOOKS = [
  '<dxf><font><b/><color rgb="FFFFFFFF"/></font><fill><patternFill><bgColor rgb="FFB3261E"/></patternFill></fill></dxf>',
  '<dxf><font><strike/><color rgb="FF808080"/></font></dxf>',
];

const range = (column: number, from: number, to: number) =>
  `${columnName(column)}${from + 1}${to > from ? `:${columnName(column)}${to + 1}` : ''}`;

/** The cells that rest on the engine, as runs down each column. */
function engineRanges(rows: Row[]): string[] {
  const runs: [column: number, from: number, to: number][] = [];
  const open: (typeof runs)[number][] = [];
  for (const [row, { cells }] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (!isByEngine(cell) || !restsOnEngine(cell)) continue;
      const run = open[column];
      if (run?.[2] === row - 1) run[2] = row;
      else open[column] = runs[runs.push([column, row, row]) - 1] as [number, number, number];
    }
  }
  return runs.map((run) => range(...run));
}

export function conditionsXml(rows: Row[]): string {
  const status = rows.findIndex(({ look }) => look === 'status') + 1;
  const test = `<formula>LEFT($A$${status},${CHANGED.length})="${CHANGED}"</formula>`;
  const bar = '<dataBar><cfvo type="num" val="0"/><cfvo type="max"/><color rgb="FF9DBBDD"/></dataBar>';
  const rules = [
    [`A${status}`, 'type="expression" dxfId="0"', test],
    [engineRanges(rows).join(' '), 'type="expression" dxfId="1"', test],
    ...rows.flatMap(({ bars }, row) =>
      bars ? [[range(bars.column, row, row + bars.rows - 1), 'type="dataBar"', bar]] : [],
    ),
  ];
  return rules
    .filter(([cells]) => cells)
    .map(
      ([cells, type, rule], index) =>
        `<conditionalFormatting sqref="${cells}"><cfRule ${type} priority="${index + 1}">${rule}</cfRule></conditionalFormatting>`,
    )
    .join('');
}
