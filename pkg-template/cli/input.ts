// Reading the files that a command is given.
import { createReadStream } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { guarded } from '../engine.js';
import { textOfFile } from '../generated/slotmath.js';
import { type Pools, validate } from '../node.js';
import { withPackedBoards } from '../packed-boards.js';
import { Failure, systemReason, UsageFailure } from './failure.js';
import { readStdin } from './main-thread.js';
import { note } from './terminal.js';
import { path, word } from './values.js';
import { refuseIfStrict, rememberDesign, warn } from './warnings.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/fixed-outcomes.json', import.meta.url));
/** Far beyond any design, but saved pools are large. */
const MAX_BYTES = 256 * 2 ** 20;

export const FILE_FLAG = {
  file: { short: 'f', takes: path, help: 'the design, or - for stdin (default: the bundled example)' },
} as const;

export const JSON_FLAG = { json: { help: 'print the result as JSON' } } as const;

export const MODE_FLAG = {
  mode: { takes: { ...word, name: 'MODE' }, help: 'the bet mode: base (the default), one of betModes, or bonus' },
} as const;

export const POOLS_FLAG = { pools: { takes: path, help: 'use pools saved by `slotmath pools -o`' } } as const;

export interface InputFile {
  path: string;
  bytes: Uint8Array;
}

export async function readInput(path: string): Promise<InputFile> {
  const reading = path === '-' ? readStdin() : createReadStream(path, { end: MAX_BYTES }).toArray().then(Buffer.concat);
  const bytes = await reading.catch((error) => {
    throw new Failure(`Cannot read ${path}: ${error.code === 'EISDIR' ? 'it is a folder' : systemReason(error)}.`);
  });
  if (bytes.length > MAX_BYTES) throw new Failure(`${path} is larger than ${MAX_BYTES / 2 ** 20} MB. [LIMIT]`);
  return { path, bytes };
}

/** The design named by `--file` or by an operand, or else the bundled example. */
export async function readDesignFile(flag: string | undefined, operand?: string): Promise<InputFile> {
  if (flag && operand !== undefined) throw new UsageFailure(`Name one design, not both ${flag} and ${operand}.`);
  const named = flag ?? operand;
  if (named === '') throw new UsageFailure("The design's file name is empty.");
  if (named === undefined) note('No design given (-f FILE): using the bundled example.');
  const file = await readInput(named ?? EXAMPLE);
  rememberDesign(() => decode(file.bytes));
  return file;
}

/** Like `readDesignFile`, with the design's warnings: a mistyped key would otherwise change the game unseen. */
export async function readDesign(flag: string | undefined, operand?: string): Promise<InputFile> {
  const file = await readDesignFile(flag, operand);
  const { valid, warnings } = validate(file.bytes);
  if (valid) {
    warn(warnings);
    refuseIfStrict(warnings);
  }
  return file;
}

/** The text of a JSON file. Throws if it is neither UTF-8 nor UTF-16. */
export const decode = (bytes: Uint8Array): string => guarded(() => textOfFile(bytes));

export async function readListedPools(path: string | undefined): Promise<Pools | undefined> {
  if (path === undefined) return undefined;
  const { bytes } = await readInput(path);
  const refuse = (reason: string) => new Failure(`${path} is not a file saved by \`slotmath pools -o\`: ${reason}.`);
  let pools: Pools | null;
  try {
    pools = JSON.parse(decode(bytes));
  } catch (error) {
    throw refuse((error as Error).message);
  }
  if (!pools?.fingerprint) throw refuse('it has no fingerprint');
  return pools;
}

/** Saved pools that only the engine reads. They are packed once, so that their boards take no memory meanwhile. */
export const readPools = async (path: string | undefined) =>
  withPackedBoards(await readListedPools(path)) as Pools | undefined;
