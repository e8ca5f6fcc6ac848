// Writes a document as one HTML page, for the screen and for A4 or letter paper.
import { type Cell, isFigure, LONG_TABLE, type ParDocument, type Sheet, type Table } from './document.js';
import { isByEngine } from './lineage.js';
import { escaped, isNumeric, shown } from './text.js';

export interface Drawing {
  markup: string;
  /** If not, it follows the table. */
  replacesTable?: boolean;
}

/** Tables of more columns are set in smaller type. */
const WIDE_TABLE = 8;

const style = (stamp: string) => `
@page { margin: 14mm 12mm 16mm;
  @bottom-left { content: "${stamp}"; font: 8pt system-ui, sans-serif; color: #555 }
  @bottom-right { content: counter(page) " / " counter(pages); font: 8pt system-ui, sans-serif; color: #555 } }
body { font: 13px/1.4 system-ui, sans-serif; color: #111; background: #fff; max-width: 960px; margin: 24px auto;
  padding: 0 16px; print-color-adjust: exact }
h1 { font-size: 22px; margin: 0; overflow-wrap: anywhere }
h2 { font-size: 17px; margin: 30px 0 0; border-bottom: 2px solid #1f4e79 }
h3 { font-size: 14px; color: #1f4e79; margin: 16px 0 4px; overflow-wrap: anywhere }
.engine { font-style: italic; color: #1745a8 }
.histogram th:not(:nth-child(4)) { width: 11% }
.bar { width: 22% }
.bar div { height: 1em; margin-top: 0.2em; min-width: 1px; background: #3d74ad }
nav { margin-top: 8px }
nav a { color: #1f4e79 }
h2, h3, p { break-after: avoid }
p, figcaption, .remark { color: #555 }
p { margin: 0 0 6px }
section { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 2px 6px; text-align: left; vertical-align: top; border-bottom: 1px solid #e3e6ea }
thead th { background: #dde7f3; vertical-align: bottom }
tbody th { font-weight: normal; width: 28% }
td.value { width: 22% }
.number { text-align: right }
td.number { white-space: nowrap }
.total td { font-weight: bold; border-top: 1px solid #111 }
.wide { font-size: 12px }
p, tr, figure, .short, .paylines div { break-inside: avoid }
figure { margin: 12px 0 }
.bars { width: 100%; max-width: 760px; font-size: 11px }
rect { fill: #3d74ad }
rect.absent { fill: #fff }
path { stroke: #111; stroke-dasharray: 3 2 }
.paylines { display: flex; flex-wrap: wrap; gap: 10px 18px; font-size: 11px }
.paylines svg { display: block; background: #e9edf2 }
@media print { body { font-size: 11px; margin: 0; padding: 0; max-width: none } section { overflow: visible }
  .wide { font-size: 8.5px } .wide th, .wide td { padding: 2px 3px } }`;

const text = (cell: Cell | undefined) => escaped(shown(cell));

const classes = (...names: (string | false | undefined)[]) => {
  const all = names.filter(Boolean).join(' ');
  return all && ` class="${all}"`;
};

function factRow([label, value, remark]: Cell[]): string {
  const engine = isByEngine(value) && 'engine';
  const rest =
    remark === undefined
      ? `<td colspan="2"${classes(engine)}>${text(value)}</td>`
      : `<td${classes('value', engine)}>${text(value)}</td><td class="remark">${text(remark)}</td>`;
  return `<tr><th scope="row">${text(label)}</th>${rest}</tr>`;
}

function tableHtml({ header, rows: all, total, idle, bars }: Table): string {
  const rows = all.filter((row) => !idle?.has(row));
  if (!header) return `<table class="short"><tbody>${rows.map(factRow).join('\n')}</tbody></table>`;
  const isRight = header.map((_, column) => column > 0 && isNumeric(rows, column));
  const cells = (tag: string, row: Cell[]) =>
    row
      .map(
        (cell, column) =>
          `<${tag}${classes(isRight[column] && 'number', isByEngine(cell) && 'engine')}>${text(cell)}</${tag}>`,
      )
      .join('');
  const heights = rows.map((row) => row[bars ?? -1]).map((cell) => (isFigure(cell) ? cell.value : 0));
  const bar = (height = 0) =>
    bars === undefined
      ? ''
      : `<td class="bar"><div style="width:${Math.round((100 * height) / Math.max(...heights))}%"></div></td>`;
  const body = rows
    .map((row, index) => `<tr>${cells('td', row)}${bar(heights[index])}</tr>`)
    .concat(total ? `<tr class="total">${cells('td', total)}</tr>` : []);
  const looks = classes(
    header.length > WIDE_TABLE && 'wide',
    rows.length <= LONG_TABLE && 'short',
    bars !== undefined && 'histogram',
  );
  const aboveBars = bars === undefined ? '' : '<td class="bar"></td>';
  return `<table${looks}><thead><tr>${cells('th', header)}${aboveBars}</tr></thead><tbody>${body.join('\n')}</tbody></table>`;
}

export function html({ title, stamp, sheets }: ParDocument, drawings: Map<string, Drawing>): string {
  const section = (table: Table) => {
    const drawing = drawings.get(table.title);
    return [
      `<section><h3>${text(table.title)}</h3>`,
      table.note ? `<p>${text(table.note)}</p>` : '',
      drawing?.replacesTable ? '' : tableHtml(table),
      `${drawing?.markup ?? ''}</section>`,
    ].join('');
  };
  const parts = sheets
    .map((sheet) => ({ ...sheet, tables: sheet.tables.filter(({ isWorking }) => !isWorking) }))
    .filter(({ tables }) => tables.length > 0);
  const links = parts.map(({ name }, index) => `<a href="#part${index + 1}">${text(name)}</a>`);
  const part = ({ name, tables }: Sheet, index: number) => [
    `<h2 id="part${index + 1}">${text(name)}</h2>`,
    ...tables.map(section),
  ];
  const hasWorking = sheets.some(({ tables }) => tables.some(({ isWorking, idle }) => isWorking || idle?.size));
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${text(title)}</title><link rel="icon" href="data:,"><style>${style(stamp)}</style></head>`,
    `<body><main><h1>${text(title)}</h1><p>${text(stamp)}</p>`,
    `<p><span class="engine">Figures in blue italics</span> are computed by the engine. The others are the design's, or follow from those as each table says.${hasWorking ? ' The workbook also has the steps of its formulas, and the rows that come to nothing.' : ''}</p>`,
    `<nav>${links.join(' · ')}</nav>`,
    ...parts.flatMap(part),
    '</main></body></html>\n',
  ].join('\n');
}
