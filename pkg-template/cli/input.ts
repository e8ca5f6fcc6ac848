// Reading the files that a command is given.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { issueLines } from '../format.js';
import { type Pools, validate } from '../node.js';
import { Failure, systemReason, UsageFailure } from './failure.js';
import { note } from './terminal.js';
import { path } from './values.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/fixed-outcomes.json', import.meta.url));
/** Far beyond any design, but saved pools are large. */
const MAX_BYTES = 256 * 2 ** 20;

export const FILE_FLAG = {
  file: { short: 'f', takes: path, help: 'the design, or - for stdin (default: the bundled example)' },
} as const;

export const JSON_FLAG = { json: { help: 'print the result as JSON' } } as const;

export const POOLS_FLAG = { pools: { takes: path, help: 'use pools saved by `slotmath pools -o`' } } as const;

export interface InputFile {
  path: string;
  bytes: Uint8Array;
}

export async function readInput(path: string): Promise<InputFile> {
  const stream = path === '-' ? process.stdin : createReadStream(path, { end: MAX_BYTES });
  const bytes = await buffer(stream).catch((error) => {
    throw new Failure(`Cannot read ${path}: ${error.code === 'EISDIR' ? 'it is a folder' : systemReason(error)}.`);
  });
  if (bytes.length > MAX_BYTES) throw new Failure(`${path} is larger than ${MAX_BYTES / 2 ** 20} MB. [LIMIT]`);
  return { path, bytes };
}

/** The design named by `--file` or by an operand, or else the bundled example. */
export function readDesignFile(flag: string | undefined, operand?: string): Promise<InputFile> {
  if (flag && operand !== undefined) throw new UsageFailure(`Name one design, not both ${flag} and ${operand}.`);
  const named = flag ?? operand;
  if (named === '') throw new UsageFailure("The design's file name is empty.");
  if (named === undefined) note('No design given (-f FILE): using the bundled example.');
  return readInput(named ?? EXAMPLE);
}

/** Like `readDesignFile`, with the design's warnings: a mistyped key would otherwise change the game unseen. */
export async function readDesign(flag: string | undefined, operand?: string): Promise<InputFile> {
  const file = await readDesignFile(flag, operand);
  const { valid, warnings } = validate(file.bytes);
  if (valid) note(issueLines('warning', warnings));
  return file;
}

/** A file's text, by its byte-order mark. Throws if the bytes are not in that encoding. */
export function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

export async function readPools(path: string | undefined): Promise<Pools | undefined> {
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
