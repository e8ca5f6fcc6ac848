// Runs the samples of the README and the manual, each page in a folder of its own.
//
// A block whose language is followed by a name is saved as that file, for the commands after it. `text output` holds
// lines that the last commands printed. A whole design that starts with `// RTP 75%` must pay that, to two decimals.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import jsonc from 'jsonc-parser';
import { analyze, validate } from 'slotmath';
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

const SAMPLE = /^ *```([^\n]*)\n(.*?)^ *```$/gms;

/** The set-up commands, which the packaging tests and CI run. */
const SET_UP = /^(npm (start|test|ci|install|pack)|git clone|cd|cargo|\.ci\/run)\b/;

function runShellLine(line, cwd) {
  const script = /^npm run (\S+)/.exec(line)?.[1];
  const args = /^(?:npx )?slotmath\b(.*)/.exec(line)?.[1];
  if (script) assert.ok(script in JSON.parse(read('package.json')).scripts, line);
  else if (args === undefined) assert.match(line, SET_UP);
  // The designer's server never ends, so only its flags are tried.
  else
    return execute(cwd, 'sh', '-c', `"$0" "$1" ${args.replace(/^ design/, 'design --help')}`, process.execPath, MAIN);
}

function checkJson(code) {
  const errors = [];
  const text = /^\s*"/.test(code) ? `{${code}}` : code;
  const value = jsonc.parse(text, errors, { allowTrailingComma: true });
  assert.deepEqual(errors, [], code);
  if (value.symbols && value.gameRules) assert.deepEqual(validate(text).errors, [], code);
  const promised = /^\/\/ RTP ([\d.]+)%/.exec(code)?.[1];
  if (promised) {
    assert.equal((100 * analyze(text).rtp.actual.total).toFixed(2), Number(promised).toFixed(2), code);
    assert.deepEqual(validate(text).warnings, [], code);
  }
}

function checkOutput(shown, printed) {
  const squeezed = (text) => text.replace(/ +/g, ' ').trim();
  for (const line of shown.split('\n').map(squeezed))
    assert.ok(squeezed(printed).includes(line), `"${line}" is not in ${printed}`);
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
    const commands = lines.map((line) => line.replace(/^(\w+=\S+ )+|(^|\s)#.*/g, '').trim()).filter(Boolean);
    return commands.map((line) => runShellLine(line, cwd)).join('\n');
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
    let printed = '';
    for (const [, label, code] of read(page).matchAll(SAMPLE)) {
      const [language, name] = label.split(' ');
      assert.ok(language in RUNNERS, `nothing runs a sample in "${language}"`);
      if (name === 'output') checkOutput(code, printed);
      else if (name) writeFileSync(join(cwd, name), code);
      else printed = RUNNERS[language](code, cwd, page) ?? printed;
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

test('the manual explains every code of an issue', () => {
  const codes = /type Code =([^;]+);/.exec(read('pkg/generated/types.d.ts'))[1].match(/\w+/g);
  assert.deepEqual(
    codes.filter((code) => !read('docs/issues.md').includes(`\`${code}\``)),
    [],
  );
});

test('every link leads to a file and a heading, and the README to every page', () => {
  const prose = (page) => read(page).replace(SAMPLE, '');
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const anchors = (page) => [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchor(heading));
  const broken = PAGES.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, heading]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(root, target)) || (heading && !anchors(target).includes(heading));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
  assert.deepEqual(
    pagesIn('docs/').filter((page) => !read('README.md').includes(`(${page})`)),
    [],
  );
});
