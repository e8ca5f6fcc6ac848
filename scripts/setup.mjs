// Installs what the build needs, where it is missing.
import { existsSync } from 'node:fs';
import { output, readJson, run } from './shell.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** Flags of Cargo for work with too little game math to be worth the optimiser's time. */
export const UNOPTIMISED = ['--config', 'profile.dev.package.slotmath.opt-level=0'];

export function installPackages() {
  const { packages } = readJson('package-lock.json');
  const isInstalled = Object.entries(packages).every(([folder, { version, optional }]) => {
    const manifest = `${folder}/package.json`;
    return !folder || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
  // An outer `npm pack --dry-run` or `npm install --global` hands its flags down.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--no-dry-run', '--no-global'];
  if (!isInstalled) run('npm', 'ci', ...flags);
}

export function installWasmTarget() {
  const library = output('rustc', '--print', 'target-libdir', '--target', WASM_TARGET);
  if (!existsSync(library)) run('rustup', 'target', 'add', WASM_TARGET);
}
