/** Which states a game has. */

import type { Design } from 'slotmath';
import { everyAward, listedModes } from './awards';
import { everyState, hasFreeSpins, isReelGame, outcomesOf } from './read';

const hasFree = (design: Design): boolean =>
  hasFreeSpins(design) ||
  outcomesOf(design, 'FREE').length > 0 ||
  (isReelGame(design) && design.gameRules?.FREE != null) ||
  listedModes(design).some(({ state }) => state === 'FREE') ||
  everyAward(design).some(({ feature }) => feature === 'FREE');

/** BASE, FREE if the design has any use for it, and then the others. */
export const statesOf = (design: Design): string[] =>
  everyState(design).filter((state) => state !== 'FREE' || hasFree(design));
