// Runs every test suite, or those named: `npm test -- js cli`.
import './build.mjs';
import { availableParallelism } from 'node:os';
import { installWasmTarget, UNOPTIMISED, WASM_TARGET } from './setup.mjs';
import { fail, run } from './shell.mjs';
import { filesIn } from './step.mjs';

/** @param {string} folder */
function nodeTests(folder) {
  const files = filesIn(`tests/${folder}`).filter((file) => file.endsWith('.test.mjs'));
  // Node would leave one core idle, which is half of a small machine.
  run(process.execPath, '--test', `--test-concurrency=${availableParallelism()}`, '--test-reporter=spec', ...files);
}

/** @type {Record<string, (name: string) => void>} */
const SUITES = {
  rust: () => run('cargo', 'test'),
  wasm: () => {
    installWasmTarget();
    run('cargo', 'test', '--lib', '--test', 'wasm', '--target', WASM_TARGET, ...UNOPTIMISED);
  },
  js: nodeTests,
  cli: nodeTests,
  www: nodeTests,
  browser: nodeTests,
  packaging: nodeTests,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(SUITES)) {
  const suite = SUITES[name] ?? fail(`There is no suite "${name}". Choose from: ${Object.keys(SUITES).join(', ')}.`);
  suite(name);
}
