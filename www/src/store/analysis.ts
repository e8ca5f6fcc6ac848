/** The figures of the design, kept in step with it. */

import { batch, computed, effect, signal } from '@preact/signals';
import type { Analysis } from 'slotmath';
import { hasPlayedOdds } from '../design/cascade';
import { isWithin, setIn } from '../design/path';
import { hasSearchedPools, isByChance, isWeighted, rulesKey, shapeKey } from '../design/read';
import { type Engine, isAbort, preview, sampler } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { design, history, openedAt, source } from './design';
import { mode } from './mode';
import { isDragPreviewed, lastPreview, startPreview } from './preview';
import { noteRefusal, PRECISION, refine, refusal, rtpError, stopRefining } from './refinement';
import { MOMENT_MS, math, noteFigures, revision } from './revision';
import { task } from './task';

export interface Finding extends Problem {
  tone: 'error' | 'warning';
}

interface Verdict {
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
/** A return to the design last analysed counts too: its figures may have been dropped, or their refinement ended. */
export const isBusy = computed(() => verdict.value?.revision !== revision.value.number);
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

/** Takes a long question about the design. Pools are in one worker; without them, the question need not hold up an edit. */
export const slowEngine = (): Engine => (isWeighted(design.peek()) ? preview : sampler);

export const findingsWithin = (...paths: string[]): Finding[] =>
  findings.value.filter(({ path }) => paths.some((outer) => isWithin(path, outer)));

function accept(now: Analysis, step: number): void {
  noteFigures(now, step, now.mode);
  figures.value = { now, step };
}

/** The figures of another game or mode are not those of an earlier version of this one. */
function dropFiguresOfOtherGame(): void {
  const shown = figures.peek();
  if (shown && (shown.step < openedAt.peek() || shown.now.mode !== mode.peek())) figures.value = null;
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

interface Question {
  source: string;
  mode: string;
}

async function analyze({ source, mode }: Question): Promise<Analysis> {
  const { figures, outcomes } = await preview.call('analyzeWithRowsAsText', source, mode);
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

const findingsOf = ({ issues }: Analysis): Finding[] =>
  issues.map((issue) => ({ ...issue, tone: BLOCKING.includes(issue.code) ? 'error' : 'warning' }));

/** The math whose figures are shown, if they are refined. A new name leaves them, and any count, alone. */
let refinedMath: string | undefined;
const mathInMode = computed(() => `${mode.value} ${math.value}`);

/** Takes a later analysis of the design whose figures are shown. */
function improve(now: Analysis, isLast: boolean): void {
  const [shown, last] = [figures.peek(), verdict.peek()];
  if (!shown || !last || (!isLast && rtpError(now) >= rtpError(shown.now))) return;
  batch(() => {
    accept(now, shown.step);
    verdict.value = { ...last, findings: findingsOf(now) };
  });
}

/** The first rough analysis. Better ones follow until the design changes. */
const firstAnalysis = (question: Question): Promise<Analysis> =>
  new Promise((resolve, reject) => {
    let hasFirst = false;
    const onAnalysis = (now: Analysis, isLast: boolean) => {
      if (hasFirst) return improve(now, isLast);
      hasFirst = true;
      resolve(now);
    };
    refine(question, PRECISION, onAnalysis).catch((error) => (hasFirst ? noteRefusal(error) : reject(error)));
  });

function refineIfRough(): void {
  const now = analysis.peek();
  if (now && rtpError(now) > PRECISION) refine(revision.peek(), PRECISION, improve).catch(noteRefusal);
}

export function countInFull(): void {
  refusal.value = [];
  refine(revision.peek(), 0, improve).catch((error) => {
    noteRefusal(error);
    if (!isAbort(error)) refineIfRough();
  });
}

export function cancelCount(): void {
  stopRefining();
  refineIfRough();
}

let isRunning = false;

/** One call at a time, always for the latest design: a drag never builds up a queue. */
async function follow(): Promise<void> {
  if (isRunning) return;
  isRunning = true;
  while (isBusy.peek() && !isDragPreviewed.peek()) {
    const [question, step] = [revision.peek(), history.step.peek()];
    const { source: asked, number } = question;
    const [game, askedMath] = [design.peek(), mathInMode.peek()];
    const kept = askedMath === refinedMath ? analysis.peek() : null;
    const isChance = isByChance(game, question.mode);
    const isPlayed = isChance && hasPlayedOdds(game);
    const timer = setTimeout(markSlow, MOMENT_MS);
    try {
      if (hasSearchedPools(game)) await preview.call('searchPools', asked);
      const result = kept ?? (await (isPlayed ? firstAnalysis(question) : analyze(question)));
      batch(() => {
        accept(result, step);
        verdict.value = { revision: number, isValid: true, findings: findingsOf(result) };
      });
      if (!kept && askedMath === mathInMode.peek() && isChance && rtpError(result) > 0) {
        refinedMath = askedMath;
        if (!isPlayed) refineIfRough();
      }
      if (asked === source.peek()) pinFeatureValue(result);
    } catch (error) {
      if (isAbort(error)) continue;
      const errors = problemsOf(error).map((problem): Finding => ({ ...problem, tone: 'error' }));
      dropFiguresOfOtherGame();
      verdict.value = {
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
  effect(() => {
    void mathInMode.value;
    refinedMath = undefined;
    refusal.value = [];
    stopRefining();
  });
  // A design that is opened over its equal needs no new analysis, but the next edit is measured from it.
  effect(() => {
    const [step, now] = [openedAt.value, analysis.peek()];
    if (now && !isBusy.peek() && !isInvalid.peek()) accept(now, step);
  });
  let followed: string | undefined;
  effect(() => {
    const hasPools = isWeighted(design.value);
    // A search for pools serves any tables on the same rules, so an edit of those must not cost the worker.
    const ofPools = hasSearchedPools(design.value) ? rulesKey(design.value) : shape.value;
    const now = hasPools ? ofPools : mode.value + source.value;
    if (followed && now !== followed) {
      const engines = [preview, sampler].filter((engine) => engine !== task.peek()?.engine);
      for (const engine of engines) engine.abandon(hasPools ? undefined : PATIENCE_WITHOUT_POOLS_MS);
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
