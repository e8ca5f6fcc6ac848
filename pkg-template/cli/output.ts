// Writing files so that a failure or an interruption never leaves a cut-off one.
import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import { mkdir, open, realpath, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Failure, systemReason, UsageFailure } from './failure.js';

type Contents = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Gives `work` a free name beside `target`, for a file or folder that it renames when it is complete.
 * Whatever still has that name afterwards is removed, on Ctrl-C too.
 */
export async function withDraft<Result>(target: string, work: (draft: string) => Promise<Result>): Promise<Result> {
  await mkdir(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${randomUUID().slice(0, 8)}.part`);
  const cleanUp = () => {
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
    rmSync(draft, { recursive: true, force: true });
  };
  const interrupt = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTIONS) process.on(signal, interrupt);
  try {
    return await work(draft);
  } finally {
    cleanUp();
  }
}

async function replaceFile(target: string, contents: Contents, mode?: number): Promise<void> {
  await withDraft(target, async (draft) => {
    const file = await open(draft, 'wx', mode);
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
