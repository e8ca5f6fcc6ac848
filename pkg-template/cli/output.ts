// Writing files so that a failure or an interruption never leaves a cut-off one.
import { existsSync, statSync } from 'node:fs';
import { open, realpath, rename, writeFile } from 'node:fs/promises';
import { withDraft } from './draft.js';
import { Failure, systemReason, UsageFailure } from './failure.js';
import { uninterrupted } from './main-thread.js';

type Contents = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

async function replaceFile(target: string, contents: Contents, mode?: number): Promise<void> {
  await withDraft(target, async (draft) => {
    const file = await uninterrupted(() => open(draft, 'wx', mode));
    try {
      await writeFile(file, contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  });
}

/** Writes a whole file or leaves the old one, and makes its folders. A pipe or device is written directly. */
export async function writeOutput(path: string, contents: Contents): Promise<void> {
  if (path === '-') throw new UsageFailure('Name a file to write, not "-".');
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[/\\]$/.test(path)) throw new Failure(`Cannot write ${path}: it is a folder.`);
    if (!existing) await replaceFile(path, contents);
    else if (existing.isFile()) await replaceFile(await realpath(path), contents, existing.mode);
    else await writeFile(path, contents);
  } catch (error) {
    throw 'syscall' in Object(error) ? new Failure(`Cannot write ${path}: ${systemReason(error)}.`) : error;
  }
}

/** Refuses an output that would take the place of a file that it is made from. */
export function refuseToOverwrite(output: string | undefined, ...inputs: (string | undefined)[]): void {
  const identity = (path: string | undefined) => {
    const found = path && existsSync(path) ? statSync(path, { bigint: true }) : undefined;
    return found?.isFile() ? `${found.dev} ${found.ino}` : undefined;
  };
  const target = identity(output);
  const input = target && inputs.find((path) => identity(path) === target);
  if (input) throw new UsageFailure(`The output would overwrite ${input}, which it is made from. Choose another name.`);
}
