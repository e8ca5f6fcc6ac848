/** The work that narrows an estimated RTP: ever larger samples, or a count of every stop. */

import { signal } from '@preact/signals';
import { type Analysis, type AnalysisProgress, analyzeParallel } from 'slotmath';
import { initHere, isAbort } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';

/** The standard error of the RTP at which sampling ends. */
export const PRECISION = 0.001;
const MOST_WORKERS = 8;

interface Work {
  isCount: boolean;
  /** The share that is likely done. */
  done: number;
  secondsLeft: number | null;
}

export const refining = signal<Work | null>(null);
/** Why the last count or refinement of this design was refused. */
export const refusal = signal<Problem[]>([]);

let controller = new AbortController();

export const rtpError = ({ stdErrors }: Analysis): number => stdErrors.rtp ?? 0;

export function stopRefining(): void {
  controller.abort();
  refining.value = null;
}

/** Ends any earlier work, and hands on each analysis as it comes. A `precision` of 0 counts. */
export async function refine(
  { source, mode }: { source: string; mode: string },
  precision: number,
  onAnalysis: (analysis: Analysis, isLast: boolean) => void,
): Promise<void> {
  stopRefining();
  const own = new AbortController();
  controller = own;
  const isCount = precision === 0;
  if (isCount) refining.value = { isCount, done: 0, secondsLeft: null };
  const onProgress = ({ done, secondsLeft, ...analysis }: AnalysisProgress) => {
    if (own.signal.aborted) return;
    refining.value = { isCount, done, secondsLeft };
    onAnalysis(analysis, false);
  };
  // One core is left to the page and to the jobs of its views.
  const workers = Math.max(1, Math.min(MOST_WORKERS, (navigator.hardwareConcurrency || 1) - 1));
  try {
    await initHere();
    const last = await analyzeParallel(source, { mode, precision, workers, signal: own.signal, onProgress });
    own.signal.throwIfAborted();
    onAnalysis(last, true);
  } finally {
    if (controller === own) refining.value = null;
  }
}

export function noteRefusal(error: unknown): void {
  if (!isAbort(error)) refusal.value = problemsOf(error);
}
