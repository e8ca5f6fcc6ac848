import { issueLines, number } from '../../format.js';
import { isWorkbook } from '../../input.workbook.js';
import {
  loadDesign,
  type ReelSetConfig,
  type ResolvedState,
  readStrips,
  readWorkbook,
  resolveStates,
  type StateRules,
  type Strips,
} from '../../node.js';
import { defineCommand } from '../command.js';
import { Failure, UsageFailure } from '../failure.js';
import { FILE_FLAG, JSON_FLAG, readDesign, readInput } from '../input.js';
import { refuseToOverwrite } from '../output.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { section } from '../table.js';
import { type Lines, note, printResult } from '../terminal.js';
import { state, word } from '../values.js';

/** The file's table: all of a text file, or one sheet of a workbook. */
async function readTable(path: string, sheet: string | undefined): Promise<string | Uint8Array> {
  const { bytes } = await readInput(path);
  if (!isWorkbook(bytes)) {
    if (sheet !== undefined) throw new UsageFailure(`--sheet needs an .xlsx workbook, and ${path} is not one.`);
    return bytes;
  }
  const sheets = await readWorkbook(bytes);
  if (sheets.length === 0) throw new Failure(`Every sheet of ${path} is empty.`);
  const [found, other] = sheets.filter(({ name }) => sheet === undefined || name === sheet);
  if (found && !other) return found.table;
  const names = sheets.map(({ name }) => JSON.stringify(name)).join(', ');
  throw new Failure(`Say with --sheet which sheet of ${path} holds the strips: ${names}.`);
}

function describe({ reels, header, rowPerReel, sources }: Strips, symbols: string[]): Lines {
  return section(
    'Symbols on each reel',
    ['Symbol', ...reels.map((_, reel) => `Reel ${reel + 1}`)],
    [
      ...symbols.map((id) => [id, ...reels.map((reel) => number(reel.filter((stop) => stop === id).length))]),
      ['Stops', ...reels.map((reel) => number(reel.length))],
      [rowPerReel ? 'From row' : 'From column', ...sources.map((source) => number(source + 1))],
      ...(header ? [['Headed', ...header]] : []),
    ],
  );
}

/** Strips that are given to a state would have no effect on a set that has its own, so a set must be named. */
function chosenSet(sets: StateRules['reelSets'], id: string | undefined, state: string): ReelSetConfig | undefined {
  const set = sets?.find((set) => set.id === id);
  if (set || (!sets && id === undefined)) return set;
  if (!sets) throw new Failure(`${state} has no reel sets. Leave --reel-set-id out.`);
  throw new Failure(
    `Say with --reel-set-id which reel set of ${state} gets the strips: ${sets.map((set) => set.id).join(', ')}.`,
  );
}

/** The state with a name. BASE and FREE always exist, and may be typed in any case. */
function chosenState(design: Uint8Array, typed = 'BASE'): [string, ResolvedState] {
  const { BASE, FREE, others } = resolveStates(design);
  const states = Object.entries({ BASE, FREE, ...others });
  const found =
    states.find(([name]) => name === typed) ??
    Object.entries({ BASE, FREE }).find(([name]) => name === typed.toUpperCase());
  if (found) return found;
  throw new Failure(`The design has no state "${typed}". Its states are: ${states.map(([name]) => name).join(', ')}.`);
}

export default defineCommand({
  summary: 'Read reel strips from a CSV or .xlsx file into a design',
  operands: ['STRIPS'],
  flags: {
    ...FILE_FLAG,
    state: { takes: state, help: 'whose strips they are: any state of the design (default: BASE)' },
    'reel-set-id': { takes: { ...word, name: 'ID' }, help: 'in a state with reel sets: whose strips they are' },
    header: { help: 'the first row is a header, where the file leaves that open' },
    'no-header': { help: 'the first row holds stops' },
    'row-per-reel': { help: 'each row is a reel, where the file leaves that open' },
    sheet: { takes: word, help: 'the name of the sheet, in a workbook that has several' },
    ...OUTPUT_FLAG,
    ...JSON_FLAG,
  },
  async run(flags, [table = '']) {
    const { file, header, 'no-header': noHeader, 'row-per-reel': rowPerReel, sheet, output, json } = flags;
    if (header && noHeader) throw new UsageFailure('Give --header or --no-header, not both.');
    refuseToOverwrite(output, table);
    const source = await readDesign(file);
    const design = loadDesign(source.bytes);
    const rules = design.gameRules as Partial<Record<string, StateRules | null>> | null | undefined;
    if (!rules) throw new Failure(`${source.path} has no gameRules, so no grid for the strips.`);
    const symbols = design.symbols.map(({ id }) => id);
    const [state, { owners }] = chosenState(source.bytes, flags.state);
    const field = <Key extends keyof StateRules>(key: Key) => rules[owners[key] ?? '']?.[key];
    const reels = field('grid')?.cols;
    const set = chosenSet(field('reelSets'), flags['reel-set-id'], state);
    const strips = readStrips(await readTable(table, sheet), {
      symbols,
      reels,
      rowPerReel,
      header: noHeader ? false : header,
    });
    printResult(strips, json, () => describe(strips, symbols));
    note(issueLines('warning', strips.warnings));
    const old = (set ?? rules[state])?.reels?.map(({ length }) => number(length)).join(', ');
    if (old) note(`They ${output ? 'replace' : 'would replace'} the ${state} strips of ${old} stops.`);
    if (design.outcomeTables?.BASE?.outcomes?.length) {
      note('The design has outcome tables, so their weights set its RTP. Remove outcomeTables for a reel game.');
    }
    if (set) set.reels = strips.reels;
    else rules[state] = { ...rules[state], reels: strips.reels };
    await saveDesign(output, source, design);
  },
});
