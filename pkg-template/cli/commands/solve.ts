import { loadDesign, solve } from '../../node.js';
import { defineCommand } from '../command.js';
import { UsageFailure } from '../failure.js';
import { FILE_FLAG, JSON_FLAG, readDesign } from '../input.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { describeSolution, TARGET_FLAGS, targetOptions } from '../solution.js';
import { printResult } from '../terminal.js';
import { rate } from '../values.js';
import { warn } from '../warnings.js';

export default defineCommand({
  summary: 'Find the whole weights, nearest to the current ones, that meet your targets',
  operands: ['[DESIGN]'],
  flags: { ...FILE_FLAG, rtp: { takes: rate, help: 'the actual RTP' }, ...TARGET_FLAGS, ...OUTPUT_FLAG, ...JSON_FLAG },
  async run(flags, [operand]) {
    const targets = { rtp: flags.rtp, ...(await targetOptions(flags)) };
    if (Object.values(targets).every((target) => target === undefined)) {
      throw new UsageFailure('Give a target, such as --rtp 96%. See slotmath solve --help.');
    }
    const source = await readDesign(flags.file, operand);
    const solution = solve(source.bytes, targets);
    printResult(solution, flags.json, () => describeSolution(solution, loadDesign(source.bytes)));
    warn(solution.analysis.issues);
    await saveDesign(flags.output, source, solution.design);
  },
});
