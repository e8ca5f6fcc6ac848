/** The simulation, which runs on while other views are in front. */

import { computed, signal } from '@preact/signals';
import { type Analysis, type Design, type Progress, type Report, type RtpComparison, simulateParallel } from 'slotmath';
import { everyState, fileStem, ownRules } from '../design/read';
import { initHere, isAbort, preview } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { analysis, isBusy, isInvalid } from './analysis';
import { design, source } from './design';
import { mode } from './mode';
import { textWithPools } from './pools';
import { math } from './revision';

export interface Run {
  source: string;
  math: string;
  hasStrips: boolean;
  mode: string;
  /** Names the files of the run, whatever design is open by then. */
  fileStem: string;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  spins: number;
  /** The RTP so far, at points that are spread evenly on a log axis. */
  trace: Progress[];
  latest?: Progress;
  exact?: Analysis;
  /** By the number of rounds: where the RTP of 19 runs in 20 falls. */
  band?: Map<number, RtpComparison['band95']>;
  report?: Report;
  comparison?: RtpComparison;
  seconds?: number;
  problems?: Problem[];
}

/** A point joins the trace when the run has grown by this much. */
const TRACE_STEP = 1.02;
const BAND_STEPS = 40;

export const settings = signal({ spins: 1_000_000, seed: '', boards: true, stops: false, thresholds: [10, 100, 1000] });
export const run = signal<Run | null>(null);

/** The math has changed since the run. Names and notes are not part of the fingerprint. */
export const isOutdated = computed(() => {
  if (!run.value || run.value.math === math.value) return false;
  return isBusy.value || isInvalid.value || run.value.exact?.fingerprint !== analysis.value?.fingerprint;
});

let controller = new AbortController();

/** An edit may abandon the jobs of the preview worker, but a run still wants its answers. */
const retryIfAborted = <T>(ask: () => Promise<T>): Promise<T> =>
  ask().catch((error) => (isAbort(error) ? retryIfAborted(ask) : Promise.reject(error)));

/** Numbers of rounds up to `spins`, spread evenly on a log axis. */
function lengthsUpTo(spins: number): number[] {
  const first = 10 ** Math.floor(Math.log10(Math.min(10_000, spins / 10)));
  return Array.from({ length: BAND_STEPS + 1 }, (_, i) =>
    Math.max(1, Math.round(first * (spins / first) ** (i / BAND_STEPS))),
  );
}

const hasStrips = (game: Design): boolean =>
  everyState(game)
    .map((state) => ownRules(game, state))
    .some((rules) => rules?.reels || rules?.reelSets?.some(({ reels }) => reels));

export function cancelSimulation(): void {
  controller.abort();
}

export async function startSimulation(): Promise<void> {
  cancelSimulation();
  const own = new AbortController();
  controller = own;
  const { spins, seed, boards, thresholds } = settings.peek();
  const game = design.peek();
  let state: Run = {
    source: source.peek(),
    math: math.peek(),
    hasStrips: hasStrips(design.peek()),
    mode: mode.peek(),
    fileStem: fileStem(design.peek()),
    status: 'running',
    spins,
    trace: [],
  };
  const update = (change: Partial<Run>) => {
    state = { ...state, ...change };
    if (controller === own) run.value = state;
  };
  const onProgress = (latest: Progress) => {
    const isNew = latest.spins >= (state.trace.at(-1)?.spins ?? 1) * TRACE_STEP || latest.spins === spins;
    update({ latest, trace: isNew ? [...state.trace, latest] : state.trace });
  };
  update({});
  try {
    const exact = await retryIfAborted(() => preview.call('analyze', state.source, { mode: state.mode }));
    const lengths = lengthsUpTo(spins);
    const edges = await retryIfAborted(() => preview.call('rtpBands', state.source, lengths, state.mode));
    update({ exact, band: new Map(lengths.map((length, i) => [length, edges[i] ?? null])) });
    await initHere();
    const played = await textWithPools(game);
    const started = performance.now();
    const report = await simulateParallel(played, {
      spins,
      mode: state.mode,
      thresholds,
      seed: seed || undefined,
      boards,
      signal: own.signal,
      onProgress,
    });
    const seconds = (performance.now() - started) / 1000;
    const comparison = await retryIfAborted(() =>
      preview.call('compareRtp', state.source, { rtp: report.rtp, spins, mode: state.mode }),
    );
    update({ status: 'done', report, comparison, seconds });
  } catch (error) {
    update(isAbort(error) ? { status: 'cancelled' } : { status: 'failed', problems: problemsOf(error) });
  }
}
