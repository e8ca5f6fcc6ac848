// Output is written under a temporary name, and renamed once it is whole.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Draft, tell, uninterrupted } from './main-thread.js';

/** Removes the folders from `inner` out to `outer`, as far as they are empty. */
function removeEmpty(inner: string, outer: string): void {
  if (!existsSync(inner) || readdirSync(inner).length > 0) return;
  rmdirSync(inner);
  if (inner !== outer) removeEmpty(dirname(inner), outer);
}

/** Removes a draft that has not been renamed, and the folders that were made for nothing else. */
export function discard({ path, newFolder }: Draft): void {
  const remove = () => rmSync(path, { recursive: true, force: true });
  try {
    remove();
  } catch {
    // On Ctrl-C the command's thread runs on, and may have just added a file to the folder.
    remove();
  }
  if (newFolder) removeEmpty(dirname(path), newFolder);
}

/**
 * Gives `work` a free name beside `target`, for a file or folder that it renames when it is complete.
 * Whatever still has that name afterwards is removed, on Ctrl-C too.
 */
export async function withDraft<Result>(target: string, work: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = await uninterrupted(() => {
    const folder = resolve(dirname(target));
    const path = join(folder, `.${basename(target).slice(0, 40)}.${randomUUID().slice(0, 8)}.part`);
    const draft = { path, newFolder: mkdirSync(folder, { recursive: true }) };
    tell({ kind: 'draft', draft });
    return draft;
  });
  try {
    return await work(draft.path);
  } finally {
    await uninterrupted(() => discard(draft));
  }
}
