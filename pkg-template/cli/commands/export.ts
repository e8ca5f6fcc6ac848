import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { number, percent, times } from '../../format.js';
import { analyze, type Design, loadDesign, type StakeMode, type StakeSummary } from '../../node.js';
import { type Command, defineCommand } from '../command.js';
import { Failure, UsageFailure } from '../failure.js';
import { writeFolder } from '../folder.js';
import {
  FILE_FLAG,
  JSON_FLAG,
  MODE_FLAG,
  POOLS_FLAG,
  readDesign,
  readInput,
  readListedPools,
  readPools,
} from '../input.js';
import { hasRoundTable, hasSpinTables, listedModeIds } from '../outcome-tables.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { byChance, prepare, WORKERS_FLAG } from '../prepare.js';
import { refine } from '../refine.js';
import { section } from '../table.js';
import { type Lines, note, print, printResult, withProgress } from '../terminal.js';
import { count, listOf, path, rate, word } from '../values.js';
import { warn } from '../warnings.js';
import vectors from './vectors.js';

const par = defineCommand({
  summary: 'Write the PAR sheet, as a workbook (.xlsx) or a printable page (.html)',
  operands: ['FILE', '[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    ...MODE_FLAG,
    spins: { short: 'n', takes: count, help: 'rounds to simulate beside the exact figures (default: 1000000)' },
    seed: { takes: word, help: "the simulation's seed (default: 0)" },
    precision: { takes: rate, help: 'refine an estimated RTP until its standard error is this' },
    variants: { takes: listOf(path), help: 'other versions of the game to compare, as from `slotmath variants -o`' },
    ...POOLS_FLAG,
    ...WORKERS_FLAG,
  },
  async run(flags, [output = '', operand]) {
    const { parHtml, parWorkbook } = await import('../../export/index.js');
    const write = { '.xlsx': parWorkbook, '.html': parHtml, '.htm': parHtml }[extname(output).toLowerCase()];
    if (!write) throw new UsageFailure(`Name a file that ends in .xlsx or .html, not "${output}".`);
    const design = await readDesign(flags.file, operand);
    refuseToOverwrite(output, design.path, flags.pools, ...(flags.variants ?? []));
    const variants = await Promise.all((flags.variants ?? []).map(async (file) => (await readInput(file)).bytes));
    const { mode, spins, seed, precision, workers } = flags;
    const pools = await readListedPools(flags.pools);
    await prepare(design.bytes, { pools, workers });
    const analysis =
      precision === undefined ? undefined : await refine(design.bytes, { mode, pools, precision, workers });
    const options = { mode, spins, seed, pools, analysis, variants };
    const sheet = await withProgress('Simulating', (advance) =>
      write(design.bytes, { ...options, onProgress: ({ done, total }) => advance(done / total) }),
    );
    await writeOutput(output, new Uint8Array(await sheet.arrayBuffer()));
    warn((analysis ?? analyze(design.bytes, { mode, pools })).issues);
    note(`Wrote ${output}.`);
  },
});

function describe({ modes, fingerprint, engineVersion }: StakeSummary): Lines {
  const rows = modes.map(({ name, cost, books, rtp, hitRate, stdDev, maxWin }) => [
    ...[name, times(cost), number(books), percent(rtp)],
    ...[percent(hitRate), number(stdDev), times(maxWin)],
  ]);
  return [
    section('Lookup tables', ['Mode', 'Cost', 'Books', 'RTP', 'Round hit rate', 'Deviation', 'Largest win'], rows),
    `Fingerprint ${fingerprint}, slotmath ${engineVersion}`,
  ];
}

/** Many a folder has an index.json of another kind. */
function refuseForeignIndex(path: string): void {
  if (existsSync(path) && !readFileSync(path, 'utf8').includes('"modes"')) {
    throw new Failure(`${path} is not a Stake Engine index, and would be overwritten. Choose another folder.`);
  }
}

