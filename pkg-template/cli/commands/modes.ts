import { compareModes } from '../../node.js';
import { defineCommand } from '../command.js';
import { Failure } from '../failure.js';
import { FILE_FLAG, JSON_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { modeTable } from '../modes.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { printResult } from '../terminal.js';
import { rate } from '../values.js';
import { warn } from '../warnings.js';

export default defineCommand({
  summary: 'Set all bet modes side by side, and warn where their RTPs differ',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...POOLS_FLAG,
    precision: { takes: rate, help: "go on until each RTP's standard error is this" },
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, pools, precision, workers, json }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    await prepare(bytes, { pools, workers });
    const comparison = compareModes(bytes, { precision, pools: await readPools(pools) });
    printResult(comparison, json, modeTable);
    warn(comparison.issues);
    const unknown = comparison.modes.find(({ rtp }) => rtp === null);
    if (unknown) throw new Failure(`The mode "${unknown.id}" has no actual RTP, for the reason above.`);
  },
});
