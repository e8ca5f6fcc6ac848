import {
  analyze,
  compareRtp,
  loadDesign,
  type PlayOptions,
  type Report,
  type Spin,
  simulateParallel,
  spinLogCsv,
  spins,
} from '../../node.js';
import { defineCommand } from '../command.js';
import { UsageFailure } from '../failure.js';
import { FILE_FLAG, type InputFile, JSON_FLAG, MODE_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { prepareMode } from '../prepare.js';
import { describeRun, type Run } from '../report.js';
import { printResult, withProgress } from '../terminal.js';
import { count, listOf, multiple, path, word } from '../values.js';
import { warn } from '../warnings.js';

const SPINS_DRAWN = 20;

async function playIntoCsv(file: string, design: Uint8Array, options: PlayOptions): Promise<Report> {
  const log = spinLogCsv(design, options);
  let report!: Report;
  function* chunks() {
    report = yield* log;
  }
  await writeOutput(file, chunks());
  return report;
}

/** A longer run starts with the shorter one, so the first spins can be played again. */
function firstSpins(design: Uint8Array, options: PlayOptions, { seed, baseSpins }: Report): Spin[] {
  const first: Spin[] = [];
  for (const spin of spins(design, { ...options, seed, spins: baseSpins })) {
    if (first.push(spin) === SPINS_DRAWN) break;
  }
  return first;
}

function gather({ path, bytes }: InputFile, options: PlayOptions, report: Report, csv: string | undefined): Run {
  const { mode, pools } = options;
  return {
    path,
    design: loadDesign(bytes),
    analysis: analyze(bytes, { mode, pools }),
    report,
    comparison: compareRtp(bytes, { rtp: report.rtp, spins: report.baseSpins, mode, pools }),
    firstSpins: firstSpins(bytes, options, report),
    csv,
  };
}

export default defineCommand({
  summary: 'Play rounds and set the result against the exact figures (the default)',
  operands: ['[DESIGN]'],
  flags: {
    spins: { short: 'n', takes: count, help: 'rounds, such as 50000, 1e6 or 1_000_000 (default: 10000)' },
    ...FILE_FLAG,
    ...MODE_FLAG,
    thresholds: {
      takes: listOf(multiple),
      help: 'the big wins to give the gaps of (default in a game of chance: 10,100,1000)',
    },
    csv: { takes: path, help: 'write every spin to a CSV file, on one thread' },
    stops: { help: "add each reel's stop to the CSV file, from 0" },
    seed: { takes: word, help: 'an integer or any text (default: drawn, and reported)' },
    'no-visual': { help: 'no near misses, teases or polish; the math is the same' },
    'no-boards': { help: 'draw outcomes and pays only, which is much faster' },
    workers: { takes: count, help: 'threads to play on (default: one per core, up to 8)' },
    ...POOLS_FLAG,
    ...JSON_FLAG,
  },
  async run(flags, [operand]) {
    const { csv, workers } = flags;
    if (flags.stops && !csv) throw new UsageFailure('--stops adds columns to the log, so it needs --csv.');
    const design = await readDesign(flags.file, operand);
    refuseToOverwrite(csv, design.path, flags.pools);
    const options = {
      spins: flags.spins,
      mode: flags.mode,
      thresholds: flags.thresholds,
      seed: flags.seed,
      stops: flags.stops,
      visual: !flags['no-visual'],
      boards: !flags['no-boards'],
      pools: await readPools(flags.pools),
    };
    await prepareMode(design.bytes, flags);
    const report = await withProgress('Simulating', (advance) => {
      const watched: PlayOptions = { ...options, onProgress: ({ spins, total }) => advance(spins / total) };
      return csv ? playIntoCsv(csv, design.bytes, watched) : simulateParallel(design.bytes, { ...watched, workers });
    });
    const run = flags.json ? undefined : gather(design, options, report, csv);
    printResult(report, flags.json, () => run && describeRun(run));
    warn(run?.analysis.issues ?? []);
  },
});
