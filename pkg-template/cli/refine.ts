// An analysis to a precision, under a progress line.
import { number, within } from '../format.js';
import { type Analysis, type AnalyzeParallelOptions, analyzeParallel } from '../node.js';
import { withProgress } from './terminal.js';

export function refine(design: Uint8Array, options: AnalyzeParallelOptions): Promise<Analysis> {
  return withProgress('Analysing', (advance) =>
    analyzeParallel(design, {
      ...options,
      onProgress({ rtp, stdErrors, done, secondsLeft }) {
        const left = secondsLeft === null ? '' : `, ${number(Math.ceil(secondsLeft))} s left`;
        advance(done, `RTP ${within(stdErrors.rtp).percent(rtp.actual?.total)}${left}`);
      },
    }),
  );
}
