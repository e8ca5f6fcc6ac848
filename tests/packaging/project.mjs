// An empty project outside the checkout, with the package installed as a user would.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

export const root = join(import.meta.dirname, '../..');

/** npm hands its own settings to scripts. A user's shell has none of them. */
const userEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name)));

export function run(cwd, [command, ...args], env = {}) {
  return execFileSync(command, args, { cwd, env: { ...userEnv, ...env }, encoding: 'utf8', stdio: 'pipe' });
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'slotmath-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `sources` are what to give `npm install`. */
export function projectWith(sources, env) {
  const project = scratch();
  cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...sources], env);
  return project;
}
