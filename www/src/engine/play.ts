/** One long run of real rounds, handed out a round at a time. Runs in the worker. */

import { type Spin, spins } from 'slotmath';

/** What to play on until. */
export type Goal = 'any' | 'win' | 'feature' | 'NEAR_MISS' | 'TEASE';

/** The rounds before the one that is shown. */
export interface Tally {
  rounds: number;
  won: number;
}

const MOST_SKIPPED = 50_000;

let run: { design: string; log: Iterator<Spin>; tally: Tally } | undefined;

function nextRound(log: Iterator<Spin>): Spin[] {
  const round: Spin[] = [];
  do round.push(log.next().value);
  while (round.at(-1)?.stateAfter === 'FREE');
  return round;
}

const meets = (spin: Spin, goal: Goal): boolean =>
  goal === 'any' ||
  (goal === 'win' && spin.winAmount > 0) ||
  (goal === 'feature' && spin.state === 'FREE') ||
  spin.visualAppliedType === goal;

/** Plays until a round meets `goal`. Another design starts another run. */
export function playRound(design: string, goal: Goal): { round: Spin[]; before: Tally; isFound: boolean } {
  if (run?.design !== design) {
    run?.log.return?.();
    run = undefined;
    run = { design, log: spins(design, { spins: 1e12 })[Symbol.iterator](), tally: { rounds: 0, won: 0 } };
  }
  for (let skipped = 0; ; skipped++) {
    const [before, round] = [run.tally, nextRound(run.log)];
    run.tally = { rounds: before.rounds + 1, won: round.reduce((won, { winAmount }) => won + winAmount, before.won) };
    const isFound = round.some((spin) => meets(spin, goal));
    if (isFound || skipped === MOST_SKIPPED) return { round, before, isFound };
  }
}
