import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from './load.mjs';

const ROOT = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');

/** The string literals that `pattern` finds, as its group `text`, in a folder's source files. */
function literals(folder, extension, pattern) {
  const files = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((file) => extension.test(file));
  const found = files.flatMap((file) => [...read(`${folder}/${file}`).matchAll(pattern)]);
  return found.map(({ groups }) => groups.text.replace(/\\\n\s*/g, '').replace(/\\(["'\\])/g, '$1'));
}

const CATALOGUES = {
  'zh-Hant.json': literals('www/src', /\.tsx?$/, /\b(?:t|phrase)\(\s*(['"])(?<text>(?:\\.|(?!\1).)*)\1/g),
  'zh-Hant.engine.json': literals('src', /\.rs$/, /\bmsg!\(\s*"(?<text>(?:\\.|[^"\\])*)"/gs),
};

const placeholders = (text) => [...new Set(text.match(/\{\d+\}/g))].sort();

for (const [name, templates] of Object.entries(CATALOGUES)) {
  test(`${name} translates every text, with its placeholders, and no other`, () => {
    const catalogue = JSON.parse(read(`www/src/i18n/${name}`));
    assert.ok(templates.length > 100);
    assert.deepEqual(
      [...new Set(templates.filter((text) => !(text in catalogue)))],
      [],
      `add these to www/src/i18n/${name}`,
    );
    assert.deepEqual(
      Object.keys(catalogue).filter((text) => !templates.includes(text)),
      [],
      'these are no longer used',
    );
    for (const [text, chinese] of Object.entries(catalogue))
      assert.deepEqual(placeholders(chinese), placeholders(text), text);
  });
}

test("the language is the first of the browser's that we speak", async () => {
  const { languageFor } = await load('i18n/index.ts');
  assert.deepEqual([['fr', 'zh-HK', 'en'], ['en-US', 'zh-TW'], ['de'], []].map(languageFor), [
    'zh-Hant',
    'en',
    'en',
    'en',
  ]);
});
