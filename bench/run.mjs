// Runs every benchmark, or those named: `npm run bench -- speed size`.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';

/** Each prints the table that docs/performance.md has under this heading. */
const HEADINGS = new Map([
  ['speed', 'Times'],
  ['workers', 'Workers'],
  ['memory', 'Memory'],
  ['scaling', 'Larger games'],
  ['rules', 'At the limits of the rules'],
  ['limits', 'The worst inputs'],
  ['size', 'Size'],
  ['browser', 'The designer'],
]);
const BENCHMARKS = [...HEADINGS.keys()];

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : BENCHMARKS) {
  console.log(`\n## ${HEADINGS.get(name)}\n`);
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, `${name}.mjs`)], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
