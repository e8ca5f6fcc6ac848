// Reads the sheets of an .xlsx workbook as the text that a spreadsheet puts on the clipboard.
import { refusal } from './error.js';
import { toBytes } from './input.js';

const MAX_BYTES = 2 ** 24;

/** One sheet of a workbook. */
export interface WorkbookSheet {
  name: string;
  /** The cells as tab-separated text, for `readStrips`. */
  table: string;
}

/** Whether a file starts as a zip archive does, which every .xlsx file is. */
export const isWorkbook = (file: ArrayBuffer | ArrayBufferView): boolean =>
  String.fromCharCode(...toBytes(file).subarray(0, 4)) === 'PK\x03\x04';

function cellText(cell: unknown): string {
  const text = cell instanceof Date ? cell.toISOString() : String(cell ?? '').replace(/[\t\r\n]+/g, ' ');
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The sheets of an .xlsx file that hold anything. A formula gives the value that was saved with it. */
export async function readWorkbook(file: ArrayBuffer | ArrayBufferView): Promise<WorkbookSheet[]> {
  const bytes = toBytes(file);
  if (bytes.length > MAX_BYTES) throw refusal('LIMIT', '', 'The workbook is larger than the limit of 16 MB.');
  // Few programs read workbooks, so the others need not load the library.
  const { default: readSheets } = await import('read-excel-file/universal');
  const sheets = await readSheets(new Uint8Array(bytes).buffer).catch((cause) => {
    throw refusal('ENCODING', '', 'The file is not an .xlsx workbook, or is damaged. Save it as .xlsx or CSV.', cause);
  });
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, table: data.map((row) => row.map(cellText).join('\t')).join('\n') }))
    .filter(({ table }) => table.trim());
}
