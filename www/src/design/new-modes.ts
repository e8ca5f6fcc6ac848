/** What a new bet mode starts as. */

import type { BetModeConfig, Design } from 'slotmath';
import { awardOf, featureNames, listedModes, listOf } from './awards';
import { freshName, withState } from './features';
import { modeIdsOf, withModes } from './modes';
import { freshId } from './path';
import { namesIn } from './read';
import { statesOf } from './states';
import { triggersOf } from './triggers';

export const MOST_MODES = 16;

function withMode(design: Design, stem: string, mode: Omit<BetModeConfig, 'id'>): Design {
  const taken = modeIdsOf(design);
  const id = taken.includes(stem)
    ? freshId(
        stem,
        [...taken, `${stem}1`].map((id) => ({ id })),
      )
    : stem;
  return withModes(design, [...listedModes(design), { id, ...mode }]);
}

/** An ante's state starts as the base game, with a copy of what is never inherited. */
export function withAnte(design: Design): Design {
  const [state, triggers, multiplier] = [
    freshName(design, 'ANTE'),
    triggersOf(design, 'BASE'),
    design.gameRules?.BASE.multiplier,
  ];
  const rules = { ...(triggers.length > 0 && { triggers }), ...(multiplier && { multiplier }) };
  return withMode(withState(design, state, rules), 'ante', { cost: 1.25, state });
}

/** The first feature that the base game can win, or else any, as an award that needs no board. */
export function boughtAward(design: Design) {
  const won = triggersOf(design, 'BASE')
    .flatMap(({ awards }) =>
      namesIn(awards).flatMap((count) => listOf(awards[count]).map((award) => ({ award, count }))),
    )
    .find(({ award }) => award.feature);
  const feature = won?.award.feature ?? [...featureNames(design), ...statesOf(design).slice(1)][0];
  if (feature === undefined) return { pay: 1 };
  const usual = awardOf(design, feature, false);
  return { ...usual, ...(usual.held && won && { held: Number(won.count) }), ...won?.award };
}

export const withBuy = (design: Design): Design => withMode(design, 'buy', { cost: 100, award: boughtAward(design) });
