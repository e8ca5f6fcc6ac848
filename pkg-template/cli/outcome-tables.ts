// Which outcome tables a design has, and what they are called.
import type { Design } from '../node.js';

export const hasSpinTables = ({ outcomeTables }: Design) => !!outcomeTables?.BASE?.outcomes?.length;

export const hasTables = (design: Design) => hasSpinTables(design) || Object.keys(design.roundTables ?? {}).length > 0;

export const hasRoundTable = ({ roundTables }: Design, mode: string) => Object.hasOwn(roundTables ?? {}, mode);

/** "BASE weights", or of a round table, "Round weights of the mode buy". */
export const tableTitle = (design: Design, mode: string, state: string, noun: string) =>
  hasRoundTable(design, mode) ? `Round ${noun} of the mode ${mode}` : `${state} ${noun}`;

/** The outcomes that a mode draws from in a state, as the design lists them. */
export function listedOutcomes(design: Design, mode: string, state: 'BASE' | 'FREE') {
  if (!hasRoundTable(design, mode)) return design.outcomeTables?.[state]?.outcomes;
  return state === 'BASE' ? design.roundTables?.[mode]?.outcomes : undefined;
}
