// Running tools from the project's scripts.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

process.chdir(join(import.meta.dirname, '..'));

/**
 * Ends the script with a message.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
function spawnOrFail(command, args, options) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { error, status, stdout } = spawnSync(command, args, { shell, ...options });
  if (error) {
    const hint = /^(cargo|rust)/.test(command) ? ' Install Rust from https://rustup.rs.' : '';
    fail(`Could not run ${command}: ${error.message}.${hint}`);
  }
  if (status !== 0) fail(`Failed: ${command} ${args.join(' ')}`);
  return stdout;
}

/**
 * Runs a command. Its output goes to stderr, since `npm pack` owns stdout.
 * @param {string} command
 * @param {...string} args
 */
export function run(command, ...args) {
  spawnOrFail(command, args, { stdio: ['inherit', 2, 2] });
}

/**
 * Runs a command and returns what it prints.
 * @param {string} command
 * @param {...string} args
 */
export function output(command, ...args) {
  return String(spawnOrFail(command, args, { stdio: ['ignore', 'pipe', 2], maxBuffer: 1 << 28 })).trim();
}

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/**
 * Runs the command of an installed npm package.
 * @param {string} name the package
 * @param {...string} args
 */
export function runTool(name, ...args) {
  const folder = join('node_modules', name);
  const [script] = Object.values(readJson(join(folder, 'package.json')).bin);
  run(process.execPath, join(folder, script), ...args);
}
