// The peak memory of the whole `slotmath` process on long runs.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exampleFile, rangeGame } from './designs.mjs';
import { header, inNewProcess, megabytes, row } from './measure.mjs';

const COMMAND = fileURLToPath(new URL('../pkg/cli/main.js', import.meta.url));
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS * 1024))';

const scratch = mkdtempSync(join(tmpdir(), 'slotmath-'));

/** Its 13 pools have just under the most cells that one call may give. */
const LARGEST_POOLS = 'the largest pools';
const largest = join(scratch, 'largest.json');
writeFileSync(largest, JSON.stringify(rangeGame({ size: 46_000 })));

/** @type {[flags: string, design: string][]} */
const RUNS = [
  ['-n 1e4', 'fixed-outcomes'],
  ['-n 1e7', 'fixed-outcomes'],
  ['-n 1e9 --no-boards', 'fixed-outcomes'],
  [`-n 1e6 --csv ${devNull}`, 'fixed-outcomes'],
  ['export stake DIR --books 1e6', 'fixed-outcomes'],
  ['solve --rtp 94%', 'reels-lines'],
  ['bridge', 'tumbling'],
  ['pools -o FILE', LARGEST_POOLS],
  ['-n 1e6 --pools FILE', LARGEST_POOLS],
];

header('Command', 'Design', 'Peak memory');
for (const [flags, design] of RUNS) {
  const args = flags.split(' ').map((arg) => (arg === 'DIR' || arg === 'FILE' ? join(scratch, arg) : arg));
  const file = design === LARGEST_POOLS ? largest : fileURLToPath(exampleFile(design));
  row(`\`slotmath ${flags}\``, design, megabytes(inNewProcess('--import', PRINT_PEAK, COMMAND, ...args, '-f', file)));
}
rmSync(scratch, { recursive: true });
