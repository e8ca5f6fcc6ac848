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
  return found.map(({ groups }) => groups.text.replace(/\\\n\s*/g, '').replace(/\\(["'\\])/g, '$1')).filter(Boolean);
}

const TEMPLATES = new Set([
  ...literals('www/src', /\.tsx?$/, /\b(?:t|phrase)\(\s*(['"])(?<text>(?:\\.|(?!\1).)*)\1/g),
  ...literals('src', /\.rs$/, /\bmsg!\(\s*"(?<text>(?:\\.|[^"\\])*)"/gs),
]);

const CATALOGUES = 'www/src/i18n/zh-Hant';
const translations = readdirSync(new URL(CATALOGUES, ROOT)).flatMap((name) =>
  Object.entries(JSON.parse(read(`${CATALOGUES}/${name}`))),
);
const translated = translations.map(([text]) => text);

const placeholders = (text) => [...new Set(text.match(/\{\d+\}/g))].sort();

test('every text of the page and the engine is translated once, with its placeholders', () => {
  assert.ok(TEMPLATES.size > 500);
  const missing = [...TEMPLATES].filter((text) => !translated.includes(text));
  assert.deepEqual(missing, [], `add these to a file in ${CATALOGUES}`);
  const repeated = translated.filter((text, index) => translated.indexOf(text) !== index);
  assert.deepEqual(repeated, [], 'these are in two files');
  for (const [text, chinese] of translations) assert.deepEqual(placeholders(chinese), placeholders(text), text);
});

test('no translation is left over', () => {
  assert.deepEqual(
    translated.filter((text) => !TEMPLATES.has(text)),
    [],
  );
});

test("the language is the first of the browser's that we speak", async () => {
  const { languageFor } = await load('i18n/index.ts');
  assert.deepEqual([['fr', 'zh-HK', 'en'], ['en-US', 'zh-TW'], ['de'], []].map(languageFor), [
    'zh-Hant',
    'en',
    'en',
    'en',
  ]);
});
