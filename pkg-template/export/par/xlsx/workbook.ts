// Writes a document as an Office Open XML workbook.
//
// The small libraries write a formula without its value, and a viewer that does not calculate then shows nothing.
import { strToU8, zipSync } from 'fflate';
import { watchChanges } from '../changes.js';
import { LONG_TABLE, type ParDocument } from '../document.js';
import { Addresses } from './addresses.js';
import { type Row, rowsOf } from './rows.js';
import { MAIN, OFFICE, RELATIONS, SCHEMAS } from './schemas.js';
import { sheetXml } from './sheet.js';
import { Styles } from './styles.js';

export const XLSX_TYPE = `${OFFICE}.sheet`;

/** A reviewer should see what the formulas come to, and not the values that were stored with them. */
const RECALCULATE = '<calcPr fullCalcOnLoad="1"/>';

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
  const changes = watchChanges(document.sheets);
  const sheets = [...document.sheets, changes.sheet].map((sheet, index) => {
    return { name: sheet.name, path: `worksheets/sheet${index + 1}.xml`, rows: rowsOf(document, sheet, changes) };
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
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets>${titles && `<definedNames>${titles}</definedNames>`}${RECALCULATE}</workbook>`,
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
