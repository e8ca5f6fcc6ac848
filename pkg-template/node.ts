// The entry for Node, where importing is all the set-up there is.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSync } from './engine.js';

export * from './api.js';

startSync(new WebAssembly.Module(readFileSync(join(import.meta.dirname, 'generated/slotmath_bg.wasm'))));

/** Does nothing, so that the same code runs in Node and in a browser. */
export async function init(): Promise<void> {}
