/** The engine in a worker of its own, called as asynchronous functions. */

import { signal } from '@preact/signals';
import { init, type PoolProgress, type StripProgress } from 'slotmath';
import { isEngineHere } from '../design/resolve';
import { phrase } from '../i18n';
import { Refusal } from './failure';
import type { Jobs } from './jobs';
import type { Reply, Request } from './messages';
import { compiledEngine } from './module';

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

interface Pending {
  resolve(value: never): void;
  reject(error: unknown): void;
}

export const isAbort = (error: unknown): boolean => (error as Error | undefined)?.name === 'AbortError';

/** The last worker to start could not load the engine. No design is to blame for what then fails. */
export const isEngineDown = signal(false);

export const ENGINE_DOWN = phrase('The engine could not be loaded. Check your connection and reload the page.');

/** Loads the engine on the page's own thread. */
export const initHere = (): Promise<void> =>
  compiledEngine()
    .then(init)
    .catch(() => Promise.reject(new Refusal('FAILED', ENGINE_DOWN)));

/** The same, for the editors. A failure is not reported here: the workers need the same file, and say so. */
export async function loadEngineHere(): Promise<void> {
  isEngineHere.value = await initHere().then(
    () => true,
    () => false,
  );
}

const PATIENCE_MS = 600;

export class Engine {
  #worker: Worker | null = null;
  #pending = new Map<number, Pending>();
  #lastId = 0;

  /** Hears the share of a long job that is done. */
  onProgress?: (done: number) => void;

  /** Hears the best design so far of a search for strips. */
  onDraft?: (draft: StripProgress) => void;

  /** How far its search for pools is, while there is one. */
  readonly search = signal<PoolProgress | null>(null);

  /** Hears that a worker has loaded the engine. */
  onUp?: () => void;

  call<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<Result<Name>> {
    const request: Request<Name> = { id: ++this.#lastId, name, args };
    return new Promise((resolve, reject) => {
      this.#pending.set(request.id, { resolve, reject });
      this.#worker ??= this.#start();
      this.#worker.postMessage(request);
    });
  }

  /** The jobs asked so far are no longer wanted. Unless they end within `patienceMs`, the worker and its cache go. */
  abandon(patienceMs = PATIENCE_MS): void {
    const last = this.#lastId;
    setTimeout(() => this.#pending.has(last) && this.stop(), patienceMs);
  }

  /** Ends the worker and fails its jobs. The next call starts a new one. */
  stop(reason: unknown = new DOMException('Stopped', 'AbortError')): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.search.value = null;
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const fail = () => {
      if (this.#worker !== worker) return;
      isEngineDown.value = true;
      this.stop(new Refusal('FAILED', ENGINE_DOWN));
    };
    worker.onerror = fail;
    compiledEngine().then((module) => worker.postMessage(module), fail);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('isUp' in data) {
        if (!data.isUp) return fail();
        isEngineDown.value = false;
        return this.onUp?.();
      }
      if ('pools' in data) {
        this.search.value = data.pools;
        return;
      }
      if ('progress' in data) return this.onProgress?.(data.progress);
      if ('draft' in data) return this.onDraft?.(data.draft);
      const pending = this.#pending.get(data.id);
      this.#pending.delete(data.id);
      if ('value' in data) pending?.resolve(data.value as never);
      else pending?.reject(data);
    };
    return worker;
  }
}

/** Every call that needs the pools of the design goes here, because they are cached in one instance. */
export const preview = new Engine();

/** Previews and plays a game of chance, however long its analysis takes. */
export const chanceEngine = new Engine();

/** Samples score distributions, which would hold up a drag if they shared its worker. */
export const sampler = new Engine();

/** Reads files, however long the others are busy. */
export const reader = new Engine();
