import { createGame } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { describeRound, STAKE_FLAGS } from '../round.js';
import { printResult } from '../terminal.js';
import { count, listOf, place, word } from '../values.js';

const id = { ...word, name: 'ID' };

export default defineCommand({
  summary: 'Play one round as a server would, and print it with its replay token',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...STAKE_FLAGS,
    seed: { takes: word, help: 'makes the round repeatable (default: the secure generator)' },
    index: { takes: place, help: "which of the seed's rounds, from 0 (default: 0)" },
    stops: { takes: listOf(place), help: "force the paid spin's stops: the top of each window, from 0" },
    'reel-set-id': { takes: id, help: "force the paid spin's reel set" },
    heights: { takes: listOf(count), help: 'force the height of each reel in the paid spin' },
    'outcome-id': { takes: id, help: "force the paid spin's outcome" },
    ...POOLS_FLAG,
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run(flags, [operand]) {
    const {
      mode,
      feature,
      bet,
      seed,
      index,
      stops,
      heights,
      'reel-set-id': reelSetId,
      'outcome-id': outcomeId,
    } = flags;
    const { bytes } = await readDesign(flags.file, operand);
    await prepare(bytes, { pools: flags.pools, workers: flags.workers });
    const game = createGame(bytes, { pools: await readPools(flags.pools) });
    const round = game.playRound({ mode, feature, bet, seed, index, stops, reelSetId, heights, outcomeId });
    printResult(round, flags.json, describeRound);
  },
});
