/** The bet modes of a design. */

import type { BetModeConfig, Design } from 'slotmath';
import { listedModes } from './awards';
import { setIn } from './path';
import { withoutRoundTable, withRoundTableMoved } from './round-tables';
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

export function withModeId(design: Design, index: number, id: string): Design {
  const [old = '', next] = [listedModes(design)[index]?.id, setIn(design, ['betModes', index, 'id'], id)];
  return modeIdsOf(next).includes(old) ? next : withRoundTableMoved(next, old, id);
}

export function withoutMode(design: Design, index: number): Design {
  const modes = listedModes(design);
  const [id = '', next] = [modes[index]?.id, withModes(design, modes.toSpliced(index, 1))];
  return modeIdsOf(next).includes(id) ? next : withoutRoundTable(next, id);
}

export function withCost(design: Design, id: string, cost: number): Design {
  const index = listedModes(design).findIndex((mode) => mode.id === id);
  return setIn(design, index < 0 ? ['featureConfig', 'buyCost'] : ['betModes', index, 'cost'], cost);
}
