import { within } from '../../format.js';
import { type BonusBuy, priceFeature } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, MODE_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { facts } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { rate } from '../values.js';

function describe({ cost, rtp, averageWin, stdDev, estimated, stdErrors }: BonusBuy, mode: string | undefined): Lines {
  return facts(`${mode ? `Mode ${mode}` : 'Bonus buy'}${estimated ? ' (estimate)' : ''}`, [
    ['Fair price', within(stdErrors.cost).times(cost)],
    ['RTP', within(stdErrors.rtp).percent(rtp)],
    ['Mean win', within(stdErrors.averageWin).times(averageWin)],
    ['Deviation', `${within(stdErrors.stdDev).times(stdDev)} the price`],
  ]);
}

export default defineCommand({
  summary: 'Find the fair price of buying the feature, or of a bet mode',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    mode: { ...MODE_FLAG.mode, help: 'the bet mode to price (default: a paid spin, given that it triggers)' },
    rtp: { takes: rate, help: "the RTP that it is to have (default: the game's own)" },
    ...POOLS_FLAG,
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, mode, rtp, pools, workers, json }, [operand]) {
    const { bytes } = await readDesign(file, operand);
    // The RTP to match is by default that of the mode base.
    for (const id of new Set(['base', mode ?? 'base'])) await prepare(bytes, { mode: id, pools, workers });
    printResult(priceFeature(bytes, { mode, rtp, pools: await readPools(pools) }), json, (buy) => describe(buy, mode));
  },
});
