// Reads a PAR sheet's workbook back, and has LibreOffice work out its formulas.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parHtml, parWorkbook } from 'slotmath/export';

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
      });
    }
  }
  return cells;
}

/** The cell to the right of a label on the first sheet. */
export function beside(cells, label) {
  const [address] = [...cells].find(([, { text }]) => text === label);
  return cells.get(address.replace(':A', ':B'));
}

/** The page as lines of text, with a bar between cells. */
export async function textOf(design, options) {
  const page = await (await parHtml(design, { ...SHORT, ...options })).text();
  const lines = page
    .replace(/\n/g, '')
    .replace(/<\/t[dh]>(?=<t[dh])/g, '|')
    .replace(/<\/(tr|h2|p)>/g, '\n');
  return lines.replace(/<[^>]*>/g, '');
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
