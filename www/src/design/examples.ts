/** The designs to start from. */

import type { Design } from 'slotmath';
import blank from '../../../examples/blank.json';
import book from '../../../examples/book.json';
import clusters from '../../../examples/clusters.json';
import expandingWilds from '../../../examples/expanding-wilds.json';
import fixedOutcomes from '../../../examples/fixed-outcomes.json';
import holdAndWin from '../../../examples/hold-and-win.json';
import reelsLines from '../../../examples/reels-lines.json';
import reelsWays from '../../../examples/reels-ways.json';
import stepper from '../../../examples/stepper.json';
import stripsAndWeights from '../../../examples/strips-and-weights.json';
import tumbling from '../../../examples/tumbling.json';
import { type Phrase, phrase } from '../i18n';
import { FIRST_EXAMPLE } from './first-example';
import { setIn } from './path';
import { asVersion2 } from './version';

export interface Example {
  title: Phrase;
  summary: Phrase;
  design: Design;
}

export const BLANK: Example = {
  title: phrase('Blank game'),
  summary: phrase('5 × 3, ten lines, a paytable and five outcomes.'),
  design: asVersion2(setIn(blank as Design, ['poolConfig', 'algorithm'], 2)),
};

export const BLANK_REELS: Example = {
  title: phrase('Reel game with free spins'),
  summary: phrase('5 × 3, ten lines and strips, ready to solve for an RTP, a hit rate and feature odds.'),
  design: { ...(reelsLines as Design), meta: undefined },
};

/** The kinds of game with features, which a new design can start as. */
export const FEATURE_GAMES: Example[] = [
  {
    title: phrase('Book game'),
    summary: phrase('Free spins in which one symbol, drawn at the start, expands and pays on every line.'),
    design: book as Design,
  },
  {
    title: phrase('Hold-and-win game'),
    summary: phrase('Coins stay while the empty cells respin.'),
    design: holdAndWin as unknown as Design,
  },
  {
    title: phrase('Tumbling game'),
    summary: phrase('Pays anywhere and cascades, with an ante bet and a bought feature.'),
    design: tumbling as Design,
  },
];

export const EXAMPLES: Example[] = [
  {
    title: phrase('Range outcomes'),
    summary: phrase('20 lines, free spins with retriggers, 96.00% RTP.'),
    design: FIRST_EXAMPLE,
  },
  {
    title: phrase('Fixed outcomes'),
    summary: phrase('One declared win per outcome, with near misses and teases.'),
    design: fixedOutcomes as Design,
  },
  {
    title: phrase('Reel strips, lines'),
    summary: phrase('A classic game in which each reel stops at random.'),
    design: reelsLines as Design,
  },
  {
    title: phrase('Reel strips, ways'),
    summary: phrase('Adjacent reels pay on any row.'),
    design: reelsWays as Design,
  },
  {
    title: phrase('Strips with weights'),
    summary: phrase('Outcome tables whose boards are real windows of the strips.'),
    design: stripsAndWeights as Design,
  },
  {
    title: phrase('Three-reel stepper'),
    summary: phrase('Virtual reels, any bar, cherries anywhere on the line and a doubling wild.'),
    design: stepper as Design,
  },
  {
    title: phrase('Expanding wilds'),
    summary: phrase('10 lines, free spins, and reel sets weighted for 96.00% RTP.'),
    design: expandingWilds as Design,
  },
  {
    title: phrase('Cascading clusters'),
    summary: phrase('A 7 × 7 grid with a ladder of multipliers and free spins, at about 96% RTP.'),
    design: clusters as Design,
  },
  ...FEATURE_GAMES,
];
