// The peak memory of the whole `slotmath` process on long runs.
import { mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FIXED_OUTCOMES_FILE } from './designs.mjs';
import { against, header, inNewProcess, megabytes, row } from './measure.mjs';

const COMMAND = fileURLToPath(new URL('../pkg/cli/main.js', import.meta.url));
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS * 1024))';

const scratch = mkdtempSync(join(tmpdir(), 'slotmath-'));

/** @type {[flags: string, goal: number][]} */
const RUNS = [
  ['-n 1e4', 200e6],
  ['-n 1e7', 200e6],
  ['-n 1e9 --no-boards', 200e6],
  [`-n 1e7 --csv ${devNull}`, 200e6],
  ['export stake DIR --books 1e6', 300e6],
];

header('Command', 'Peak memory', 'Goal');
for (const [flags, goal] of RUNS) {
  const args = flags.split(' ').map((arg) => (arg === 'DIR' ? join(scratch, 'books') : arg));
  const peak = inNewProcess('--import', PRINT_PEAK, COMMAND, ...args, '-f', fileURLToPath(FIXED_OUTCOMES_FILE));
  row(`\`slotmath ${flags}\``, megabytes(peak), against(megabytes(goal), peak < goal));
}
rmSync(scratch, { recursive: true });
