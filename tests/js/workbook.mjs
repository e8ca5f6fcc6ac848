// The least that makes an .xlsx file, to try the readers on.
import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

function sheetXml(rows) {
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, n) => cells.map((value, i) => cell(value, String.fromCharCode(65 + i) + n)).join('');
  const data = rows.map((cells, i) => (cells.length ? `<row r="${i + 1}">${row(cells, i + 1)}</row>` : ''));
  return `<worksheet ${MAIN}><sheetData>${data.join('')}</sheetData></worksheet>`;
}

/** `sheets` has the rows of each sheet under its name. */
export function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map((name, i) => write(i + 1, name));
  const listed = each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`);
  const linked = each(
    (n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  const parts = [
    ['xl/workbook.xml', `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${linked.join('')}</Relationships>`,
    ],
    ...each((n, name) => [`xl/worksheets/sheet${n}.xml`, sheetXml(sheets[name])]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]))));
}
