import { join, parse } from 'node:path';
import { number, oddsWithin, STATES, within } from '../../format.js';
import { describeRules, solveVariants, type Variants } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, readDesign } from '../input.js';
import { saveDesign } from '../save-design.js';
import { TARGET_FLAGS, targetOptions } from '../solution.js';
import { section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { listOf, path, rate } from '../values.js';
import { warnOfVersions } from '../warnings.js';

const label = (rtp: number) => String(Number((rtp * 100).toPrecision(12)));

function describe({ variants }: Variants): Lines {
  const header = ['', ...variants.map(({ rtp }) => `${label(rtp)}%`)];
  const analyses = variants.map(({ analysis }) => analysis);
  const reelSets = variants[0] ? describeRules(variants[0].design).reelSets : [];
  return [
    section('Variants', header, [
      ['Actual RTP', ...analyses.map(({ rtp, stdErrors }) => within(stdErrors.rtp).percent(rtp.actual?.total))],
      ['Hit rate', ...analyses.map(({ hitRate, stdErrors }) => within(stdErrors.hitRate).percent(hitRate))],
      [
        'Feature odds',
        ...analyses.map(({ triggerRate, stdErrors }) =>
          oddsWithin(triggerRate, stdErrors.triggerRate, 'triggerRate' in stdErrors),
        ),
      ],
      ['Deviation', ...analyses.map(({ stdDev, stdErrors }) => within(stdErrors.stdDev).times(stdDev))],
    ]),
    STATES.map((state) => {
      const weighted = [...(analyses[0]?.outcomes[state] ?? []), ...reelSets.filter((set) => set.state === state)];
      const rows = weighted.map(({ id }, index) => [
        id,
        ...variants.map(({ weights }) => number(weights[state][index])),
      ]);
      return section(`${state} weights`, header, rows);
    }),
  ];
}

export default defineCommand({
  summary: 'Solve for several RTPs at once, in versions that share their pools',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    rtp: { takes: listOf(rate), help: 'the RTPs (default: 92%,94%,96%)' },
    ...TARGET_FLAGS,
    output: { short: 'o', takes: { ...path, name: 'DIR' }, help: 'write NAME-92.json and so on into this folder' },
    ...JSON_FLAG,
  },
  async run(flags, [operand]) {
    const source = await readDesign(flags.file, operand);
    const result = solveVariants(source.bytes, { rtps: flags.rtp, ...(await targetOptions(flags)) });
    printResult(result, flags.json, describe);
    warnOfVersions(
      result.variants.map(({ rtp, analysis }) => ({ name: `At ${label(rtp)}%`, issues: analysis.issues })),
    );
    const { name, ext } = parse(source.path === '-' ? 'design' : source.path);
    for (const { rtp, design } of result.variants) {
      await saveDesign(flags.output && join(flags.output, `${name}-${label(rtp)}${ext || '.json'}`), source, design);
    }
  },
});
