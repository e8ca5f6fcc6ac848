// Writes a document as an Office Open XML workbook.
//
// The small libraries write a formula without its value, and a viewer that does not calculate then shows nothing.
import { strToU8, zipSync } from 'fflate';
import {
  type Cell,
  type Figure,
  type Formula,
  isFigure,
  LONG_TABLE,
  type ParDocument,
  type Sheet,
} from './document.js';
import { escaped, formatCode, isNumeric, shown } from './text.js';

const OFFICE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
export const XLSX_TYPE = `${OFFICE}.sheet`;

const LONGEST_TEXT = 32_767;
/** In characters. */
const [NARROWEST, WIDEST, LEAST_SHEET_WIDTH, PORTRAIT_WIDTH] = [9, 62, 70, 125];
const LINE_HEIGHT = 13.5;
const [TEXT_FORMAT, FIRST_CUSTOM_FORMAT] = [49, 164];

/** The font, fill and border of each kind of row, by their places in the style sheet. */
const LOOKS = {
  title: [2, 0, 0],
  heading: [3, 0, 0],
  note: [4, 0, 0],
  header: [1, 2, 0],
  body: [0, 0, 0],
  total: [1, 0, 1],
};

interface Row {
  look: keyof typeof LOOKS;
  cells: Cell[];
  /** The last cell is text that runs across the rest of the sheet. */
  spills?: boolean;
  /** The columns that are set to the right. */
  right?: boolean[];
}

function rowsOf({ title, stamp }: ParDocument, { tables }: Sheet): Row[] {
  const text = (look: Row['look'], words: string): Row => ({ look, cells: [words], spills: true });
  const body = tables.flatMap(({ title, note, header, rows, total }): Row[] => {
    const right = header?.map((_, column) => isNumeric(rows, column));
    const row = (cells: Cell[]): Row => ({ look: 'body', cells, right, spills: !header && !isFigure(cells.at(-1)) });
    return [
      { look: 'body', cells: [] },
      text('heading', title),
      ...(note ? [text('note', note)] : []),
      ...(header ? [{ look: 'header', cells: header, right } as const] : []),
      ...rows.map(row),
      ...(total ? [{ look: 'total', cells: total, right } as const] : []),
    ];
  });
  return [text('title', title), text('note', stamp), ...body];
}

