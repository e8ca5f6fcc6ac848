// Which modes and outcome tables a design has, and what the tables are called.
import { listedModes } from '../listed-modes.js';
import type { Design } from '../node.js';

export const listedModeIds = (design: Design): string[] => listedModes(design).map(({ id }) => id);

/** The modes that have a round table. In version 1 that key may hold notes. */
const roundModes = ({ formatVersion, roundTables }: Design): string[] =>
  formatVersion === 2 ? Object.keys(roundTables ?? {}).filter((key) => !key.startsWith('_')) : [];

export const hasSpinTables = ({ outcomeTables }: Design) => !!outcomeTables?.BASE?.outcomes?.length;

export const hasTables = (design: Design) => hasSpinTables(design) || roundModes(design).length > 0;

export const hasRoundTable = (design: Design, mode: string) => roundModes(design).includes(mode);

/** "BASE weights", or of a round table, "Round weights of the mode buy". */
export const tableTitle = (design: Design, mode: string, state: string, noun: string) =>
  hasRoundTable(design, mode) ? `Round ${noun} of the mode ${mode}` : `${state} ${noun}`;

/** The outcomes that a mode draws from in a state, as the design lists them. */
export function listedOutcomes(design: Design, mode: string, state: 'BASE' | 'FREE') {
  if (!hasRoundTable(design, mode)) return design.outcomeTables?.[state]?.outcomes;
  return state === 'BASE' ? design.roundTables?.[mode]?.outcomes : undefined;
}
