/** The rounds played on the page. They outlast a visit to another view, but not a change of the game. */

import { computed, signal } from '@preact/signals';
import type { Play, Round } from 'slotmath';
import { type Engine, isAbort } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import type { Goal, Tally } from '../engine/play';
import { phrase } from '../i18n';
import { amount } from '../i18n/format';
import { design } from './design';
import { mode } from './mode';
import { notify } from './notices';
import { engineFor } from './preview';
import { math } from './revision';

export interface Session {
  tally: Tally;
  round?: Round;
  /** The index of the play that is shown. */
  at: number;
  /** The index of its step that is shown: a board, a draw or a respin. */
  depth: number;
  /** Whether that step comes with spinning reels or falling cells. */
  isAnimated: boolean;
  /** The round comes from a token, and is no part of the tally. */
  isReplay: boolean;
  problems: Problem[];
}

const NEW: Session = {
  tally: { rounds: 0, cost: 0, won: 0 },
  at: 0,
  depth: 0,
  isAnimated: false,
  isReplay: false,
  problems: [],
};
const MOST_SKIPPED = 50_000;

const kept = signal({ math: '', session: NEW });

export const session = computed(() => (kept.value.math === math.value ? kept.value.session : NEW));
export const isPaused = signal(false);
/** Rounds are being skipped in search of a rare one. */
export const isSearching = signal(false);

function update(change: Partial<Session>): void {
  kept.value = { math: math.peek(), session: { ...session.peek(), ...change } };
}

let lastRequest = 0;

/** Runs `work`, which is wanted until the game changes or something else is asked. */
async function request(work: (engine: Engine, game: string, isWanted: () => boolean) => Promise<void>): Promise<void> {
  const [own, game] = [++lastRequest, math.peek()];
  const isWanted = () => own === lastRequest && game === math.peek();
  try {
    await work(engineFor(design.peek()), game, isWanted);
  } catch (error) {
    if (isWanted() && isAbort(error)) return await request(work);
    if (isWanted()) update({ problems: problemsOf(error) });
  } finally {
    if (own === lastRequest) isSearching.value = false;
  }
}

export const play = (goal: Goal, modeId = mode.peek()): Promise<void> =>
  request(async (engine, game, isWanted) => {
    const before = session.peek().tally;
    for (let sum = before; ; ) {
      const { round, tally, isFound } = await engine.call('playUntil', game, goal, modeId, sum);
      if (!isWanted()) return;
      sum = tally;
      isSearching.value = !isFound;
      if (!isFound && tally.rounds - before.rounds < MOST_SKIPPED) continue;
      const withEffect = round.plays.findIndex((one) => one.type === 'SPIN' && one.effect === goal);
      if (withEffect >= 0 && round.plays.length > 1) isPaused.value = true;
      update({ round, tally, at: Math.max(0, withEffect), depth: 0, isAnimated: true, isReplay: false, problems: [] });
      if (!isFound) notify({ title: phrase('None came up in {0} rounds.', amount(MOST_SKIPPED)) });
      return;
    }
  });

/** A round that starts with a feature. No bet buys it, so it is no part of the tally. */
export const jumpTo = (feature: string): Promise<void> =>
  request(async (engine, game, isWanted) => {
    const round = await engine.call('playFeature', game, mode.peek(), feature);
    if (isWanted()) update({ round, at: 0, depth: 0, isAnimated: true, isReplay: false, problems: [] });
  });

export const replay = (token: string): Promise<void> =>
  request(async (engine, game, isWanted) => {
    const round = await engine.call('replay', game, token.trim());
    if (!isWanted()) return;
    if (round.plays.length > 1 || stepsOf(round.plays[0]) > 1) isPaused.value = true;
    update({ round, at: 0, depth: 0, isAnimated: false, isReplay: true, problems: [] });
  });

/** A spin is shown board by board, prizes draw by draw, and a hold-and-win as it starts and after each respin. */
export function stepsOf(shown: Play | undefined): number {
  if (shown?.type === 'SPIN') return shown.boards.length;
  if (shown?.type === 'HOLD_AND_WIN') return shown.respins.length + 1;
  return shown?.type === 'PRIZES' ? Math.max(1, shown.prizeIds.length) : 1;
}

/** One step of a round. */
export type Place = Pick<Session, 'at' | 'depth'>;

export const lastBoardOf = (round: Round, at: number): Place => ({
  at,
  depth: stepsOf(round.plays[at]) - 1,
});

export const nextBoard = computed((): Place | undefined => {
  const { round, at, depth } = session.value;
  if (depth + 1 < stepsOf(round?.plays[at])) return { at, depth: depth + 1 };
  return round?.plays[at + 1] && { at: at + 1, depth: 0 };
});

export const previousBoard = computed((): Place | undefined => {
  const { round, at, depth } = session.value;
  if (depth > 0) return { at, depth: depth - 1 };
  return round && at > 0 ? lastBoardOf(round, at - 1) : undefined;
});

export const playNextBoard = (): void => update({ ...nextBoard.peek(), isAnimated: true });

/** Shows a board of the round, and stays on it. */
export function showBoard(place?: Place): void {
  isPaused.value = true;
  update({ ...place, isAnimated: false });
}

export const showSpin = (at: number): void => showBoard({ at, depth: 0 });
