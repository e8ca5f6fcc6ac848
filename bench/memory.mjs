// The peak memory of the whole `slotmath` process on long runs.
import { mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exampleFile } from './designs.mjs';
import { header, inNewProcess, megabytes, row } from './measure.mjs';

const COMMAND = fileURLToPath(new URL('../pkg/cli/main.js', import.meta.url));
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS * 1024))';

const scratch = mkdtempSync(join(tmpdir(), 'slotmath-'));

/** @type {[flags: string, example: string][]} */
const RUNS = [
  ['-n 1e4', 'fixed-outcomes'],
  ['-n 1e7', 'fixed-outcomes'],
  ['-n 1e9 --no-boards', 'fixed-outcomes'],
  [`-n 1e6 --csv ${devNull}`, 'fixed-outcomes'],
  ['export stake DIR --books 1e6', 'fixed-outcomes'],
  ['solve --rtp 94%', 'reels-lines'],
  ['bridge', 'tumbling'],
];

header('Command', 'Example', 'Peak memory');
for (const [flags, example] of RUNS) {
  const args = flags.split(' ').map((arg) => (arg === 'DIR' ? join(scratch, 'books') : arg));
  const peak = inNewProcess('--import', PRINT_PEAK, COMMAND, ...args, '-f', fileURLToPath(exampleFile(example)));
  row(`\`slotmath ${flags}\``, example, megabytes(peak));
}
rmSync(scratch, { recursive: true });
