// Runs the formatters in check mode, the linters and the type checker.
import './build.mjs';
import { WASM_TARGET } from './setup.mjs';
import { run, runTool } from './shell.mjs';

run('cargo', 'fmt', '--all', '--check');
run('cargo', 'clippy', '--workspace', '--all-targets', '--all-features', '--', '-D', 'warnings');
run('cargo', 'clippy', '--lib', '--test', 'wasm', '--target', WASM_TARGET, '--', '-D', 'warnings');
runTool('@biomejs/biome', 'ci', '--error-on-warnings');
for (const project of ['pkg-template', 'www', '.']) runTool('typescript', '--project', project, '--noEmit');