function columnName(column: number): string {
  return (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** Where each row and each figure lies. */
class Addresses {
  readonly #places = new Map<Cell[] | Figure | undefined, { sheet: string; row: number; column: number }>();

  add(sheet: string, rows: Row[]): void {
    for (const [row, { cells }] of rows.entries()) {
      this.#places.set(cells, { sheet, row, column: 0 });
      for (const [column, cell] of cells.entries()) if (isFigure(cell)) this.#places.set(cell, { sheet, row, column });
    }
  }

  #of(item: Cell[] | Figure | undefined, from: string | null, offset = 0): string {
    const place = this.#places.get(item);
    if (!place)
      throw new Error('A formula of the PAR sheet names a cell that is not on it. This is a bug in slotmath.');
    const sheet = from === null || place.sheet === from ? '' : `'${place.sheet}'!`;
    return `${sheet}${columnName(place.column + offset)}${place.row + 1}`;
  }

  spell({ text, operands }: Formula, sheet: string): string {
    const spelt = operands.map((operand) => {
      if (typeof operand === 'string') return operand;
      if (!('rows' in operand)) return this.#of(operand, sheet);
      const { rows, column } = operand;
      return this.#of(rows[0], sheet, column) + (rows.length > 1 ? `:${this.#of(rows.at(-1), null, column)}` : '');
    });
    return text.map((piece, index) => piece + (spelt[index] ?? '')).join('');
  }
}

/** The place of an item in a list, at whose end it is put if it is new. */
const placeIn = (list: string[], item: string) => (list.includes(item) ? list.indexOf(item) : list.push(item) - 1);

class Styles {
  readonly #codes: string[] = [];
  readonly #styles = ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'];

  of(row: Row, column: number): number {
    const cell = row.cells[column];
    const [font, fill, border] = LOOKS[row.look];
    const format = isFigure(cell) ? FIRST_CUSTOM_FORMAT + placeIn(this.#codes, formatCode(cell)) : TEXT_FORMAT;
    const isRight = row.right?.[column];
    const indent = !isRight && column > 0 ? 1 : 0;
    const alignment = `horizontal="${isRight ? 'right' : 'left'}" vertical="top" indent="${indent}" wrapText="${isFigure(cell) ? 0 : 1}"`;
    const applied = 'applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"';
    const ids = `numFmtId="${format}" fontId="${font}" fillId="${fill}" borderId="${border}" xfId="0"`;
    return placeIn(this.#styles, `<xf ${ids} ${applied}><alignment ${alignment}/></xf>`);
  }

  xml(): string {
    const font = (size: number, style = '', color = '000000') =>
      `<font>${style}<sz val="${size}"/><color rgb="FF${color}"/><name val="Arial"/></font>`;
    const list = (name: string, items: string[]) => `<${name} count="${items.length}">${items.join('')}</${name}>`;
    const fill = (pattern: string, color = '') =>
      `<fill><patternFill patternType="${pattern}">${color}</patternFill></fill>`;
    const border = (top: string) => `<border><left/><right/>${top}<bottom/><diagonal/></border>`;
    const parts = [
      list(
        'numFmts',
        this.#codes.map(
          (code, index) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + index}" formatCode="${escaped(code)}"/>`,
        ),
      ),
      list('fonts', [font(10), font(10, '<b/>'), font(14, '<b/>'), font(11, '<b/>', '1F4E79'), font(9, '', '595959')]),
      list('fills', [fill('none'), fill('gray125'), fill('solid', '<fgColor rgb="FFDDE7F3"/>')]),
      list('borders', [border('<top/>'), border('<top style="thin"/>')]),
      list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
      list('cellXfs', this.#styles),
      list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    ];
    return `<styleSheet ${MAIN}>${parts.join('')}</styleSheet>`;
  }
}

/** In characters, of which East Asian ones count double. */
const widthOf = (cell: Cell | undefined) => shown(cell).replace(/[\u2e80-\uffef]/g, '..').length;

function columnWidths(rows: Row[]): number[] {
  const widths: number[] = [];
  for (const { cells, spills } of rows) {
    for (const [column, cell] of cells.entries()) {
      const isSpilt = spills && column === cells.length - 1 && column < 2;
      widths[column] = Math.min(WIDEST, Math.max(widths[column] ?? NARROWEST, isSpilt ? 0 : widthOf(cell) + 4));
    }
  }
  const total = widths.reduce((sum, width) => sum + width, 0);
  return total < LEAST_SHEET_WIDTH ? [...widths, LEAST_SHEET_WIDTH - total + NARROWEST] : widths;
}

function cellXml(cell: Cell, attributes: string, spell: (formula: Formula) => string): string {
  if (!cell) return `<c ${attributes}/>`;
  if (isFigure(cell))
    return `<c ${attributes}>${cell.formula ? `<f>${spell(cell.formula)}</f>` : ''}<v>${cell.value}</v></c>`;
  // A spreadsheet reads _x0041_ as the character with that code, unless its underscore is written that way too.
  const text = escaped(cell.slice(0, LONGEST_TEXT)).replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
  return `<c ${attributes} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function sheetXml(name: string, rows: Row[], stamp: string, addresses: Addresses, styles: Styles): string {
  const widths = columnWidths(rows);
  const widthFrom = (column: number) => widths.slice(column).reduce((sum, width) => sum + width, 0);
  const merges: string[] = [];
  const data = rows.map((row, index) => {
    const at = (column: number) => `${columnName(column)}${index + 1}`;
    const last = row.cells.length - 1;
    let height = '';
    if (row.spills && last < widths.length - 1) {
      // No spreadsheet fits a row's height to merged cells.
      const scale = row.look === 'title' ? 1.5 : row.look === 'heading' ? 1.2 : 1;
      const lines = Math.max(1, Math.ceil((widthOf(row.cells[last]) * scale) / widthFrom(last)));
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
    '<pageMargins left="0.5" right="0.5" top="0.5" bottom="0.8" header="0.3" footer="0.4"/>',
    `<pageSetup paperSize="9" orientation="${orientation}" fitToWidth="1" fitToHeight="0"/>`,
    `<headerFooter><oddFooter>${escaped(`&L${stamp}&R&A, page &P of &N`)}</oddFooter></headerFooter></worksheet>`,
  ].join('');
}

/** Repeats the header of a sheet's last table on each printed page, if the table is long. */
function printTitles({ name, rows }: { name: string; rows: Row[] }, sheet: number): string {
  const header = rows.findLastIndex(({ look }) => look === 'header') + 1;
  const range = `'${name}'!$${header}:$${header}`;
  const isLong = rows.length - header > LONG_TABLE;
  return isLong ? `<definedName name="_xlnm.Print_Titles" localSheetId="${sheet}">${range}</definedName>` : '';
}

function relationships(targets: [type: string, path: string][]): string {
  const each = targets.map(
    ([type, path], index) => `<Relationship Id="r${index}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

export function workbook(document: ParDocument): Uint8Array<ArrayBuffer> {
  const [addresses, styles] = [new Addresses(), new Styles()];
  const sheets = document.sheets.map((sheet, index) => {
    return { name: sheet.name, path: `worksheets/sheet${index + 1}.xml`, rows: rowsOf(document, sheet) };
  });
  for (const { name, rows } of sheets) addresses.add(name, rows);
  const parts = sheets.map(({ path }): [string, string] => ['worksheet', path]).concat([['styles', 'styles.xml']]);
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([type, path]) => `<Override PartName="/xl/${path}" ContentType="${OFFICE}.${type}+xml"/>`,
  );
  const defaults =
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>';
  const tabs = sheets.map(({ name }, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`);
  const titles = sheets.map(printTitles).join('');
  const files: [string, string][] = [
    [
      '[Content_Types].xml',
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">${defaults}${types.join('')}</Types>`,
    ],
    ['_rels/.rels', relationships([['officeDocument', 'xl/workbook.xml']])],
    [
      'xl/workbook.xml',
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets>${titles && `<definedNames>${titles}</definedNames>`}</workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', relationships(parts)],
    ...sheets.map(({ name, path, rows }): [string, string] => [
      `xl/${path}`,
      sheetXml(name, rows, document.stamp, addresses, styles),
    ]),
    ['xl/styles.xml', styles.xml()],
  ];
  const entries = files.map(([path, xml]) => [
    path,
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`),
  ]);
  // A fixed date makes the same design give the same bytes.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0) }) as Uint8Array<ArrayBuffer>;
}
