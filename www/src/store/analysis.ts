/** The exact figures of the design, kept in step with it. */

import { computed, effect, signal } from '@preact/signals';
import type { Analysis } from 'slotmath';
import { isWithin, setIn } from '../design/path';
import { shapeKey } from '../design/read';
import { isAbort, preview, sampler } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { design, history, openedAt, source } from './design';

export interface Finding extends Problem {
  tone: 'error' | 'warning';
}

interface Verdict {
  source: string;
  isValid: boolean;
  findings: Finding[];
}

/** Issues of a valid design that leave it without an actual RTP. */
const BLOCKING = ['EMPTY_POOL', 'ENDLESS_FEATURE', 'STALE_POOLS'];

const MOMENT_MS = 100;

const isSlow = signal(false);
const verdict = signal<Verdict | null>(null);
const figures = signal<{ now: Analysis; before: Analysis | null; step: number } | null>(null);

/** The last analysis that succeeded. Whoever shows it must mark it while `isStale`. */
export const analysis = computed(() => figures.value?.now ?? null);
/** The analysis before the last edit. */
export const analysisBefore = computed(() => figures.value?.before ?? null);
const findingsText = computed(() => JSON.stringify(verdict.value?.findings ?? []));

/** It changes only when they do, so that an edit redraws nothing that merely lists them. */
export const findings = computed((): Finding[] => JSON.parse(findingsText.value));
export const isBusy = computed(() => verdict.value?.source !== source.value);
export const isInvalid = computed(() => verdict.value?.isValid === false);
/** Figures that are replaced within a moment, as in a drag, are not marked: that would only flicker. */
export const isStale = computed(() => isSlow.value || isInvalid.value);
/** Changes with whatever pools depend on, and not with a weight. */
export const shape = computed(() => shapeKey(design.value));

export const findingsWithin = (...paths: string[]): Finding[] =>
  findings.value.filter(({ path }) => paths.some((outer) => isWithin(path, outer)));

function accept(now: Analysis, step: number): void {
  const last = figures.peek();
  const isSameGame = last && last.step >= openedAt.peek() && step > openedAt.peek();
  const before = isSameGame ? (last.step === step ? last.before : last.now) : null;
  figures.value = { now, before, step };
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
  while (isBusy.peek()) {
    const [asked, step] = [source.peek(), history.step.peek()];
    const timer = setTimeout(() => {
      isSlow.value = true;
    }, MOMENT_MS);
    try {
      const result = await analyze(asked);
      accept(result, step);
      const toned = result.issues.map(
        (issue): Finding => ({ ...issue, tone: BLOCKING.includes(issue.code) ? 'error' : 'warning' }),
      );
      verdict.value = { source: asked, isValid: true, findings: toned };
      if (asked === source.peek()) pinFeatureValue(result);
    } catch (error) {
      if (isAbort(error)) continue;
      const errors = problemsOf(error).map((problem): Finding => ({ ...problem, tone: 'error' }));
      // The figures of another game are not those of this one's last version without errors.
      if ((figures.peek()?.step ?? 0) < openedAt.peek()) figures.value = null;
      verdict.value = { source: asked, isValid: false, findings: [...errors, ...(await warningsOf(asked))] };
    } finally {
      clearTimeout(timer);
    }
  }
  isSlow.value = false;
  isRunning = false;
}

export function startAnalysis(): void {
  // A design that is opened over its equal needs no new analysis, but the next edit is measured from it.
  effect(() => {
    const [step, now] = [openedAt.value, analysis.peek()];
    if (now && !isBusy.peek() && !isInvalid.peek()) accept(now, step);
  });
  let followed = shape.peek();
  effect(() => {
    if (shape.value !== followed) for (const engine of [preview, sampler]) engine.abandon();
    followed = shape.value;
    if (isBusy.value) void follow();
  });
}
