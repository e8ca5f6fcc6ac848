import { number, percent, STATES, times } from '../../format.js';
import { buildPools, type Pools } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, readDesign } from '../input.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { section } from '../table.js';
import { type Lines, note, printResult } from '../terminal.js';
import { count, path, word } from '../values.js';

function describe(pools: Pools): Lines {
  const tables = STATES.map((state) =>
    section(
      `${state} pools`,
      ['Outcome', 'Boards', 'Min pay', 'Avg pay', 'Max pay', 'Triggers'],
      pools[state].map(({ outcomeId, boards, min, avg, max, triggerShare }) => [
        outcomeId,
        number(boards.length),
        times(min),
        times(avg),
        times(max),
        percent(triggerShare, 2),
      ]),
    ),
  );
  const isEmpty = STATES.every((state) => pools[state].length === 0);
  return [tables, isEmpty && 'A reel game has no outcomes, and so no pools.', `Fingerprint ${pools.fingerprint}`];
}

export default defineCommand({
  summary: 'Build the pool of boards behind each outcome',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    size: { takes: count, help: "boards per pool (default: the design's, else 1000)" },
    seed: { takes: word, help: "the pools' seed (default: the design's, else 0)" },
    output: { short: 'o', takes: path, help: 'save the pools, for --pools' },
    ...JSON_FLAG,
  },
  async run({ file, size, seed, output, json }, [operand]) {
    const design = await readDesign(file, operand);
    refuseToOverwrite(output, design.path);
    const pools = buildPools(design.bytes, { size, seed });
    if (output) {
      await writeOutput(output, `${JSON.stringify(pools)}\n`);
      note(`Wrote ${output}.`);
    }
    printResult(pools, json, describe);
  },
});
