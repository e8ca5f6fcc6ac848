/** The engine's wasm file. The page fetches and compiles it once, and hands it to every worker. */

import { XzReadableStream } from 'xz-decompress';

/** With xz it is a quarter smaller than any host's gzip would make it. */
const FILE = new URL('../../../pkg/generated/slotmath_bg.wasm.xz', import.meta.url);

let compiling: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const { ok, body, status } = await fetch(FILE);
  if (!ok || !body) throw new Error(`${FILE} answered ${status}.`);
  const headers = { 'content-type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(body), { headers }));
}

/** After a failure, the next call tries again. */
export function compiledEngine(): Promise<WebAssembly.Module> {
  compiling ??= compile().catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}