/** Other ids are refused by the export, and as parts of a file name could lead out of the folder. */
const isPlainId = (id: unknown): id is string => typeof id === 'string' && /^[\w-]+$/.test(id);

/** The modes that an earlier export of ours has stamped into a folder. */
function stampedModes(path: string): unknown[] {
  try {
    return JSON.parse(readFileSync(path, 'utf8')).modes.map(({ name }: StakeMode) => name);
  } catch {
    return [];
  }
}

/** The export bridges the modes of chance of a game that is more than BASE and FREE. */
async function prepareBooks(bytes: Uint8Array, design: Design, flags: { pools?: string; workers?: number }) {
  await prepare(bytes, flags);
  const ids = ['base', ...listedModeIds(design)];
  if (hasSpinTables(design) || ids.every((id) => hasRoundTable(design, id))) return;
  const chance = byChance(bytes);
  if (chance?.needsRounds) await prepare(chance.design, { bridge: {}, workers: flags.workers });
}

const stake = defineCommand({
  summary: 'Write the files that Stake Engine publishes: an index, lookup tables and books',
  operands: ['DIR', '[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    books: { takes: count, help: 'rounds in each mode with a paid spin (default: 100000)' },
    'bonus-books': { takes: count, help: 'rounds in each mode that buys a feature (default: 10000)' },
    seed: { takes: word, help: 'chooses the rounds (default: 0)' },
    ...POOLS_FLAG,
    ...WORKERS_FLAG,
    ...JSON_FLAG,
  },
  async run(flags, [folder = '', operand]) {
    if (folder === '' || folder === '-') throw new UsageFailure('Name a folder to write.');
    const { filesOfMode, INDEX_FILE, STAMP_FILE, stakeFiles } = await import('../../export/stake.js');
    const design = await readDesign(flags.file, operand);
    const { books, 'bonus-books': bonusBooks, seed } = flags;
    const options = { books, bonusBooks, seed, pools: await readPools(flags.pools) };
    const loaded = loadDesign(design.bytes);
    const modes = ['base', 'bonus', ...listedModeIds(loaded), ...stampedModes(join(folder, STAMP_FILE))];
    const ofModes = [...new Set(modes.filter(isPlainId))].flatMap((mode) => Object.values(filesOfMode(mode)));
    const names = [...ofModes, STAMP_FILE, INDEX_FILE];
    const summary = await writeFolder(folder, names, async (draft) => {
      for (const name of names) refuseToOverwrite(join(folder, name), design.path, flags.pools);
      refuseForeignIndex(join(folder, INDEX_FILE));
      await prepareBooks(design.bytes, loaded, flags);
      return withProgress('Writing books', (advance) =>
        stakeFiles(design.bytes, (name, chunks) => writeFile(join(draft, name), chunks, { flush: true }), {
          ...options,
          onProgress: ({ done, total }) => advance(done / total),
        }),
      );
    });
    printResult(summary, flags.json, describe);
    warn(summary.warnings);
    note(`Wrote ${folder}.`);
  },
});

const KINDS = new Map([
  ['par', par],
  ['stake', stake],
  ['vectors', vectors],
]);
const USAGE = 'Usage: slotmath export par FILE | stake DIR | vectors FILE [DESIGN] [flags]';

const flagHelp = () => [...KINDS].flatMap(([name, kind]) => ['', `${name}: ${kind.summary}`, ...kind.flagHelp()]);

export default {
  summary: 'Write a PAR sheet (export par), the Stake Engine files (export stake) or test vectors (export vectors)',
  flagHelp,
  run(name, [first = '', ...rest]) {
    const kind = KINDS.get(first);
    if (kind) return kind.run(`${name} ${first}`, rest);
    if ([first, ...rest].some((arg) => arg === '--help' || arg === '-h')) return print(USAGE, flagHelp());
    throw new UsageFailure(`Say what to export: par, stake or vectors. ${USAGE}`);
  },
} satisfies Command;
