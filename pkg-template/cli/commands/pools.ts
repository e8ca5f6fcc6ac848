import { number, percent, STATES, times } from '../../format.js';
import { buildPools, type Pools } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, MODE_FLAG, readDesign } from '../input.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { prepareMode, WORKERS_FLAG, withOwnPools } from '../prepare.js';
import { section } from '../table.js';
import { type Lines, note, printResult } from '../terminal.js';
import { count, path, word } from '../values.js';

function describe(pools: Pools): Lines {
  const tables = STATES.map((state) =>
    section(
      pools.mode == null ? `${state} pools` : `Round pools of the mode ${pools.mode}`,
      ['Outcome', pools.mode == null ? 'Boards' : 'Rounds', 'Min pay', 'Avg pay', 'Max pay', 'Triggers'],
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
  return [
    tables,
    isEmpty && 'A game of chance has no outcomes, and so no pools. Nor has a mode without a table.',
    `Fingerprint ${pools.fingerprint}`,
  ];
}

export default defineCommand({
  summary: 'Build the pool of boards behind each outcome',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...MODE_FLAG,
    size: { takes: count, help: "boards per pool (default: the design's, else 1000)" },
    seed: { takes: word, help: "the pools' seed (default: the design's, else 0)" },
    output: { short: 'o', takes: path, help: 'save the pools, for --pools' },
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, mode, size, seed, output, workers, json }, [operand]) {
    const design = await readDesign(file, operand);
    refuseToOverwrite(output, design.path);
    const isOwn = size !== undefined || seed !== undefined;
    await prepareMode(isOwn ? withOwnPools(design.bytes, seed) : design.bytes, { mode, workers });
    const pools = buildPools(design.bytes, { mode, size, seed });
    if (output) {
      await writeOutput(output, `${JSON.stringify(pools)}\n`);
      note(`Wrote ${output}.`);
    }
    printResult(pools, json, describe);
  },
});
