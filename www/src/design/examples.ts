/** The designs to start from. */

import type { Design } from 'slotmath';
import blank from '../../../examples/blank.json';
import clusters from '../../../examples/clusters.json';
import expandingWilds from '../../../examples/expanding-wilds.json';
import fixedOutcomes from '../../../examples/fixed-outcomes.json';
import lanterns from '../../../examples/lanterns.json';
import reelsLines from '../../../examples/reels-lines.json';
import reelsWays from '../../../examples/reels-ways.json';
import stepper from '../../../examples/stepper.json';
import stripsAndWeights from '../../../examples/strips-and-weights.json';
import { type Phrase, phrase } from '../i18n';

export interface Example {
  title: Phrase;
  summary: Phrase;
  design: Design;
}

export const BLANK = blank as Design;
export const FIRST_EXAMPLE = lanterns as Design;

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
];
