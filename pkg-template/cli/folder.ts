// Writing a set of files into a folder, all of them or none.
import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { withDraft } from './draft.js';
import { Failure, systemReason } from './failure.js';
import { uninterrupted } from './main-thread.js';

/** Moves the draft's files in and the old ones out. */
function swapFiles(draft: string, folder: string, names: string[]): void {
  const moves = [
    ...names.map((name) => [join(folder, name), join(draft, `old-${name}`)] as const),
    ...names.map((name) => [join(draft, name), join(folder, name)] as const),
  ];
  const done: typeof moves = [];
  for (const [from, to] of moves) {
    try {
      // Two names are one file where letter case does not count, so it may have moved already.
      if (!existsSync(from)) continue;
      renameSync(from, to);
      done.unshift([from, to]);
    } catch (error) {
      for (const [origin, moved] of done) renameSync(moved, origin);
      throw error;
    }
  }
}

/**
 * Lets `fill` write into a draft folder, then puts the result at `path`. In a folder that exists, the files in `names`
 * are replaced or removed and all others stay.
 */
export async function writeFolder<Result>(
  path: string,
  names: string[],
  fill: (draft: string) => Promise<Result>,
): Promise<Result> {
  const folder = resolve(path);
  try {
    const existing = statSync(folder, { throwIfNoEntry: false });
    if (existing && !existing.isDirectory()) throw new Failure(`Cannot write to ${path}: it is a file, not a folder.`);
    const obstacle = names.find((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory());
    if (obstacle) throw new Failure(`Cannot write ${join(path, obstacle)}: it is a folder.`);
    return await withDraft(existing ? join(folder, 'export') : folder, async (draft) => {
      await uninterrupted(() => mkdirSync(draft));
      const result = await fill(draft);
      await uninterrupted(() => (existing ? swapFiles(draft, folder, names) : renameSync(draft, folder)));
      return result;
    });
  } catch (error) {
    throw 'syscall' in Object(error) ? new Failure(`Cannot write to ${path}: ${systemReason(error)}.`) : error;
  }
}
