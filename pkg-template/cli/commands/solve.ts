import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { analyze, compareModes, type Design, loadDesign, solve, solveStrips } from '../../node.js';
import { defineCommand, firstGiven, type Values } from '../command.js';
import { Failure, UsageFailure } from '../failure.js';
import { sideBySide } from '../figures.js';
import { FILE_FLAG, type InputFile, JSON_FLAG, readDesign } from '../input.js';
import { modeTable } from '../modes.js';
import { hasTables } from '../outcome-tables.js';
import { refuseToOverwrite } from '../output.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import {
  describeSolution,
  prepareToSolve,
  RATE_FLAGS,
  TARGET_FLAGS,
  targetOptions,
  WEIGHT_FLAGS,
} from '../solution.js';
import { changeTables } from '../strip-changes.js';
import { STRIP_FLAGS, stripOptions, watchedSearch } from '../strip-search.js';
import { printResult } from '../terminal.js';
import { rate } from '../values.js';
import { warn } from '../warnings.js';

const FLAGS = {
  ...FILE_FLAG,
  rtp: { takes: rate, help: 'the actual RTP' },
  ...TARGET_FLAGS,
  ...STRIP_FLAGS,
  ...OUTPUT_FLAG,
  ...JSON_FLAG,
} as const;

const hasWeights = (design: Design) =>
  hasTables(design) || Object.values(design.gameRules ?? {}).some((rules) => rules?.reelSets?.length);

async function solveWeights(flags: Values<typeof FLAGS>, source: InputFile, design: Design): Promise<void> {
  const targets = { rtp: flags.rtp, ...(await targetOptions(flags)) };
  await prepareToSolve(source.bytes, flags);
  const solution = solve(source.bytes, targets);
  printResult(solution, flags.json, () => [
    describeSolution(solution, design),
    targets.allModes && modeTable(compareModes(solution.design, { pools: targets.pools })),
  ]);
  warn(solution.analysis.issues);
  await saveDesign(flags.output, source, solution.design);
}

/** A free name beside `output`, so that what misses its targets takes the place of nothing. */
function unmetName(output: string): string {
  const { dir, name, ext } = parse(output);
  for (let copy = 1; ; copy++) {
    const path = format({ dir, name: `${name}-unmet${copy > 1 ? `-${copy}` : ''}`, ext });
    if (!existsSync(path)) return path;
  }
}

async function solveStops(flags: Values<typeof FLAGS>, source: InputFile): Promise<void> {
  const { rtp, 'hit-rate': hitRate, 'trigger-rate': triggerRate, mode, output } = flags;
  const options = { rtp, hitRate, triggerRate, mode, ...stripOptions(source.bytes, flags) };
  const solution = await watchedSearch((watch) => solveStrips(source.bytes, { ...options, ...watch }));
  printResult(solution, flags.json, () => [
    sideBySide(
      'Figures',
      ['Before', solution.isMet ? 'After' : 'Best so far'],
      [analyze(source.bytes, { mode }), solution.analysis],
    ),
    changeTables(solution),
  ]);
  warn(solution.analysis.issues);
  await saveDesign(solution.isMet ? output : output && unmetName(output), source, solution.design);
  if (!solution.isMet) {
    throw new Failure(
      `The search was stopped, and the targets are NOT met. ${output ?? 'Nothing'} was ${output ? 'not ' : ''}written.`,
    );
  }
}

export default defineCommand({
  summary: 'Meet your targets with the nearest whole weights, or in a reel game by changing a few stops',
  operands: ['[DESIGN]'],
  flags: FLAGS,
  async run(flags, [operand]) {
    if (!firstGiven(flags, { rtp: true, ...RATE_FLAGS, ...WEIGHT_FLAGS })) {
      throw new UsageFailure('Give a target, such as --rtp 96%. See slotmath solve --help.');
    }
    const source = await readDesign(flags.file, operand);
    refuseToOverwrite(flags.output, flags.pools);
    const design = loadDesign(source.bytes);
    if (hasWeights(design) && !firstGiven(flags, STRIP_FLAGS)) return solveWeights(flags, source, design);
    const forWeights = firstGiven(flags, WEIGHT_FLAGS);
    if (forWeights && !hasTables(design)) {
      throw new Failure(
        `${forWeights} is for weights, and here the strips are solved. Leave it out, or give the game weights with slotmath bridge.`,
      );
    }
    return solveStops(flags, source);
  },
});
