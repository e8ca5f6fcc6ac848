// The one wasm instance of this thread, and the only way into it.
import { DesignError, isRefusal } from './error.js';
import * as wasm from './generated/slotmath.js';
import { type DesignInput, toBytes, toOptionsJson } from './input.js';

let compiled: WebAssembly.Module | undefined;
/** Freeing an object of an earlier instance would corrupt the memory of this one. */
let allocated = new WeakSet<object>();

/** Instantiates the engine at once, which browsers allow only in workers. */
export function startSync(module: WebAssembly.Module): void {
  wasm.initSync({ module });
  compiled = module;
}

export async function start(module: WebAssembly.Module): Promise<void> {
  await wasm.default({ module_or_path: module });
  compiled = module;
}

/** The compiled engine, which workers share. */
export function engineModule(): WebAssembly.Module {
  if (!compiled) throw new Error('slotmath is not loaded yet: call `await init()` first.');
  return compiled;
}

/** Runs work that calls the engine, and turns what the engine throws into a `DesignError`. */
export function guarded<Result>(work: () => Result): Result {
  engineModule();
  try {
    const result = work();
    if (typeof result === 'object' && result !== null && 'free' in result) allocated.add(result);
    return result;
  } catch (thrown) {
    if (thrown instanceof WebAssembly.RuntimeError) {
      // A trap leaves the instance in an unknown state. A new one costs only the cache.
      wasm.__wbg_reset_state();
      allocated = new WeakSet();
      const message = 'The slotmath engine ran out of memory or met a bug of its own, and was restarted.';
      throw new Error(message, { cause: thrown });
    }
    throw isRefusal(thrown) && !(thrown instanceof DesignError) ? new DesignError(thrown) : thrown;
  }
}

/** Whether an object that `guarded` or `call` returned can still be used. */
export const isHeld = (object: object): boolean => allocated.has(object);

/** Frees an object that `guarded` or `call` returned, unless its instance is gone. */
export function release(object: { free(): void }): void {
  if (allocated.delete(object)) object.free();
}

/** Calls one of the engine's functions, which all take a file's bytes and options as JSON. */
export function call<Result>(
  engineFunction: (design: Uint8Array, options: string) => Result,
  design: DesignInput,
  options?: object,
): Result {
  return guarded(() => engineFunction(toBytes(design), toOptionsJson(options)));
}
