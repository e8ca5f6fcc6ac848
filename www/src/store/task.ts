/** Long jobs that end in a file. Each has a worker to itself, so the figures stay live and it can be cancelled. */

import { signal } from '@preact/signals';
import { download } from '../browser/download';
import { Engine, isAbort } from '../engine/Engine';
import { type Phrase, phrase } from '../i18n';
import { notify, notifyFailure } from './notices';

export interface Task {
  file: string;
  /** The share that is done, where the job tells. */
  done?: number;
  cancel(): void;
}

/** A file, and what to know of it. */
export interface Made {
  data: BlobPart;
  warnings?: Phrase[];
}

export const task = signal<Task | null>(null);

export async function makeFile(file: string, job: (engine: Engine) => Promise<Made>): Promise<void> {
  const engine = new Engine();
  const cancel = () => engine.stop();
  task.value = { file, cancel };
  engine.onProgress = (done) => {
    task.value = { file, done, cancel };
  };
  try {
    const { data, warnings } = await job(engine);
    download(file, data);
    notify({ title: phrase('Saved {0}.', file), warnings });
  } catch (error) {
    if (!isAbort(error)) notifyFailure(phrase('{0} could not be made.', file), error);
  } finally {
    engine.stop();
    task.value = null;
  }
}
