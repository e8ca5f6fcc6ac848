// What the command's thread asks of the main one, which alone has the terminal and hears Ctrl-C.
import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';

/** A file or folder that is still being written. */
export interface Draft {
  path: string;
  /** The outermost folder that had to be made for it. */
  newFolder: string | undefined;
}

export type Message =
  | { kind: 'stdout' | 'stderr'; text: string }
  | { kind: 'progress'; label?: string; share?: number }
  | { kind: 'draft'; draft: Draft }
  | { kind: 'hold' | 'release' | 'defer' | 'stdin' | 'done' };

/** The place in `workerData` that the main thread sets for a deferred Ctrl-C. */
export const INTERRUPTED = 1;

export type StdinReply = { bytes: Uint8Array } | { failure: Pick<NodeJS.ErrnoException, 'code' | 'errno' | 'message'> };

/** Returns once the main thread has acted on the message, which it shows by counting it in `workerData`. */
export function tell(message: Message): void {
  const handled: Int32Array = workerData;
  const before = Atomics.load(handled, 0);
  parentPort?.postMessage(message);
  while (Atomics.load(handled, 0) === before) Atomics.wait(handled, 0, before);
}

/** Makes Ctrl-C wait for a short step that must happen whole or not at all. */
export async function uninterrupted<Result>(step: () => Result | Promise<Result>): Promise<Result> {
  tell({ kind: 'hold' });
  try {
    return await step();
  } finally {
    tell({ kind: 'release' });
  }
}

/** From here on the first Ctrl-C only shows in `isInterrupted`, and takes effect when the command has ended. */
export function deferInterruption(): void {
  tell({ kind: 'defer' });
}

export const isInterrupted = (): boolean => Atomics.load(workerData as Int32Array, INTERRUPTED) !== 0;

export async function readStdin(): Promise<Uint8Array> {
  tell({ kind: 'stdin' });
  const [reply] = (await once(parentPort as MessagePort, 'message')) as [StdinReply];
  if ('failure' in reply) throw reply.failure;
  return reply.bytes;
}
