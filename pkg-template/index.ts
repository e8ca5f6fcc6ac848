// The entry for browsers and their workers.
import { start } from './engine.js';
import type { Analysis, Report } from './generated/types.js';
import type { DesignInput } from './input.js';
import type { ParallelOptions } from './play/options.js';
import { simulateOn } from './play/parallel.js';
import { type AnalyzeParallelOptions, analyzeOn } from './play/refine.js';
import type { Platform } from './play/remote.js';
import { type PreparePoolsOptions, prepareOn } from './play/surveys.js';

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

const WEB_WORKERS: Platform = {
  cores: () => navigator.hardwareConcurrency || 1,
  startThread(onAnswer, onFailure) {
    // Bundlers find the worker by this exact form.
    const worker = new Worker(new URL('./play/web-worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onAnswer(data);
    worker.onerror = ({ message }) => onFailure(new Error(message || 'Could not start a slotmath worker.'));
    return worker;
  },
};

/** Plays on several threads, none of them the caller's. The report is that of `simulate`, for any number of them. */
export function simulateParallel(design: DesignInput, options?: ParallelOptions): Promise<Report> {
  return simulateOn(WEB_WORKERS, design, options);
}

/** Analyses on several threads until the RTP's standard error is at most `precision`. The result is the same for any number. */
export function analyzeParallel(design: DesignInput, options?: AnalyzeParallelOptions): Promise<Analysis> {
  return analyzeOn(WEB_WORKERS, design, options);
}

/** Searches on several threads for the pools of algorithm 2, so that later calls on this thread need not. No result changes. */
export function preparePools(design: DesignInput, options?: PreparePoolsOptions): Promise<void> {
  return prepareOn(WEB_WORKERS, design, options);
}
