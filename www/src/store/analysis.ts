/** The exact figures of the design, kept in step with it. */

import { batch, computed, effect, signal } from '@preact/signals';
import type { Analysis } from 'slotmath';
import { isWithin, setIn } from '../design/path';
import { isReelGame, shapeKey } from '../design/read';
import { isAbort, preview, sampler } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { design, history, openedAt, source } from './design';
import { isDragPreviewed, lastPreview, startPreview } from './preview';
import { MOMENT_MS, noteFigures, revision } from './revision';

export interface Finding extends Problem {
  tone: 'error' | 'warning';
}

interface Verdict {
  source: string;
  revision: number;
  isValid: boolean;
  findings: Finding[];
}

/** Issues of a valid design that leave it without an actual RTP. */
const BLOCKING = ['EMPTY_POOL', 'ENDLESS_FEATURE', 'STALE_POOLS'];

/** A game of chance has no pools to lose with its worker, so its analysis is given little time once it is outdated. */
const PATIENCE_WITHOUT_POOLS_MS = 150;

const isSlow = signal(false);
const verdict = signal<Verdict | null>(null);
const figures = signal<{ now: Analysis; step: number } | null>(null);

/** The last analysis that succeeded. Whoever shows it must mark it while `isStale`. */
export const analysis = computed(() => figures.value?.now ?? null);
const findingsText = computed(() => JSON.stringify(verdict.value?.findings ?? []));

/** It changes only when they do, so that an edit redraws nothing that merely lists them. */
export const findings = computed((): Finding[] => JSON.parse(findingsText.value));
export const isBusy = computed(() => verdict.value?.source !== source.value);
export const isInvalid = computed(() => verdict.value?.isValid === false);
/** Figures that are replaced within a moment, as in a drag, are not marked: that would only flicker. */
export const isStale = computed(() => isSlow.value || isInvalid.value);
/** The preview, while it is of a later design than the analysis. */
export const previewed = computed(() => {
  const last = lastPreview.value;
  return isBusy.value && last && last.revision > (verdict.value?.revision ?? 0) ? last : null;
});
/** Changes with whatever pools depend on, and not with a weight. */
export const shape = computed(() => shapeKey(design.value));

export const findingsWithin = (...paths: string[]): Finding[] =>
  findings.value.filter(({ path }) => paths.some((outer) => isWithin(path, outer)));

function accept(now: Analysis, step: number): void {
  noteFigures(now, step);
  figures.value = { now, step };
}

/** The figures of another game are not those of an earlier version of this one. */
function dropFiguresOfOtherGame(): void {
  if ((figures.peek()?.step ?? 0) < openedAt.peek()) figures.value = null;
}

function markSlow(): void {
  isSlow.value = isBusy.peek();
  if (isSlow.peek()) dropFiguresOfOtherGame();
}

/** Stores the feature's value, so that from now on a FREE weight leaves the BASE pools alone. */
function pinFeatureValue({ poolFeatureValue }: Analysis): void {
  const now = design.peek();
  if (poolFeatureValue == null || now.poolConfig?.featureValue != null || now.frozenPools) return;
  history.amend(setIn(now, ['poolConfig', 'featureValue'], poolFeatureValue));
}

async function analyze(text: string): Promise<Analysis> {
  const { figures, outcomes } = await preview.call('analyzeInHaste', text);
  let rows: Analysis['outcomes'] | undefined;
  return {
    ...figures,
    get outcomes() {
      rows ??= JSON.parse(outcomes) as Analysis['outcomes'];
      return rows;
    },
  };
}

/** A design with errors has no analysis to list its warnings. If the engine fails here too, the errors say why. */
async function warningsOf(text: string): Promise<Finding[]> {
  const warnings = await preview.call('warnings', text).catch(() => []);
  return warnings.map((issue) => ({ ...issue, tone: 'warning' }));
}

let isRunning = false;

/** One call at a time, always for the latest design: a drag never builds up a queue. */
async function follow(): Promise<void> {
  if (isRunning) return;
  isRunning = true;
  while (isBusy.peek() && !isDragPreviewed.peek()) {
    const [{ source: asked, number }, step] = [revision.peek(), history.step.peek()];
    const timer = setTimeout(markSlow, MOMENT_MS);
    try {
      const result = await analyze(asked);
      const toned = result.issues.map(
        (issue): Finding => ({ ...issue, tone: BLOCKING.includes(issue.code) ? 'error' : 'warning' }),
      );
      batch(() => {
        accept(result, step);
        verdict.value = { source: asked, revision: number, isValid: true, findings: toned };
      });
      if (asked === source.peek()) pinFeatureValue(result);
    } catch (error) {
      if (isAbort(error)) continue;
      const errors = problemsOf(error).map((problem): Finding => ({ ...problem, tone: 'error' }));
      dropFiguresOfOtherGame();
      verdict.value = {
        source: asked,
        revision: number,
        isValid: false,
        findings: [...errors, ...(await warningsOf(asked))],
      };
    } finally {
      clearTimeout(timer);
    }
  }
  isRunning = false;
}

export function startAnalysis(): void {
  startPreview();
  // A design that is opened over its equal needs no new analysis, but the next edit is measured from it.
  effect(() => {
    const [step, now] = [openedAt.value, analysis.peek()];
    if (now && !isBusy.peek() && !isInvalid.peek()) accept(now, step);
  });
  let followed: string | undefined;
  effect(() => {
    const hasPools = !isReelGame(design.value);
    const now = hasPools ? shape.value : source.value;
    if (followed && now !== followed) {
      for (const engine of [preview, sampler]) engine.abandon(hasPools ? undefined : PATIENCE_WITHOUT_POOLS_MS);
    }
    followed = now;
    if (!isBusy.value) isSlow.value = false;
    else if (!isDragPreviewed.value) void follow();
  });
  const isWaitingForRest = computed(() => isBusy.value && isDragPreviewed.value);
  effect(() => {
    if (!isWaitingForRest.value) return;
    const timer = setTimeout(markSlow, MOMENT_MS);
    return () => clearTimeout(timer);
  });
}
