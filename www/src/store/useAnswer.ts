import { useEffect, useState } from 'preact/hooks';
import { isAbort } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { isBusy, isInvalid } from './analysis';

export interface Answer<T> {
  value?: T;
  problems?: Problem[];
  /** `value` and `problems` answer an earlier question. */
  stale: boolean;
}

/** Long enough that a drag or a typed number asks once, when it rests. */
const REST_MS = 120;

/**
 * Asks the engine again whenever `key` changes, and asks nothing while it is null. The main figures go
 * first: the question waits until the design is analysed and valid.
 */
export function useAnswer<T>(key: string | null, ask: () => Promise<T>): Answer<T> {
  const [last, setLast] = useState<{ key: string; value?: T; problems?: Problem[] } | null>(null);
  const [restarts, setRestarts] = useState(0);
  const isDue = key !== null && key !== last?.key && !isBusy.value && !isInvalid.value;

  useEffect(() => {
    if (!isDue) return;
    let isWanted = true;
    const run = async () => {
      try {
        const value = await ask();
        if (isWanted) setLast({ key, value });
      } catch (error) {
        if (isAbort(error)) setRestarts(restarts + 1);
        else if (isWanted) setLast({ key, problems: problemsOf(error) });
      }
    };
    const timer = setTimeout(run, last ? REST_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, isDue, restarts]);

  if (key === null || !last) return { stale: false };
  return { value: last.value, problems: last.problems, stale: last.key !== key };
}
