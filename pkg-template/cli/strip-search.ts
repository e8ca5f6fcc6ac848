// What the commands that solve strips share: their flags, and a search that Ctrl-C ends with what it has found.
import { percent, plural } from '../format.js';
import { type DesignInput, loadDesign, type StripProgress, type StripWatch } from '../node.js';
import type { Values } from './command.js';
import { UsageFailure } from './failure.js';
import { deferInterruption, isInterrupted } from './main-thread.js';
import { withProgress } from './terminal.js';
import { count, listOf, oneOf, rate, state, word } from './values.js';

export const STRIP_FLAGS = {
  strips: { help: 'change the stops of a game that has reel sets, and not their weights' },
  'locked-symbols': { takes: listOf({ ...word, name: 'ID' }), help: 'strips: symbols whose stops stay' },
  'locked-reels': { takes: listOf(count), help: 'strips: reels that stay, from 1' },
  states: { takes: listOf(state), help: 'strips: the states whose strips may change (default: all of the mode)' },
  move: { takes: oneOf('SYMBOLS', 'WEIGHTS'), help: 'strips: what changes (default: stop weights, if there are any)' },
  precision: { takes: rate, help: "strips: an estimated RTP's standard error (default: 0.2%)" },
  seed: { takes: word, help: 'strips: chooses among changes that are as good (default: 0)' },
} as const;

/** The engine would name a wrong reel as a program does, from 0. */
function checkReels(design: DesignInput, reels: number[] = []): void {
  const most = Math.max(0, ...Object.values(loadDesign(design).gameRules ?? {}).map((rules) => rules?.grid?.cols ?? 0));
  const wrong = reels.find((reel) => reel > most);
  if (wrong) throw new UsageFailure(`--locked-reels counts from 1 to ${most}, and there is no reel ${wrong}.`);
}

export function stripOptions(design: DesignInput, flags: Values<typeof STRIP_FLAGS>) {
  const { 'locked-symbols': lockedSymbols, 'locked-reels': reels, states, move, precision, seed } = flags;
  checkReels(design, reels);
  return { lockedSymbols, lockedReels: reels?.map((reel) => reel - 1), states, move, precision, seed };
}

function describe({ targetRtp, roughRtp, changes, weightChanges }: StripProgress): string {
  const target = targetRtp === null ? '' : ` for ${percent(targetRtp, 2)}`;
  return `Searching${target}: about ${percent(roughRtp, 2)}, ${plural(changes.length + weightChanges.length, 'change')},`;
}

/** Runs a search under a progress line. From its first step, Ctrl-C ends the search and not the command. */
export function watchedSearch<Result>(search: (watch: StripWatch) => Result): Promise<Result> {
  return withProgress('Searching', async (advance) => {
    let hasBegun = false;
    return search({
      onProgress(progress) {
        if (!hasBegun) deferInterruption();
        hasBegun = true;
        advance(undefined, describe(progress));
        return !isInterrupted();
      },
    });
  });
}
