// Build steps that run only when their inputs have changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMPS = 'node_modules/.cache/slotmath';
const INPUTS_OF_EVERY_STEP = ['scripts', 'package-lock.json'];

/**
 * @param {string} path a file or a folder
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string[]} inputs files and folders
 * @property {string} output a file that the step writes
 * @property {string} [setting] anything else that the output depends on
 */

/**
 * @param {Step} step
 * @param {() => void | Promise<void>} work
 */
export async function step({ name, inputs, output, setting = '' }, work) {
  const hash = createHash('sha256').update(setting);
  for (const file of [...INPUTS_OF_EVERY_STEP, ...inputs].flatMap(filesIn)) {
    hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const stamp = join(STAMPS, name);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(`slotmath: building the ${name}`);
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
}
