import { within } from '../../format.js';
import { type BonusBuy, priceFeature } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { facts } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { rate } from '../values.js';

function describe({ cost, rtp, averageWin, stdDev, estimated, stdErrors }: BonusBuy): Lines {
  return facts(`Bonus buy${estimated ? ' (estimate)' : ''}`, [
    ['Fair price', within(stdErrors.cost).times(cost)],
    ['RTP', within(stdErrors.rtp).percent(rtp)],
    ['Mean win', within(stdErrors.averageWin).times(averageWin)],
    ['Deviation', `${within(stdErrors.stdDev).times(stdDev)} the price`],
  ]);
}

export default defineCommand({
  summary: 'Find the fair price of buying the feature',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    rtp: { takes: rate, help: "the RTP of a bought feature (default: the game's own)" },
    ...POOLS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, rtp, pools, json }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    printResult(priceFeature(bytes, { rtp, pools: await readPools(pools) }), json, describe);
  },
});
