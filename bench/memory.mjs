// The peak memory of the whole `slotmath` process on long runs.
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';
import { FIXED_OUTCOMES_FILE } from './designs.mjs';
import { against, header, inNewProcess, megabytes, row } from './measure.mjs';

const COMMAND = fileURLToPath(new URL('../pkg/cli/main.js', import.meta.url));
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS * 1024))';

header('Command', 'Peak memory', 'Goal');
for (const flags of ['-n 1e4', '-n 1e7', '-n 1e9 --no-boards', `-n 1e7 --csv ${devNull}`]) {
  const peak = inNewProcess('--import', PRINT_PEAK, COMMAND, fileURLToPath(FIXED_OUTCOMES_FILE), ...flags.split(' '));
  row(`\`slotmath ${flags}\``, megabytes(peak), against('200 MB', peak < 200e6));
}
