/** Served rounds of a design. Runs in the worker. */

import { createGame, type Effect, type Game, type Round } from 'slotmath';

/** What to play on until. */
export type Goal = 'any' | 'win' | 'feature' | Exclude<Effect, 'NONE'>;

/** Of some rounds: the sum of their costs, × bet, and of their wins, in money. */
export interface Tally {
  rounds: number;
  cost: number;
  won: number;
}

/** Few enough that other jobs do not wait long for the worker. */
const ROUNDS_PER_JOB = 500;

let loaded: { design: string; game: Game } | undefined;

export function gameOf(design: string): Game {
  if (loaded?.design !== design) loaded = { design, game: createGame(design) };
  return loaded.game;
}

function meets({ win, plays }: Round, goal: Goal): boolean {
  if (goal === 'any') return true;
  if (goal === 'win') return win > 0;
  const spins = plays.filter((play) => play.type === 'SPIN');
  if (goal === 'feature') return spins.some(({ awards }) => awards.some(({ feature }) => feature != null));
  return spins.some(({ effect }) => effect === goal);
}

/** Plays until a round meets `goal`, or for a while. Gives the last round, and `tally` with all of them added. */
export function playUntil(design: string, goal: Goal, mode: string, tally: Tally) {
  const game = gameOf(design);
  let { cost, won } = tally;
  for (let played = 1; ; played++) {
    const round = game.playRound({ mode });
    cost += round.cost;
    won += round.winAmount;
    const isFound = meets(round, goal);
    if (isFound || played === ROUNDS_PER_JOB)
      return { round, isFound, tally: { rounds: tally.rounds + played, cost, won } };
  }
}

export const playFeature = (design: string, mode: string, feature: string): Round =>
  gameOf(design).playRound({ mode, feature });

export const replay = (design: string, token: string): Round => gameOf(design).replay(token);
