/** What the views need to know of a design, whichever way it is written. */

import type { Design, OutcomeConfig, State, StateRules } from 'slotmath';
import { type Line, rowsOf } from './paylines';

const NO_OUTCOMES: OutcomeConfig[] = [];

export const STATES: State[] = ['BASE', 'FREE'];

export const outcomesOf = (design: Design, state: State): OutcomeConfig[] =>
  design.outcomeTables?.[state]?.outcomes ?? NO_OUTCOMES;

/** A rule of `state`: FREE takes from BASE what it does not set. */
export const ruleOf = <Key extends keyof StateRules>(
  design: Design,
  state: State,
  key: Key,
): StateRules[Key] | undefined => design.gameRules?.[state]?.[key] ?? design.gameRules?.BASE[key];

/** A first-generation file has no grid; it is shown the usual one. */
export const gridOf = (design: Design, state: State) => ruleOf(design, state, 'grid') ?? { rows: 3, cols: 5 };

export const linesOf = (design: Design, state: State): Line[] => (ruleOf(design, state, 'paylines') ?? []).map(rowsOf);

export const isReelGame = (design: Design): boolean =>
  Boolean(design.gameRules?.BASE.reels) && outcomesOf(design, 'BASE').length === 0;

export const hasPaytable = (design: Design): boolean => design.symbols.some(({ payouts }) => payouts);

export const hasFreeGames = (design: Design): boolean => design.featureConfig?.freeSpinCount != null;

/** The lock is a comment key, so that it is saved with the design and means nothing to the engine. */
export const isLocked = (outcome: OutcomeConfig): boolean => '_locked' in outcome && outcome._locked === true;

export const nameOf = (design: Design): string => String(design.meta?.name ?? '');

export const fileStem = (design: Design): string =>
  nameOf(design)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'design';

/** Text that is the same for designs that differ only in weights, locks and names. */
export function shapeKey(design: Design): string {
  const { meta: _meta, outcomeTables: _tables, frozenPools, ...rules } = design;
  const outcomes = STATES.map((state) =>
    outcomesOf(design, state).map((o) => [
      o.id,
      o.type,
      o.multiplierRange,
      o.payoutMultiplier,
      o.winCondition,
      o.winConfig,
    ]),
  );
  return JSON.stringify([rules, outcomes, frozenPools?.fingerprint]);
}

/** Money per round. */
export const betOf = (design: Design): number => design.betConfig?.baseBet ?? 1;
