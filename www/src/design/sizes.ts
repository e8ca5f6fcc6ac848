/** A paytable by ranges of size. A range is written as its start: a pay holds up to the next size that is listed. */

import type { SymbolConfig } from 'slotmath';
import { setIn } from './path';

/** A scatter pays by a count of its own, which the ranges leave alone. */
export const hasSizePays = ({ type }: SymbolConfig): boolean => type !== 'SCATTER';

const sizesOf = ({ payouts }: SymbolConfig): number[] =>
  Object.keys(payouts ?? {})
    .map(Number)
    .filter(Number.isInteger);

/** In order, with `empty` ones at which no pay is listed yet. */
export const startsOf = (symbols: SymbolConfig[], empty: number[] = []): number[] =>
  [...new Set([...symbols.filter(hasSizePays).flatMap(sizesOf), ...empty])].sort((a, b) => a - b);

export function rangeName(starts: number[], index: number): string {
  const [start, next] = [starts[index], starts[index + 1]];
  return next === undefined ? `${start}+` : next - 1 === start ? `${start}` : `${start}–${next - 1}`;
}

/** The entry that holds at `size`, for a cell that has none of its own. */
export const entryAt = (symbol: SymbolConfig, size: number): number | undefined =>
  symbol.payouts?.[Math.max(...sizesOf(symbol).filter((listed) => listed <= size))];

/** Moves the pays at each start to another. Null removes them. */
export const withStartsMoved = (symbols: SymbolConfig[], moves: Map<number, number | null>): SymbolConfig[] =>
  symbols.map((symbol) => {
    if (!hasSizePays(symbol) || !sizesOf(symbol).some((size) => moves.has(size))) return symbol;
    const entries = Object.entries(symbol.payouts ?? {}).flatMap(([size, pay]) => {
      const to = moves.get(Number(size));
      return to === null ? [] : [[to ?? size, pay]];
    });
    return setIn(symbol, ['payouts'], entries.length > 0 ? Object.fromEntries(entries) : undefined);
  });
