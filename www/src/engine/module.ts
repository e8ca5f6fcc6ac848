/** The engine's wasm file. The page fetches and compiles it once, and hands it to every worker. */

const FILE = new URL('../../../pkg/generated/slotmath_bg.wasm', import.meta.url);

let compiling: Promise<WebAssembly.Module> | undefined;

/** Only a file that is served as application/wasm can be compiled while it arrives. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(FILE);
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** After a failure, the next call tries again. */
export function compiledEngine(): Promise<WebAssembly.Module> {
  compiling ??= compile().catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}
