import { issueLines, number } from '../../format.js';
import { isWorkbook } from '../../input.workbook.js';
import {
  type Counts,
  type CountsOptions,
  DesignError,
  type MadeStrips,
  makeStrips,
  type ReelSetConfig,
  type ResolvedState,
  readCounts,
  readStrips,
  readWorkbook,
  resolveStates,
  type StateRules,
  type Strips,
  setCounts,
  validate,
} from '../../node.js';
import { defineCommand, firstGiven, type Values } from '../command.js';
import { Failure, UsageFailure } from '../failure.js';
import { FILE_FLAG, JSON_FLAG, readDesign, readInput } from '../input.js';
import { hasSpinTables, hasTables } from '../outcome-tables.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { loadUnfinished, OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { changeTables } from '../strip-changes.js';
import { stripsCsv } from '../strips-csv.js';
import { section } from '../table.js';
import { type Lines, note, printResult } from '../terminal.js';
import { byId, count, listOf, state, word } from '../values.js';

type Table = string | Uint8Array;

/** The file's table: all of a text file, or one sheet of a workbook. */
async function readTable(path: string, sheet: string | undefined): Promise<Table> {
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

function describe({ reels, header, rowPerReel, sources }: MadeStrips & Partial<Strips>, symbols: string[]): Lines {
  return section(
    'Symbols on each reel',
    ['Symbol', ...reels.map((_, reel) => `Reel ${reel + 1}`)],
    [
      ...symbols.map((id) => [id, ...reels.map((reel) => number(reel.filter((stop) => stop === id).length))]),
      ['Stops', ...reels.map((reel) => number(reel.length))],
      ...(sources ? [[rowPerReel ? 'From row' : 'From column', ...sources.map((source) => number(source + 1))]] : []),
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

const LAYOUT_FLAGS = {
  rows: { takes: count, help: "counts: the height of the window (default: the design's)" },
  stack: { takes: byId(count), help: 'counts: symbols that come in stacks, such as WILD=3' },
  apart: { takes: listOf({ ...word, name: 'ID' }), help: 'counts: symbols of which no window shows two' },
  seed: { takes: word, help: 'counts: chooses among the layouts (default: 0)' },
} as const;

const FLAGS = {
  ...FILE_FLAG,
  state: { takes: state, help: 'whose strips they are: any state of the design (default: BASE)' },
  'reel-set-id': { takes: { ...word, name: 'ID' }, help: 'in a state with reel sets: whose strips they are' },
  header: { help: 'the first row is a header, where the file leaves that open' },
  'no-header': { help: 'the first row holds stops' },
  'row-per-reel': { help: 'each row is a reel, where the file leaves that open' },
  sheet: { takes: word, help: 'the name of the sheet, in a workbook that has several' },
  counts: { help: 'the file holds the count of each symbol on each reel, and not stops' },
  ...LAYOUT_FLAGS,
  ...OUTPUT_FLAG,
  ...JSON_FLAG,
} as const;

type Flags = Values<typeof FLAGS>;

const ROWS_NEEDED = 'To lay out strips from counts, give the height of the window with --rows N';

function layOut({ counts }: Counts, { rows, stack, apart, seed }: Partial<Flags>, gridRows?: unknown): MadeStrips {
  const heights = [rows ?? gridRows].flat();
  if (!heights.every((height) => typeof height === 'number')) throw new UsageFailure(`${ROWS_NEEDED}.`);
  return makeStrips({ counts, rows: Math.max(...heights), stacks: stack && Object.fromEntries(stack), apart, seed });
}

/** Without a design, the strips themselves are the result. */
async function countsToCsv(table: Table, flags: Flags): Promise<void> {
  const forDesign = firstGiven(flags, { state, 'reel-set-id': word });
  if (forDesign) throw new UsageFailure(`${forDesign} needs a design, with -f.`);
  const counts = readCounts(table, { rowPerReel: flags['row-per-reel'] });
  const made = layOut(counts, flags);
  note(issueLines('warning', counts.warnings));
  if (flags.output === undefined || flags.json) printResult(made, flags.json, ({ reels }) => stripsCsv(reels));
  if (flags.output === undefined) return;
  // With -f forgotten, the file is likely the design that was to be edited.
  if (/\.json[c5]?$/i.test(flags.output))
    throw new UsageFailure(`Without -f the result is CSV, which does not belong in ${flags.output}.`);
  await writeOutput(flags.output, `${stripsCsv(made.reels).join('\n')}\n`);
  note(`Wrote ${flags.output}.`);
}

function resultOrRefusal<Result>(read: () => Result): Result | DesignError {
  try {
    return read();
  } catch (error) {
    if (error instanceof DesignError) return error;
    throw error;
  }
}

/** Strips repeat their symbols or have no numbers, and a reader of counts finds fault with most of their cells. */
function looksLikeCounts(asCounts: DesignError, asStrips: DesignError): boolean {
  const hasFewerFaults = asStrips.code === 'UNSUPPORTED' || asCounts.issues.length < asStrips.issues.length;
  return hasFewerFaults && asCounts.issues.every(({ code }) => code !== 'DUPLICATE_ID' && code !== 'MISSING');
}

const isOnlyCounts = (read: Counts | DesignError): read is Counts =>
  !(read instanceof DesignError) && read.warnings.every(({ code }) => code !== 'UNUSED');

/** What can be read as strips is, so that only a table that they refuse is taken for counts unasked. */
function stripsOrCounts(table: Table, options: CountsOptions, flags: Flags): Strips | Counts {
  const header = flags['no-header'] ? false : flags.header;
  const strips = resultOrRefusal(() => readStrips(table, { ...options, header }));
  if (!(strips instanceof DesignError)) return strips;
  const hasDesign = flags.file !== undefined;
  const counts = resultOrRefusal(() => readCounts(table, hasDesign ? options : { rowPerReel: options.rowPerReel }));
  if (!hasDesign && isOnlyCounts(counts)) throw new UsageFailure(`${ROWS_NEEDED}, or a design with -f.`);
  if (isOnlyCounts(counts) || (counts instanceof DesignError && looksLikeCounts(counts, strips))) {
    note('The table was read as the count of each symbol on each reel.');
    if (counts instanceof DesignError) throw counts;
    return counts;
  }
  if (strips.code === 'UNSUPPORTED') note('If the table holds counts, add --counts.');
  throw strips;
}

export default defineCommand({
  summary: 'Read reel strips from a CSV or .xlsx file into a design, or make them from a table of counts',
  operands: ['STRIPS'],
  flags: FLAGS,
  async run(flags, [path = '']) {
    const { file, header, 'no-header': noHeader, 'row-per-reel': rowPerReel, sheet, output, json } = flags;
    if (header && noHeader) throw new UsageFailure('Give --header or --no-header, not both.');
    const isLaidOut = firstGiven(flags, LAYOUT_FLAGS) !== undefined;
    const holdsCounts = flags.counts || isLaidOut;
    if (holdsCounts && (header || noHeader))
      throw new UsageFailure('A table of counts takes no --header or --no-header.');
    refuseToOverwrite(output, path);
    if (holdsCounts && file === undefined) return countsToCsv(await readTable(path, sheet), flags);
    const source = await readDesign(file);
    const design = loadUnfinished(source.bytes);
    const rules = design.gameRules as Partial<Record<string, StateRules | null>> | null | undefined;
    if (!rules) throw new Failure(`${source.path} has no gameRules, so no grid for the strips.`);
    const symbols = design.symbols.map(({ id }) => id);
    const [state, { owners }] = chosenState(source.bytes, flags.state);
    const field = <Key extends keyof StateRules>(key: Key) => rules[owners[key] ?? '']?.[key];
    const set = chosenSet(field('reelSets'), flags['reel-set-id'], state);
    const [table, options] = [await readTable(path, sheet), { symbols, reels: field('grid')?.cols, rowPerReel }];
    const read = holdsCounts ? readCounts(table, options) : stripsOrCounts(table, options, flags);
    const noteTables = () =>
      hasTables(design) &&
      note(
        `The design has outcome tables, so their weights set its RTP. Remove ${hasSpinTables(design) ? 'outcomeTables' : 'roundTables'} for a game of chance.`,
      );

    if ('counts' in read && !isLaidOut && validate(source.bytes).valid) {
      const draft = setCounts(source.bytes, { counts: read.counts, state, reelSetId: set?.id });
      printResult(draft, json, changeTables);
      note(issueLines('warning', read.warnings));
      if (symbols.some((id) => !Object.hasOwn(read.counts, id))) note('A symbol without counts keeps its stops.');
      noteTables();
      return saveDesign(output, source, draft.design);
    }
    const scatters = design.symbols.filter(({ type }) => type?.toUpperCase() === 'SCATTER').map(({ id }) => id);
    const layout = (counts: Counts) => (isLaidOut ? flags : { apart: scatters.filter((id) => id in counts.counts) });
    const strips = 'counts' in read ? layOut(read, layout(read), field('grid')?.rows) : read;
    printResult(strips, json, () => describe(strips, symbols));
    note(issueLines('warning', read.warnings));
    const old = (set ?? rules[state])?.reels?.map(({ length }) => number(length)).join(', ');
    if (old) note(`They ${output ? 'replace' : 'would replace'} the ${state} strips of ${old} stops.`);
    if ((set ?? rules[state])?.stopWeights)
      note(
        'warning: The stopWeights stay at their positions, and so now weigh other symbols. Check them, and the RTP.',
      );
    noteTables();
    if (set) set.reels = strips.reels;
    else rules[state] = { ...rules[state], reels: strips.reels };
    await saveDesign(output, source, design);
  },
});
