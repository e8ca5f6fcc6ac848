/** Long jobs that end in a file. Most have a worker to themselves, so that the figures stay live. All can be cancelled. */

import { signal } from '@preact/signals';
import { download } from '../browser/download';
import { roundModesOf } from '../design/read';
import { Engine, isAbort, preview } from '../engine/Engine';
import type { Made } from '../engine/jobs';
import { phrase } from '../i18n';
import { design, source } from './design';
import { notify, notifyFailure } from './notices';

export interface Task {
  file: string;
  /** The share that is done, where the job tells. */
  done?: number;
  engine: Engine;
  cancel(): void;
}

export const task = signal<Task | null>(null);

/** A job that needs the pools of round tables borrows the worker that has them, as a new one would search again. */
export async function makeFile(file: string, job: (engine: Engine) => Promise<Made>): Promise<void> {
  const isBorrowed = roundModesOf(design.peek()).length > 0;
  const engine = isBorrowed ? preview : new Engine();
  const cancel = () => {
    engine.stop();
    if (isBorrowed) preview.call('searchPools', source.peek()).catch(() => {});
  };
  task.value = { file, engine, cancel };
  engine.onProgress = (done) => {
    task.value = { file, done, engine, cancel };
  };
  try {
    const { data, warnings } = await job(engine);
    download(file, data);
    notify({ title: phrase('Saved {0}.', file), warnings });
  } catch (error) {
    if (!isAbort(error)) notifyFailure(phrase('{0} could not be made.', file), error);
  } finally {
    if (!isBorrowed) engine.stop();
    task.value = null;
  }
}
