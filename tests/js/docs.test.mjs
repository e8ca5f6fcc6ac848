// Runs the code samples of the README and the manual, each page in a folder of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import jsonc from 'jsonc-parser';
import { validate } from 'slotmath';
import { COMMANDS } from '../../pkg/cli/commands/index.js';
import { flagsOf, folderWith, MAIN } from '../cli/run.mjs';

const root = join(import.meta.dirname, '../..');
const read = (file) => readFileSync(join(root, file), 'utf8');
const pagesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => folder + name);
const PAGES = [...pagesIn(''), ...pagesIn('docs/')];
const execute = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The set-up commands, which the packaging tests and CI run. */
const SET_UP = /^(npm (start|test|ci|install|pack)|git clone|cd|cargo|\.ci\/run)\b/;

function runShellLine(line, cwd) {
  const script = /^npm run (\S+)/.exec(line)?.[1];
  const args = /^(?:npx )?slotmath\b(.*)/.exec(line)?.[1];
  if (script) assert.ok(script in JSON.parse(read('package.json')).scripts, line);
  else if (args === undefined) assert.match(line, SET_UP);
  // The designer's server never ends, so only its flags are tried.
  else execute(cwd, 'sh', '-c', `"$0" "$1" ${args.replace(/^ design/, 'design --help')}`, process.execPath, MAIN);
}

function checkJson(code) {
  const errors = [];
  const text = /^\s*"/.test(code) ? `{${code}}` : code;
  const value = jsonc.parse(text, errors, { allowTrailingComma: true });
  assert.deepEqual(errors, [], code);
  if (value.symbols && value.gameRules) assert.deepEqual(validate(text).errors, []);
}

const RUNNERS = {
  js(code, cwd) {
    writeFileSync(join(cwd, 'sample.mjs'), code);
    const printed = execute(cwd, process.execPath, 'sample.mjs').split('\n');
    for (const [, promised] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
      assert.ok(printed.includes(promised), `"${promised}" is not in ${printed.join('\n')}`);
    }
  },
  sh(code, cwd) {
    const lines = code.replaceAll('\\\n', '').split('\n');
    for (const line of lines.map((line) => line.replace(/^(\w+=\S+ )+|(^|\s)#.*/g, '').trim()))
      if (line) runShellLine(line, cwd);
  },
  json: checkJson,
  jsonc: checkJson,
  rust: (_code, _cwd, page) =>
    assert.ok(read('src/lib.rs').includes(`include_str!("../${page}")`), 'make it a doctest'),
  text() {},
  csv() {},
};

for (const page of PAGES) {
  test(`the samples of ${page}`, (t) => {
    const { cwd } = folderWith(t);
    cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(root, join(cwd, 'node_modules/slotmath'));
    for (const [, language, code] of read(page).matchAll(/^ *```([^\n]*)\n(.*?)^ *```$/gms)) {
      assert.ok(language in RUNNERS, `nothing runs a sample in "${language}"`);
      RUNNERS[language](code, cwd, page);
    }
  });
}

test('the manual names every function, command and flag', async () => {
  const manual = PAGES.map(read).join();
  const flags = [...COMMANDS.values()].flatMap(flagsOf);
  const names = [
    ...Object.keys(await import('slotmath')),
    ...[...COMMANDS.keys()].map((name) => `slotmath ${name}`),
    ...flags,
  ];
  assert.deepEqual(
    names.filter((name) => !manual.includes(name)),
    [],
  );
});
