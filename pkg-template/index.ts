// The entry for browsers and their workers.
import { start } from './engine.js';

export * from './api.js';

/** The engine's wasm file, or where to fetch it. */
export type EngineSource = string | URL | Response | BufferSource | WebAssembly.Module;

let started: Promise<void> | undefined;

async function compile(source: EngineSource): Promise<WebAssembly.Module> {
  if (typeof source === 'string' || source instanceof URL) return compile(await fetch(source));
  if (source instanceof Response) {
    if (!source.ok) throw new Error(`Could not load the slotmath engine: ${source.url} answered ${source.status}.`);
    const canStream = source.headers.get('content-type') === 'application/wasm';
    return canStream ? WebAssembly.compileStreaming(source) : WebAssembly.compile(await source.arrayBuffer());
  }
  return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source);
}

/**
 * Loads the engine, by default from beside this module. A browser or worker awaits it before any other call.
 * Calling it again, or in Node, does nothing.
 */
export function init(source?: EngineSource): Promise<void> {
  started ??= compile(source ?? new URL('./generated/slotmath_bg.wasm', import.meta.url))
    .then(start)
    .catch((error) => {
      started = undefined;
      throw error;
    });
  return started;
}
