// One worksheet: its cells, their widths and its page.
import { type Cell, type Formula, isFigure } from '../document.js';
import { escaped, shown } from '../text.js';
import { type Addresses, columnName } from './addresses.js';
import { conditionsXml } from './conditions.js';
import type { Row } from './rows.js';
import { MAIN } from './schemas.js';
import type { Styles } from './styles.js';

const LONGEST_TEXT = 32_767;
/** In characters. */
const [NARROWEST, WIDEST, LEAST_SHEET_WIDTH, PORTRAIT_WIDTH] = [9, 62, 70, 125];
const LINE_HEIGHT = 13.5;
/** Room for the longest thing that the status can come to say. */
const STATUS_LINES = 3;
/** In characters, of which East Asian ones count double. */
const widthOf = (cell: Cell | undefined) => shown(cell).replace(/[\u2e80-\uffef]/g, '..').length;

const total = (widths: number[]) => widths.reduce((sum, width) => sum + width, 0);

function columnWidths(rows: Row[]): number[] {
  const widths: number[] = [];
  for (const { cells, spills } of rows) {
    for (const [column, cell] of cells.entries()) {
      const isSpilt = spills && column === cells.length - 1;
      widths[column] = Math.min(WIDEST, Math.max(widths[column] ?? NARROWEST, isSpilt ? 0 : widthOf(cell) + 4));
    }
  }
  // One more column makes room for the text that runs across the sheet.
  const lacking = rows.reduce((most, { cells, spills }) => {
    const wanted = spills ? Math.min(WIDEST, widthOf(cells.at(-1))) : 0;
    return Math.max(most, wanted - total(widths.slice(cells.length - 1)));
  }, LEAST_SHEET_WIDTH - total(widths));
  return lacking > 0 ? [...widths, Math.max(NARROWEST, lacking)] : widths;
}

const formulaXml = (formula: string) =>
  `<f>${formula.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</f>`;

function cellXml(cell: Cell, attributes: string, spell: (formula: Formula) => string): string {
  if (!cell) return `<c ${attributes}/>`;
  if (isFigure(cell)) {
    const formula = cell.formula ? formulaXml(spell(cell.formula)) : '';
    if (cell.text === undefined) return `<c ${attributes}>${formula}<v>${cell.value}</v></c>`;
    return `<c ${attributes} t="str">${formula}<v>${escaped(cell.text)}</v></c>`;
  }
  // A spreadsheet reads _x0041_ as the character with that code, unless its underscore is written that way too.
  const text = escaped(cell.slice(0, LONGEST_TEXT)).replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
  return `<c ${attributes} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

export function sheetXml(name: string, rows: Row[], stamp: string, addresses: Addresses, styles: Styles): string {
  const widths = columnWidths(rows);
  const widthFrom = (column: number) => total(widths.slice(column));
  const merges: string[] = [];
  const data = rows.map((row, index) => {
    const at = (column: number) => `${columnName(column)}${index + 1}`;
    const last = row.cells.length - 1;
    let height = '';
    if (row.spills && last < widths.length - 1) {
      // No spreadsheet fits a row's height to merged cells.
      const scale = row.look === 'title' ? 1.5 : row.look === 'heading' ? 1.2 : 1;
      const lines = Math.max(
        row.look === 'status' ? STATUS_LINES : 1,
        Math.ceil((widthOf(row.cells[last]) * scale) / widthFrom(last)),
      );
      height = ` ht="${Math.min(400, lines * scale * LINE_HEIGHT)}" customHeight="1"`;
      merges.push(`<mergeCell ref="${at(last)}:${at(widths.length - 1)}"/>`);
    }
    const cells = row.cells.map((cell, column) =>
      cellXml(cell, `r="${at(column)}" s="${styles.of(row, column)}"`, (formula) => addresses.spell(formula, name)),
    );
    return `<row r="${index + 1}"${height}>${cells.join('')}</row>`;
  });
  const columns = widths.map(
    (width, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const orientation = widthFrom(0) > PORTRAIT_WIDTH ? 'landscape' : 'portrait';
  return [
    `<worksheet ${MAIN}><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>`,
    '<sheetViews><sheetView showGridLines="0" workbookViewId="0"/></sheetViews>',
    `<cols>${columns.join('')}</cols><sheetData>${data.join('')}</sheetData>`,
    merges.length > 0 ? `<mergeCells count="${merges.length}">${merges.join('')}</mergeCells>` : '',
    conditionsXml(rows),
    '<pageMargins left="0.5" right="0.5" top="0.5" bottom="0.8" header="0.3" footer="0.4"/>',
    `<pageSetup paperSize="9" orientation="${orientation}" fitToWidth="1" fitToHeight="0"/>`,
    `<headerFooter><oddFooter>${escaped(`&L${stamp}&R&A, page &P of &N`)}</oddFooter></headerFooter></worksheet>`,
  ].join('');
}
