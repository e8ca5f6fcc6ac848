// Runs the built command in a scratch folder.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const MAIN = join(import.meta.dirname, '../../pkg/cli/main.js');

/** A folder holding `files`, each text, bytes or an object to save as JSON. It goes when the test ends. */
export function folderWith(t, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'slotmath-'));
  t.after(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    writeFileSync(join(cwd, name), contents.constructor === Object ? JSON.stringify(contents, null, 2) : contents);
  }
  const argsOf = (line) => [MAIN, ...line.split(' ').filter(Boolean)];
  const run = (line, options) => spawnSync(process.execPath, argsOf(line), { cwd, encoding: 'utf8', ...options });
  const ok = (line, options) => {
    const { status, stdout, stderr } = run(line, options);
    assert.equal(status, 0, `slotmath ${line}: ${stderr}`);
    return stdout;
  };
  return {
    cwd,
    run,
    ok,
    json: (line) => JSON.parse(ok(`${line} --json`)),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    list: () => readdirSync(cwd).sort(),
    start(line) {
      const child = spawn(process.execPath, argsOf(line), { cwd });
      t.after(() => child.kill());
      return child;
    },
  };
}

/** The short and long flags that a command's help lists. */
export const flagsOf = (command) =>
  command
    .flagHelp()
    .join('\n')
    .match(/(?<=^ +(-\w, )?)--?\w[\w-]*/gm);
