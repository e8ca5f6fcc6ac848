// Timing work and printing the results.
import { execFileSync, spawnSync } from 'node:child_process';

/**
 * The time of the fastest of a few runs, which is the one least disturbed by the rest of the machine.
 * @param {() => unknown} work
 */
export function bestSeconds(work, runs = 3) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  });
  return Math.min(...times);
}

/**
 * Runs Node afresh, with empty caches and memory, and returns the JSON on its last line of output.
 * @param {...string} args
 */
export function inNewProcess(...args) {
  const printed = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });
  return JSON.parse(printed.trimEnd().split('\n').at(-1) ?? '');
}

/**
 * The same in at most 1 GB. Returns null if the process ran out of that, or of its time.
 * @param {number} seconds
 * @param {...string} args
 */
export function underMemoryCap(seconds, ...args) {
  // The limit on data counts writable memory, and not the address space that WebAssembly reserves.
  const command = ['-c', `ulimit -d ${Math.floor(1e9 / 1024)}; exec "$@"`, 'sh', process.execPath, ...args];
  const { status, stdout } = spawnSync('sh', command, { timeout: seconds * 1000, encoding: 'utf8' });
  return status === 0 ? JSON.parse(stdout) : null;
}

/** @param {number} value */
export const rounded = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 1e-6) return `${rounded(seconds * 1e9)} ns`;
  if (seconds < 1e-3) return `${rounded(seconds * 1e6)} µs`;
  return seconds < 1 ? `${rounded(seconds * 1e3)} ms` : `${rounded(seconds)} s`;
}

/** @param {number} bytes */
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;

/**
 * Prints a row of a Markdown table, ready for docs/performance.md.
 * @param {...string} cells
 */
export function row(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

/** @param {...string} titles */
export function header(...titles) {
  row(...titles);
  row(...titles.map(() => '---'));
}
