/** The rounds played on the page. They outlast a visit to another view, but not a change of the game. */

import { computed, signal } from '@preact/signals';
import type { Round } from 'slotmath';
import { type Engine, isAbort } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import type { Goal, Tally } from '../engine/play';
import { phrase } from '../i18n';
import { amount } from '../i18n/format';
import { design } from './design';
import { notify } from './notices';
import { engineFor } from './preview';
import { math } from './revision';

export interface Session {
  tally: Tally;
  round?: Round;
  /** The index of the spin that is shown. */
  at: number;
  /** The reels spin before they show it. */
  isAnimated: boolean;
  /** The round comes from a token, and is no part of the tally. */
  isReplay: boolean;
  problems: Problem[];
}

const NEW: Session = { tally: { rounds: 0, cost: 0, won: 0 }, at: 0, isAnimated: false, isReplay: false, problems: [] };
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

export const play = (goal: Goal, mode = 'base'): Promise<void> =>
  request(async (engine, game, isWanted) => {
    const before = session.peek().tally;
    for (let sum = before; ; ) {
      const { round, tally, isFound } = await engine.call('playUntil', game, goal, mode, sum);
      if (!isWanted()) return;
      sum = tally;
      isSearching.value = !isFound;
      if (!isFound && tally.rounds - before.rounds < MOST_SKIPPED) continue;
      const withEffect = round.plays.findIndex(({ effect }) => effect === goal);
      if (withEffect >= 0 && round.plays.length > 1) isPaused.value = true;
      update({ round, tally, at: Math.max(0, withEffect), isAnimated: true, isReplay: false, problems: [] });
      if (!isFound) notify({ title: phrase('None came up in {0} rounds.', amount(MOST_SKIPPED)) });
      return;
    }
  });

export const replay = (token: string): Promise<void> =>
  request(async (engine, game, isWanted) => {
    const round = await engine.call('replay', game, token.trim());
    if (!isWanted()) return;
    if (round.plays.length > 1) isPaused.value = true;
    update({ round, at: 0, isAnimated: false, isReplay: true, problems: [] });
  });

export const playNextSpin = (): void => update({ at: session.peek().at + 1, isAnimated: true });

/** Shows a spin of the round, and stays on it. */
export function showSpin(at: number): void {
  isPaused.value = true;
  update({ at, isAnimated: false });
}
