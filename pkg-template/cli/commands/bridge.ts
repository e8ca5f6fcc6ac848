import { toOutcomeGame } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, readDesign } from '../input.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { describeSolution } from '../solution.js';
import { printResult } from '../terminal.js';
import { count } from '../values.js';
import { warn } from '../warnings.js';

export default defineCommand({
  summary: 'Turn a reel game into an outcome-table game with the same RTP, hit rate and trigger rate',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    count: { takes: count, help: 'the most winning ranges in a table' },
    ...OUTPUT_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, count, output, json }, [operand]) {
    const source = await readDesign(file, operand);
    const solution = toOutcomeGame(source.bytes, { count });
    printResult(solution, json, describeSolution);
    warn(solution.analysis.issues);
    await saveDesign(output, source, solution.design);
  },
});
