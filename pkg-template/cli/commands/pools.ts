import { number, percent, STATES, times } from '../../format.js';
import { buildPools, type Pools } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, MODE_FLAG, readDesign } from '../input.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { prepareMode, WORKERS_FLAG, withOwnPools } from '../prepare.js';
import { section } from '../table.js';
import { type Lines, note, print } from '../terminal.js';
import { count, path, word } from '../values.js';

const BOARDS_PER_PRINT = 1000;

/** Prints a few boards at a time, since indented JSON takes more memory than the pools themselves. */
function printJson(pools: Pools): void {
  const lists = STATES.flatMap((state) => pools[state].map(({ boards }) => boards));
  const outline = JSON.stringify(pools, (key, value) => (key === 'boards' ? [] : value), 2);
  for (const line of outline.split('\n')) {
    const boards = line.endsWith('"boards": []') ? lists.shift() : undefined;
    print(boards?.length ? line.slice(0, -1) : line);
    if (!boards?.length) continue;
    const indent = line.slice(0, line.indexOf('"'));
    for (let from = 0; from < boards.length; from += BOARDS_PER_PRINT) {
      const to = from + BOARDS_PER_PRINT;
      const items = JSON.stringify(boards.slice(from, to), null, 2).slice('[\n'.length, -'\n]'.length);
      print(`${items}${to < boards.length ? ',' : ''}`.split('\n').map((item) => indent + item));
    }
    print(`${indent}]`);
  }
}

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
    if (json) printJson(pools);
    else print(describe(pools));
  },
});
