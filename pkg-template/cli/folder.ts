// Writing a set of files into a folder, all of them or none.
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure, systemReason } from './failure.js';
import { withDraft } from './output.js';

/** Moves the draft's files in and the old ones out. Being synchronous, it is not cut short by Ctrl-C. */
function swapFiles(draft: string, folder: string, names: string[]): void {
  const moves = [
    ...names.map((name) => [join(folder, name), join(draft, `old-${name}`)] as const),
    ...names.map((name) => [join(draft, name), join(folder, name)] as const),
  ].filter(([from]) => existsSync(from));
  for (const [index, [from, to]] of moves.entries()) {
    try {
      renameSync(from, to);
    } catch (error) {
      for (const [origin, moved] of moves.slice(0, index).reverse()) renameSync(moved, origin);
      throw error;
    }
  }
}

/** Removes the folders from `inner` out to `outer`, as far as they are empty. */
function removeEmpty(inner: string, outer: string): void {
  if (!existsSync(inner) || readdirSync(inner).length > 0) return;
  rmdirSync(inner);
  if (inner !== outer) removeEmpty(dirname(inner), outer);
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
  let newParent: string | undefined;
  try {
    const existing = statSync(folder, { throwIfNoEntry: false });
    if (existing && !existing.isDirectory()) throw new Failure(`Cannot write to ${path}: it is a file, not a folder.`);
    const obstacle = names.find((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory());
    if (obstacle) throw new Failure(`Cannot write ${join(path, obstacle)}: it is a folder.`);
    newParent = mkdirSync(dirname(folder), { recursive: true });
    return await withDraft(existing ? join(folder, 'export') : folder, async (draft) => {
      mkdirSync(draft);
      const result = await fill(draft);
      if (existing) swapFiles(draft, folder, names);
      else renameSync(draft, folder);
      return result;
    });
  } catch (error) {
    if (newParent) removeEmpty(dirname(folder), newParent);
    throw 'syscall' in Object(error) ? new Failure(`Cannot write to ${path}: ${systemReason(error)}.`) : error;
  }
}
