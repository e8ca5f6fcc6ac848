import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { EXPECTED } from './consumer/use.js';
import { projectWith, root, run, scratch } from './project.mjs';

/** A repository of the sources as they are now, committed or not. */
function repository() {
  const folder = scratch();
  for (const file of run(root, ['git', 'ls-files', '-coz', '--exclude-standard']).split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  }
  run(folder, ['git', 'init']);
  run(folder, ['git', 'add', '.']);
  run(folder, ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m.']);
  return folder;
}

test('an install from a git URL builds itself and runs', () => {
  // Sharing Cargo's folder spares compiling the dependencies again.
  const env = { CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(root, 'target') };
  const project = projectWith([`git+${pathToFileURL(repository())}`], env);
  assert.deepEqual(JSON.parse(run(project, ['node', 'esm.js'])), EXPECTED);
  assert.match(run(project, ['npx', '--no', 'slotmath', 'analyze']), /RTP/);
  assert.ok(existsSync(join(project, 'node_modules/slotmath/pkg/designer/index.html')));
});
