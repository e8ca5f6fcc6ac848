/** The bet modes of a design. */

import type { BetModeConfig, Design } from 'slotmath';
import { listedModes } from './awards';
import { setIn } from './path';
import { readyForFeatures } from './version';

export const BASE_MODE = 'base';
/** The mode that `featureConfig.buyCost` makes. */
export const BONUS_MODE = 'bonus';

/** In the order of the engine's table of modes. */
export function modeIdsOf(design: Design): string[] {
  const listed = listedModes(design).map(({ id }) => id);
  return [...new Set([BASE_MODE, ...listed, ...(design.featureConfig?.buyCost == null ? [] : [BONUS_MODE])])];
}

/** The state of a mode's paid spin, or null if it starts with an award. */
export function paidStateOf(design: Design, id: string): string | null {
  const mode = listedModes(design).find((each) => each.id === id);
  return mode?.award ? null : (mode?.state ?? 'BASE');
}

export const withModes = (design: Design, modes: BetModeConfig[]): Design =>
  setIn(readyForFeatures(design), ['betModes'], modes.length > 0 ? modes : undefined);

export function withCost(design: Design, id: string, cost: number): Design {
  const index = listedModes(design).findIndex((mode) => mode.id === id);
  return setIn(design, index < 0 ? ['featureConfig', 'buyCost'] : ['betModes', index, 'cost'], cost);
}
