import { createGame } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { describeRound } from '../round.js';
import { printResult } from '../terminal.js';

export default defineCommand({
  summary: 'Show a past round again from its token',
  operands: ['TOKEN', '[DESIGN]'],
  flags: { ...FILE_FLAG, ...POOLS_FLAG, ...WORKERS_FLAG, ...JSON_FLAG },
  async run(flags, [token = '', operand]) {
    const { bytes } = await readDesign(flags.file, operand);
    await prepare(bytes, flags);
    const game = createGame(bytes, { pools: await readPools(flags.pools) });
    printResult(game.replay(token), flags.json, describeRound);
  },
});
