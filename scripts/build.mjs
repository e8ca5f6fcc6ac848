// Builds the npm package into pkg/.
//
//   SLOTMATH_PROFILE=quick   compile the engine incrementally, for development
//   SLOTMATH_NAMES=1         keep function names in the wasm file, for profiling
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages, installWasmTarget, UNOPTIMISED, WASM_TARGET } from './setup.mjs';
import { output, run, runTool } from './shell.mjs';
import { filesIn, step } from './step.mjs';

const GENERATED = 'pkg/generated';
const DESIGNER = 'pkg/designer';
const DESIGN_SCHEMA = 'pkg/design.schema.json';
const RUST_SOURCES = ['src', 'xtask', '.cargo', 'Cargo.toml', 'Cargo.lock'];
const XTASK = ['run', '--quiet', '--package', 'xtask'];
const profile = process.env.SLOTMATH_PROFILE || 'release';

function buildEngine() {
  installWasmTarget();
  // Cargo skips link-time optimisation for a crate that is also built as a Rust library.
  run('cargo', 'rustc', '--lib', '--crate-type', 'cdylib', '--target', WASM_TARGET, '--profile', profile);
  const target = JSON.parse(output('cargo', 'metadata', '--no-deps', '--format-version=1')).target_directory;
  run('cargo', ...XTASK, '--bin', 'bindgen', join(target, WASM_TARGET, profile, 'slotmath.wasm'), GENERATED);
}

async function buildTypes() {
  const { declarations } = await import('./declarations.mjs');
  const { design, api } = JSON.parse(
    output('cargo', ...UNOPTIMISED, ...XTASK, '--features', 'schema', '--bin', 'schema'),
  );
  writeFileSync(DESIGN_SCHEMA, `${JSON.stringify(design, null, 2)}\n`);
  writeFileSync(`${GENERATED}/types.d.ts`, await declarations(api));
}

async function buildLibrary() {
  for (const path of readdirSync('pkg').map((name) => `pkg/${name}`)) {
    if (![GENERATED, DESIGNER, DESIGN_SCHEMA].includes(path)) rmSync(path, { recursive: true });
  }
  runTool('typescript', '--project', 'pkg-template', '--noCheck');
  // The command has no importable API.
  for (const file of filesIn('pkg/cli')) if (file.endsWith('.d.ts')) rmSync(file);
  chmodSync('pkg/cli/main.js', 0o755);
  const { buildCommonJs } = await import('./commonjs.mjs');
  await buildCommonJs();
}

function buildDesigner() {
  runTool('vite', 'build', 'www', '--outDir', `../${DESIGNER}`, '--emptyOutDir', '--logLevel', 'warn');
}

installPackages();
mkdirSync(GENERATED, { recursive: true });

const wasm = `${GENERATED}/slotmath_bg.wasm`;
const setting = `${profile} ${process.env.SLOTMATH_NAMES} ${process.env.RUSTFLAGS}`;
await step({ name: 'engine', inputs: RUST_SOURCES, output: wasm, setting }, buildEngine);
await step({ name: 'types', inputs: RUST_SOURCES, output: DESIGN_SCHEMA }, buildTypes);
const libraryInputs = ['pkg-template', 'tsconfig.base.json', GENERATED];
await step({ name: 'library', inputs: libraryInputs, output: 'pkg/node.cjs' }, buildLibrary);
const designerInputs = ['www', 'examples', 'pkg-template', GENERATED];
await step({ name: 'designer', inputs: designerInputs, output: `${DESIGNER}/index.html` }, buildDesigner);
