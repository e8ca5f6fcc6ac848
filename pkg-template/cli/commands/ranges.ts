import { number, odds, STATES, span } from '../../format.js';
import { type Suggestion, suggestRanges } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, readDesign } from '../input.js';
import { byChance, prepare, WORKERS_FLAG } from '../prepare.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { section } from '../table.js';
import { type Lines, printResult } from '../terminal.js';
import { count } from '../values.js';

function describe({ outcomes }: Suggestion): Lines {
  return STATES.map((state) =>
    section(
      `${state} outcomes`,
      ['Outcome', 'Type', 'Range', 'Weight', 'By chance'],
      outcomes[state].map((row) => [
        row.id,
        row.type,
        span(row.min, row.max),
        number(row.weight),
        odds(row.probability),
      ]),
      'llr',
    ),
  );
}

export default defineCommand({
  summary: 'Suggest outcome tables whose ranges tile the pays that occur',
  operands: ['[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    count: { takes: count, help: 'the most winning ranges in a table (default: 8)' },
    ...OUTPUT_FLAG,
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run({ file, count, output, workers, json }, [operand]) {
    const source = await readDesign(file, operand);
    const chance = byChance(source.bytes);
    if (chance && !chance.needsRounds) await prepare(chance.design, { bridge: {}, workers });
    const suggestion = suggestRanges(source.bytes, { count });
    printResult(suggestion, json, describe);
    await saveDesign(output, source, suggestion.design);
  },
});
