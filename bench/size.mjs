// The size of the engine.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { header, rounded, row } from './measure.mjs';

const wasm = readFileSync(new URL('../pkg/generated/slotmath_bg.wasm', import.meta.url));
const { length } = gzipSync(wasm);

header('File', 'Size', 'Gzipped');
row('The wasm engine', `${rounded(wasm.length / 1000)} KB`, `${rounded(length / 1000)} KB`);
