// The Stake Engine files. The engine chooses, weights and writes the rounds; here they are named and compressed.
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { call, guarded, release } from '../engine.js';
import { StakeExport } from '../generated/slotmath.js';
import type { StakeOptions, StakeSummary } from '../generated/types.js';
import type { DesignInput } from '../input.js';
import { checked } from '../play/options.js';
import type { Watched } from './progress.js';

export interface StakeExportOptions extends StakeOptions, Watched {
  /** Called before the first file, with the figures of each mode and the warnings. */
  onSummary?: (summary: StakeSummary) => void;
}

/** Stores one file. It must read `chunks` to the end before it returns or resolves. */
export type SaveFile = (name: string, chunks: Iterable<Uint8Array>) => void | Promise<void>;

export const INDEX_FILE = 'index.json';
export const STAMP_FILE = 'slotmath.json';
const ZSTD_LEVEL = 3;

export const filesOfMode = (name: string) => ({
  events: `books_${name}.jsonl.zst`,
  weights: `lookUpTable_${name}_0.csv`,
});

const json = (value: unknown) => [new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`)];

/** The compressor has one stream in all, so files take turns at it. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** Hands `use` the chunks as a single zstd frame. */
function compressed(chunks: Iterable<Uint8Array>, use: (frame: Iterable<Uint8Array>) => void | Promise<void>) {
  const turn = lastTurn.then(async () => {
    const zstd = await (await import('@hpcc-js/wasm-zstd')).Zstd.load();
    function* frame() {
      zstd.reset();
      zstd.setCompressionLevel(ZSTD_LEVEL);
      for (const chunk of chunks) yield zstd.compressChunk(chunk);
      yield zstd.compressEnd();
    }
    await use(frame());
  });
  lastTurn = turn.catch(() => {});
  return turn;
}

/**
 * Streams a game's Stake Engine files to `save`, one after another and the index last.
 * A design that is refused is refused before the first file.
 */
export async function stakeFiles(
  design: DesignInput,
  save: SaveFile,
  options?: StakeExportOptions,
): Promise<StakeSummary> {
  const { onProgress, onSummary, ...engineOptions } = checked(options);
  const source = call((...args) => new StakeExport(...args), design, engineOptions);
  try {
    const summary: StakeSummary = guarded(() => source.summary());
    onSummary?.(summary);
    const total = summary.modes.reduce((sum, mode) => sum + mode.books, 0);
    let filesLeft = 2 * summary.modes.length;
    function* nextFile() {
      for (let chunk = guarded(() => source.chunk()); chunk.length > 0; chunk = guarded(() => source.chunk())) {
        yield chunk;
        onProgress?.({ done: guarded(() => source.booksWritten()), total });
      }
      filesLeft -= 1;
    }
    const modes = summary.modes.map(({ name, cost }) => ({ name, cost, ...filesOfMode(name) }));
    for (const { events, weights } of modes) {
      await save(weights, nextFile());
      await compressed(nextFile(), (frame) => save(events, frame));
    }
    if (filesLeft > 0) throw new Error('A file was cut short: `save` must read all of its chunks before it returns.');
    await save(STAMP_FILE, json(summary));
    await save(INDEX_FILE, json({ modes }));
    return summary;
  } finally {
    release(source);
  }
}

/** A game's Stake Engine files as a zip archive. */
export async function stakeZip(design: DesignInput, options?: StakeExportOptions): Promise<Blob> {
  const parts: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    // A browser may keep a blob on disk, and an array never.
    parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
  const add: SaveFile = (name, chunks) => {
    const file = name.endsWith('.zst') ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(file);
    for (const chunk of chunks) file.push(chunk);
    file.push(new Uint8Array(), true);
  };
  await stakeFiles(design, add, options);
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
