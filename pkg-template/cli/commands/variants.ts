import { join, parse } from 'node:path';
import { number, plural, STATES } from '../../format.js';
import { describeRules, solveVariants, type Variant, type Variants } from '../../node.js';
import { defineCommand } from '../command.js';
import { Failure } from '../failure.js';
import { sideBySide } from '../figures.js';
import { FILE_FLAG, JSON_FLAG, readDesign } from '../input.js';
import { isInterrupted } from '../main-thread.js';
import { hasTables, tableTitle } from '../outcome-tables.js';
import { saveDesign } from '../save-design.js';
import { prepareToSolve, TARGET_FLAGS, targetOptions } from '../solution.js';
import { changeTables } from '../strip-changes.js';
import { STRIP_FLAGS, stripOptions, watchedSearch } from '../strip-search.js';
import { section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { listOf, path, rate } from '../values.js';
import { warnOfVersions } from '../warnings.js';

const label = (rtp: number) => String(Number((rtp * 100).toPrecision(12)));

function weightTables(variants: Variant[], { design, analysis }: Variant, names: string[]): Lines {
  const reelSets = hasTables(design) ? [] : describeRules(design).reelSets;
  return STATES.map((state) => {
    const weighted = [...analysis.outcomes[state], ...reelSets.filter((set) => set.state === state)];
    const rows = weighted.map(({ id }, index) => [id, ...variants.map(({ weights }) => number(weights[state][index]))]);
    return section(tableTitle(design, analysis.mode, state, 'weights'), ['', ...names], rows);
  });
}

function stopTables({ rtp, changes, weightChanges }: Variant): Lines {
  const tables = changeTables({ changes: changes ?? [], weightChanges: weightChanges ?? [] });
  return [`At ${label(rtp)}%, beside the design that was given`, tables];
}

function describe({ variants }: Variants): Lines {
  const [[first], names] = [variants, variants.map(({ rtp }) => `${label(rtp)}%`)];
  return (
    first && [
      sideBySide(
        'Variants',
        names,
        variants.map(({ analysis }) => analysis),
      ),
      first.changes ? variants.map(stopTables) : weightTables(variants, first, names),
    ]
  );
}

export default defineCommand({
  summary: 'Solve for several RTPs at once, in versions that share their pools or differ in a few stops',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    rtp: { takes: listOf(rate), help: 'the RTPs (default: 92%,94%,96%, and where strips change, 88% too)' },
    ...TARGET_FLAGS,
    ...STRIP_FLAGS,
    output: { short: 'o', takes: { ...path, name: 'DIR' }, help: 'write NAME-92.json and so on into this folder' },
    ...JSON_FLAG,
  },
  async run(flags, [operand]) {
    const source = await readDesign(flags.file, operand);
    const options = { rtps: flags.rtp, ...(await targetOptions(flags)), ...stripOptions(source.bytes, flags) };
    // Any option of the strip solver chooses it over reel sets, and this one is its default.
    if (flags.strips) options.seed ??= '0';
    await prepareToSolve(source.bytes, flags);
    const result = await watchedSearch((watch) => solveVariants(source.bytes, { ...options, ...watch }));
    const wasStopped = isInterrupted();
    printResult(result, flags.json, describe);
    warnOfVersions(
      result.variants.map(({ rtp, analysis }) => ({ name: `At ${label(rtp)}%`, issues: analysis.issues })),
    );
    const { name, ext } = parse(source.path === '-' ? 'design' : source.path);
    for (const { rtp, design } of result.variants) {
      await saveDesign(flags.output && join(flags.output, `${name}-${label(rtp)}${ext || '.json'}`), source, design);
    }
    if (wasStopped)
      throw new Failure(
        `The search was stopped with ${plural(result.variants.length, 'variant')} finished. Any other is left out.`,
      );
  },
});
