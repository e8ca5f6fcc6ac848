import { toOutcomeGame } from '../../node.js';
import { defineCommand } from '../command.js';
import { comparisonTables } from '../comparison.js';
import { FILE_FLAG, JSON_FLAG, readDesign } from '../input.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { describeSolution } from '../solution.js';
import { printResult, withProgress } from '../terminal.js';
import { count, oneOf } from '../values.js';
import { warn } from '../warnings.js';

export default defineCommand({
  summary: 'Turn a game of chance into a weighted one, and compare the two',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    count: { takes: count, help: 'the most winning ranges in a table' },
    unit: { takes: oneOf('SPIN', 'ROUND'), help: 'what a pool holds (default: spins, where the game allows it)' },
    algorithm: { takes: oneOf('1', '2'), help: "of the pools of spins (default: the design's)" },
    ...WORKERS_FLAG,
    ...OUTPUT_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, count, unit, algorithm, workers, output, json }, [operand]) {
    const source = await readDesign(file, operand);
    const bridge = { count, unit, algorithm: algorithm && Number(algorithm) };
    await prepare(source.bytes, { bridge, workers });
    const solution = await withProgress('Weighting', async () => toOutcomeGame(source.bytes, bridge));
    printResult(solution, json, () => [describeSolution(solution), comparisonTables(solution.comparison ?? [])]);
    warn(solution.analysis.issues);
    await saveDesign(output, source, solution.design);
  },
});
