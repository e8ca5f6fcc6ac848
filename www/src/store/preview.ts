/** The exact figures that need no analysis: those of a dragged weight, and those of any edit to a game of chance. */

import { batch, computed, effect, signal } from '@preact/signals';
import type { Design, Preview } from 'slotmath';
import { everyTable, isWeighted, outcomesOf, roundModesOf, STATES } from '../design/read';
import { isSameData } from '../design/text';
import { chanceEngine, type Engine, isAbort, preview } from '../engine/Engine';
import { type Figures, figuresOf } from '../i18n/measures';
import { design, history } from './design';
import { dragged } from './drag';
import { MOMENT_MS, noteFigures, revision } from './revision';

export interface Previewed {
  revision: number;
  figures: Figures;
  /** In a game of chance whose cap may cut a win. */
  rtpBeforeCap: number | null;
  /** The design has changed since, and its own preview is slow to come. */
  isLate: boolean;
}

export const lastPreview = signal<Previewed | null>(null);

/** Until a preview of these rules fails to give the RTP, the next is expected to give it. */
const givesRtp = signal(true);

/** The preview follows a drag, so the analysis can wait until it rests. */
export const isDragPreviewed = computed(() => dragged.value !== null && givesRtp.value);

/** A game with outcomes is loaded where its pools are. A game of chance has none, and need not wait for its analysis. */
export const engineFor = (game: Design): Engine => (isWeighted(game) ? preview : chanceEngine);

/** Edits keep the objects that they do not change, so this is quick. It may miss an equal copy, which then loads anew. */
function isSameBut(key: string, a: object | null | undefined, b: object | null | undefined): boolean {
  if (a === b) return true;
  if (!a || !b) return false;
  const keys = Object.keys({ ...a, ...b }) as (keyof object)[];
  return keys.every((each) => each === key || a[each] === b[each]);
}

function differsOnlyInWeights(a: Design, b: Design): boolean {
  const tables = everyTable(b);
  return (
    isSameBut('outcomeTables', { ...a, roundTables: null }, { ...b, roundTables: null }) &&
    isSameData(roundModesOf(a), roundModesOf(b)) &&
    STATES.every((state) => isSameBut('outcomes', a.outcomeTables?.[state], b.outcomeTables?.[state])) &&
    everyTable(a).every(
      (old, table) =>
        old.length === tables[table]?.length &&
        old.every((outcome, index) => isSameBut('weight', outcome, tables[table]?.[index])),
    )
  );
}

/** The game that the worker is asked to keep loaded. */
let game: { id: number; design: Design } | undefined;
let wanted:
  | { revision: number; source: string; mode: string; design: Design; gameId: number; step: number }
  | undefined;
let lateTimer: ReturnType<typeof setTimeout> | undefined;
let isRunning = false;

async function ask({ design: now, source, mode, gameId }: NonNullable<typeof wanted>): Promise<Preview> {
  const engine = engineFor(now);
  const tables = STATES.map((state) => [state, outcomesOf(now, state, mode).map(({ weight }) => weight)] as const);
  const weights = Object.fromEntries(tables.filter(([, list]) => list.length > 0));
  const ofLoaded = isWeighted(now) ? await engine.call('previewWeights', gameId, weights, mode) : null;
  return ofLoaded ?? engine.call('loadAndPreview', gameId, source, mode);
}

function markLate(): void {
  const last = lastPreview.peek();
  if (last && last.revision !== revision.peek().number) lastPreview.value = { ...last, isLate: true };
}

function watchForLateness(): void {
  clearTimeout(lateTimer);
  lateTimer = setTimeout(markLate, MOMENT_MS);
}

/** One call at a time, always for the latest design. */
async function follow(): Promise<void> {
  isRunning = true;
  while (wanted) {
    const asked = wanted;
    let answer: Preview | undefined;
    try {
      answer = await ask(asked);
    } catch (error) {
      // The analysis tells what is wrong with the design.
      if (isAbort(error)) continue;
    }
    const isWanted = wanted?.gameId === asked.gameId && wanted.mode === asked.mode;
    if (wanted === asked) wanted = undefined;
    if (!isWanted) continue;
    const figures = answer && figuresOf(answer);
    const rtpBeforeCap = (!isWeighted(asked.design) && !answer?.rtp ? answer?.uncappedRtp : null) ?? null;
    batch(() => {
      if (figures) noteFigures(figures, asked.step, asked.mode);
      lastPreview.value = figures ? { revision: asked.revision, figures, rtpBeforeCap, isLate: false } : null;
      givesRtp.value = Boolean(answer?.rtp);
    });
    if (wanted) watchForLateness();
  }
  isRunning = false;
}

export function startPreview(): void {
  effect(() => {
    const [{ number, source, mode }, now] = [revision.value, design.peek()];
    if (!game || !differsOnlyInWeights(game.design, now)) {
      game = { id: number, design: now };
      givesRtp.value = true;
      chanceEngine.abandon();
    }
    if (isWeighted(now) && !dragged.peek()) {
      wanted = undefined;
      lastPreview.value = null;
      return;
    }
    if (!wanted) watchForLateness();
    wanted = { revision: number, source, mode, design: now, gameId: game.id, step: history.step.peek() };
    if (!isRunning) void follow();
  });
}
