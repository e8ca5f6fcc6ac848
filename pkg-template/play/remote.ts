// The caller's side of a worker: its service, as promises.
import { engineModule } from '../engine.js';
import { DesignError } from '../error.js';
import type { Answer, Request, Service } from './service.js';

interface Thread {
  postMessage(request: Request): void;
  terminate(): unknown;
}

/** What Node and browsers do differently. */
export interface Platform {
  cores(): number;
  startThread(onAnswer: (answer: Answer) => void, onFailure: (error: unknown) => void): Thread;
}

export class Remote {
  readonly #thread: Thread;
  readonly #waiting: ((result: unknown) => void)[] = [];

  /** Any failure goes to `onFailure`, and leaves the call that met it unanswered. */
  constructor(platform: Platform, onFailure: (error: unknown) => void) {
    this.#thread = platform.startThread((answer) => {
      if ('result' in answer) this.#waiting.shift()?.(answer.result);
      else onFailure('refusal' in answer ? new DesignError(answer.refusal) : answer.crash);
    }, onFailure);
  }

  call<Method extends keyof Service>(method: Method, ...args: Parameters<Service[Method]>) {
    return new Promise<ReturnType<Service[Method]>>((resolve) => {
      this.#waiting.push(resolve as (result: unknown) => void);
      this.#thread.postMessage({ module: engineModule(), method, args });
    });
  }

  stop(): void {
    this.#waiting.length = 0;
    this.#thread.terminate();
  }
}
