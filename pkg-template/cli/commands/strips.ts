import { issueLines, number } from '../../format.js';
import { loadDesign, readStrips, type Strips } from '../../node.js';
import { defineCommand } from '../command.js';
import { Failure, UsageFailure } from '../failure.js';
import { FILE_FLAG, JSON_FLAG, readDesign, readInput } from '../input.js';
import { refuseToOverwrite } from '../output.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { section } from '../table.js';
import { type Lines, note, printResult } from '../terminal.js';
import { state } from '../values.js';

function describe({ reels }: Strips, symbols: string[]): Lines {
  return section(
    'Symbols on each reel',
    ['Symbol', ...reels.map((_, reel) => `Reel ${reel + 1}`)],
    [
      ...symbols.map((id) => [id, ...reels.map((reel) => number(reel.filter((stop) => stop === id).length))]),
      ['Stops', ...reels.map((reel) => number(reel.length))],
    ],
  );
}

export default defineCommand({
  summary: 'Read reel strips from a CSV file, a column per reel, into a design',
  operands: ['STRIPS'],
  flags: {
    ...FILE_FLAG,
    state: { takes: state, help: 'whose strips they are: BASE (the default) or FREE' },
    header: { help: 'the first row is a header, where the file leaves that open' },
    'no-header': { help: 'the first row holds stops' },
    ...OUTPUT_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, state = 'BASE', header, 'no-header': noHeader, output, json }, [table = '']) {
    if (header && noHeader) throw new UsageFailure('Give --header or --no-header, not both.');
    refuseToOverwrite(output, table);
    const source = await readDesign(file);
    const design = loadDesign(source.bytes);
    const rules = design.gameRules;
    if (!rules) throw new Failure(`${source.path} has no gameRules, so no grid for the strips.`);
    const symbols = design.symbols.map(({ id }) => id);
    const reels = (rules[state]?.grid ?? rules.BASE.grid)?.cols;
    const strips = readStrips((await readInput(table)).bytes, { symbols, reels, header: noHeader ? false : header });
    printResult(strips, json, () => describe(strips, symbols));
    note(issueLines('warning', strips.warnings));
    rules[state] = { ...rules[state], reels: strips.reels };
    await saveDesign(output, source, design);
  },
});
