/** The search for strips that meet targets. It has a worker to itself, and outlasts a visit to another view. */

import { computed, signal } from '@preact/signals';
import type { Analysis, Design, SolveStripsOptions, StripDraft, StripMove, StripProgress } from 'slotmath';
import { hasStopWeights, stripOwners } from '../design/counts';
import { setIn } from '../design/path';
import { everyState, gridOf } from '../design/read';
import { designText } from '../design/text';
import { Engine, isAbort } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { design, edit, openedAt, source } from './design';
import { mode } from './mode';
import { math } from './revision';

export interface Targets {
  rtp?: number;
  hitRate?: number;
  /** The N of "1 in N". */
  featureOdds?: number;
  precision?: number;
  move?: StripMove;
  lockedSymbols: string[];
  lockedReels: number[];
  /** Empty for all that the mode plays. */
  states: string[];
}

export interface Search {
  /** The design that was given, as `math` writes it. */
  math: string;
  mode: string;
  /** What was asked, as text. */
  question: string;
  status: 'running' | 'met' | 'cancelled' | 'failed';
  progress?: StripProgress;
  draft?: StripDraft;
  analysis?: Analysis;
  problems?: Problem[];
}

const NO_TARGETS: Targets = { lockedSymbols: [], lockedReels: [], states: [] };

export const targets = signal(NO_TARGETS);
export const search = signal<Search | null>(null);

const engine = new Engine();

export function setTargets(change: Partial<Targets>): void {
  targets.value = { ...targets.peek(), ...change };
}

export const reelCount = (now: Design): number => Math.max(...everyState(now).map((state) => gridOf(now, state).cols));

/** Leaves out what the panel no longer shows, such as the lock of a symbol that was removed. */
export const solveOptions = computed((): SolveStripsOptions => {
  const [now, { featureOdds, lockedSymbols, lockedReels, states, move, ...figures }] = [design.value, targets.value];
  const owners = stripOwners(now);
  const chosen = owners.length > 1 ? states.filter((state) => owners.includes(state)) : [];
  return {
    ...figures,
    triggerRate: featureOdds && 1 / featureOdds,
    lockedSymbols: lockedSymbols.filter((id) => now.symbols.some((symbol) => symbol.id === id)),
    lockedReels: lockedReels.filter((reel) => reel < reelCount(now)),
    states: chosen.length > 0 ? chosen : undefined,
    move: hasStopWeights(now) ? move : undefined,
    mode: mode.value,
  };
});

export const question = computed(() => JSON.stringify(solveOptions.value));

export function discardSearch(): void {
  search.value = null;
  engine.stop();
}

openedAt.subscribe(() => {
  discardSearch();
  targets.value = NO_TARGETS;
});

function update(change: Partial<Search>): void {
  const now = search.peek();
  if (now) search.value = { ...now, ...change };
}

engine.onDraft = (progress) => update({ progress });

/** Keeps the last design that the search told of. Its figures were rough, so it is analysed as any design is. */
async function endUnmet(status: 'cancelled' | 'failed', problems: Problem[] = []): Promise<void> {
  const last = search.peek();
  const { progress } = last ?? {};
  const draft = progress && progress.changes.length + progress.weightChanges.length > 0 ? progress : undefined;
  update({ status, problems, draft });
  if (!last || !draft) return;
  try {
    update({ analysis: await engine.call('analyze', designText(draft.design), { mode: last.mode }) });
  } catch (error) {
    if (!isAbort(error)) update({ draft: undefined, problems: [...problems, ...problemsOf(error)] });
  }
}

export async function startSearch(): Promise<void> {
  engine.stop();
  search.value = { math: math.peek(), mode: mode.peek(), question: question.peek(), status: 'running' };
  try {
    const { analysis, ...draft } = await engine.call('solveStrips', source.peek(), solveOptions.peek());
    update({ status: 'met', draft, analysis });
  } catch (error) {
    if (!isAbort(error)) await endUnmet('failed', problemsOf(error));
  }
}

export function cancelSearch(): void {
  engine.stop();
  void endUnmet('cancelled');
}

/** Takes strips that were solved for the design `asked`, unless that would undo an edit. A new name stays. */
export function applySolved(solved: Design, asked: string): boolean {
  if (asked !== math.peek()) return false;
  edit((now) => setIn(solved, ['meta'], now.meta));
  return true;
}
