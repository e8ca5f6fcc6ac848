// Reads a PAR sheet's workbook back, and has LibreOffice work out its formulas.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parHtml, parWorkbook } from 'slotmath/export';
import { near } from './near.mjs';

export const SHORT = { spins: 1000 };
export const example = (name) => JSON.parse(readFileSync(new URL(`../../examples/${name}.json`, import.meta.url)));
export const partsOf = async (design, options) =>
  unzipSync(new Uint8Array(await (await parWorkbook(design, { ...SHORT, ...options })).arrayBuffer()));
const isSheet = (path) => /^xl\/worksheets\/\w+\.xml$/.test(path);

/** Every cell that holds something, by sheet and address. */
export function cellsOf(parts) {
  const cells = new Map();
  for (const path of Object.keys(parts).filter(isSheet)) {
    for (const [, address, body] of strFromU8(parts[path]).matchAll(/<c r="(\w+)"[^>]*(?<!\/)>(.*?)<\/c>/g)) {
      const inside = (tag) => new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`).exec(body)?.[1];
      cells.set(`${/\d+/.exec(path)}:${address}`, {
        text: inside('t'),
        formula: inside('f'),
        value: Number(inside('v')),
        result: inside('v'),
      });
    }
  }
  return cells;
}

/** The address of the first cell with some text. */
export function addressOf(cells, label) {
  const found = [...cells].find(([, { text }]) => text === label);
  assert.ok(found, `no cell says ${label}`);
  return found[0];
}

export const addressBeside = (cells, label) => addressOf(cells, label).replace(':A', ':B');

/** The cell to the right of a label. */
export const beside = (cells, label) => cells.get(addressBeside(cells, label));

/** The address of a table's cell, by the text that starts its row or the row's place, and by the column's header. */
export function addressIn(cells, title, row, header) {
  const headers = [...cells].flatMap(([address, { text }]) => {
    const [, sheet, top] = (text === title && /(\d+):A(\d+)/.exec(address)) || [];
    if (!top) return [];
    // A note may stand between the title and the header.
    return [1, 2].flatMap((step) =>
      [...'ABCDEFGHIJKLMNOP'].map((column) => ({ sheet, column, top: Number(top) + step })),
    );
  });
  const found = headers.find(({ sheet, column, top }) => cells.get(`${sheet}:${column}${top}`)?.text === header);
  assert.ok(found, `${title} has no column ${header}`);
  const { sheet, column, top } = found;
  let line = top + 1 + (typeof row === 'number' ? row : 0);
  while (typeof row === 'string' && cells.get(`${sheet}:A${line}`).text !== row) line++;
  return `${sheet}:${column}${line}`;
}

/** A workbook with other values typed into some cells. `edits` are pairs of an address and a value. */
export function edited(parts, edits) {
  const changed = { ...parts };
  for (const [address, value] of edits) {
    const [sheet, place] = address.split(':');
    const path = `xl/worksheets/sheet${sheet}.xml`;
    const body = typeof value === 'number' ? `><v>${value}</v>` : ` t="inlineStr"><is><t>${value}</t></is>`;
    const [xml, cell] = [strFromU8(changed[path]), new RegExp(`(<c r="${place}" s="\\d+")(/>|.*?</c>)`)];
    assert.match(xml, cell);
    changed[path] = strToU8(xml.replace(cell, `$1${body}</c>`));
  }
  return changed;
}

/** The page as lines of text, with a bar between cells. */
export async function textOf(design, options) {
  const page = await (await parHtml(design, { ...SHORT, ...options })).text();
  const lines = page
    .replace(/\n/g, '')
    .replace(/<td class="bar">.*?<\/td>/g, '')
    .replace(/<\/t[dh]>(?=<t[dh])/g, '|')
    .replace(/<\/(tr|h2|h3|p)>/g, '\n');
  return lines.replace(/<[^>]*>/g, '');
}

export function assertRows(text, rows) {
  for (const row of rows) assert.ok(text.includes(row), `${row} is not in\n${text}`);
  assert.doesNotMatch(text, /NaN|undefined|Infinity|null/);
}

export const NEEDS_OFFICE = { skip: !!spawnSync('soffice', ['--version']).error && 'needs soffice' };

/** The cells of each workbook, after LibreOffice has opened it without the values of its formulas. */
export function recalculated(t, books) {
  const folder = mkdtempSync(join(tmpdir(), 'slotmath-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [index, parts] of books.entries()) {
    const withoutValues = Object.entries(parts).map(([path, bytes]) => {
      return [path, strToU8(strFromU8(bytes).replace(/<\/f><v>.*?<\/v>/g, '</f>'))];
    });
    writeFileSync(join(folder, `${index}.xlsx`), zipSync(Object.fromEntries(withoutValues)));
  }
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const conversion = ['--headless', '--convert-to', 'xlsx', '--outdir', 'out', ...readdirSync(folder)];
  spawnSync('soffice', [profile, ...conversion], { cwd: folder });
  return books.map((_, index) => cellsOf(unzipSync(readFileSync(join(folder, `out/${index}.xlsx`)))));
}

/** LibreOffice works out every formula of some workbooks to the value that is stored with it. */
export function assertStoredValues(t, books) {
  for (const [index, computed] of recalculated(t, books).entries()) {
    const formulas = [...cellsOf(books[index])].filter(([, { formula }]) => formula);
    assert.ok(formulas.length > 20);
    for (const [address, { value, result }] of formulas) {
      if (Number.isNaN(value)) assert.equal(computed.get(address).result.slice(0, 7), result.slice(0, 7), address);
      else near(computed.get(address).value, value, 1e-10 * Math.abs(value) + 1e-15);
    }
  }
}
