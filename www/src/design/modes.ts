/** The bet modes of a design. */

import type { Design } from 'slotmath';

export const BASE_MODE = 'base';
/** The mode that `featureConfig.buyCost` makes. */
export const BONUS_MODE = 'bonus';

/** In the order of the engine's table of modes. */
export function modeIdsOf({ betModes, featureConfig }: Design): string[] {
  const listed = (betModes ?? []).map(({ id }) => id);
  return [...new Set([BASE_MODE, ...listed, ...(featureConfig?.buyCost == null ? [] : [BONUS_MODE])])];
}
