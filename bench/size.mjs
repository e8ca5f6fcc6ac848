// The size of the engine.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { against, header, rounded, row } from './measure.mjs';

const wasm = readFileSync(new URL('../pkg/generated/slotmath_bg.wasm', import.meta.url));
const { length } = gzipSync(wasm);

header('File', 'Size', 'Gzipped', 'Goal');
row(
  'The wasm engine',
  `${rounded(wasm.length / 1000)} KB`,
  `${(length / 1000).toFixed(1)} KB`,
  against('700 KB', length <= 700_000),
);
