// What the commands that solve for weights share: the targets, and the report of the new weights.

import { number, odds, STATES, within } from '../format.js';
import type { Design, Solution } from '../node.js';
import type { Values } from './command.js';
import { keyFigures, rtpTable } from './figures.js';
import { MODE_FLAG, POOLS_FLAG, readPools } from './input.js';
import { hasTables, listedOutcomes, tableTitle } from './outcome-tables.js';
import { prepare, prepareMode, WORKERS_FLAG } from './prepare.js';
import { reelSetTables } from './reel-sets.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';
import { byId, count, listOf, multiple, rate, word } from './values.js';

/** The targets besides the RTP that strips can meet too. */
export const RATE_FLAGS = {
  'hit-rate': { takes: rate, help: 'the share of paid spins that pay' },
  'trigger-rate': { takes: rate, help: 'the feature odds, such as 1/150' },
} as const;

/** What only weights can be solved with. */
export const WEIGHT_FLAGS = {
  'std-dev': { takes: multiple, help: "the deviation of a round's win" },
  'feature-value': { takes: multiple, help: 'the mean win of a feature' },
  odds: { takes: byId(rate), help: 'the odds of single outcomes, such as CAP=1/2000000' },
  'all-modes': { help: "bring every mode's round table to the same RTP" },
  locked: { takes: listOf({ ...word, name: 'ID' }), help: 'outcomes or reel sets that keep their odds' },
  'total-weight': { takes: count, help: 'the sum of the weights (default: the least power of ten that will do)' },
  ...POOLS_FLAG,
} as const;

/** Every target but the RTP. */
export const TARGET_FLAGS = { ...MODE_FLAG, ...RATE_FLAGS, ...WEIGHT_FLAGS, ...WORKERS_FLAG } as const;

export const prepareToSolve = (design: Uint8Array, flags: Values<typeof TARGET_FLAGS>) =>
  flags['all-modes'] ? prepare(design, { ...flags, mode: undefined }) : prepareMode(design, flags);

export async function targetOptions(flags: Values<typeof TARGET_FLAGS>) {
  return {
    hitRate: flags['hit-rate'],
    triggerRate: flags['trigger-rate'],
    stdDev: flags['std-dev'],
    featureValue: flags['feature-value'],
    outcomeOdds: flags.odds?.map(([id, probability]) => ({ id, probability })),
    mode: flags.mode,
    allModes: flags['all-modes'],
    locked: flags.locked,
    totalWeight: flags['total-weight'],
    pools: await readPools(flags.pools),
  };
}

/** The solved figures and weights, beside the weights of `original` where it has any. */
export function describeSolution({ design, analysis, weights }: Solution, original?: Design): Lines {
  const tables = STATES.map((state) => {
    const before = original && listedOutcomes(original, analysis.mode, state);
    return section(
      tableTitle(design, analysis.mode, state, 'weights'),
      ['Outcome', ...(before ? ['Before'] : []), 'Weight', 'Odds', 'RTP'],
      analysis.outcomes[state].map((row, index) => [
        row.id,
        ...(before ? [number(before[index]?.weight)] : []),
        number(weights[state][index]),
        odds(row.probability),
        within(state === 'FREE' ? analysis.stdErrors.outcomes : 0).percent(row.contribution),
      ]),
    );
  });
  return [rtpTable(analysis), keyFigures(analysis), tables, !hasTables(design) && reelSetTables(design, weights)];
}
