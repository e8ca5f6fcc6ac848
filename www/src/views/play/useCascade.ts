/** The way from one board of a cascade to the next: its wins vanish, and then cells fall. */

import { useEffect, useState } from 'preact/hooks';
import type { PlayedBoard, SpinPlay } from 'slotmath';
import { prefersCalm } from './useReels';

const VANISH_MS = 280;

/** By how many rows each cell of the board after this one has fallen. */
function fallsAfter({ grid, removed }: Pick<PlayedBoard, 'grid' | 'removed'>): number[][] {
  const columns = (grid[0] ?? []).map((_, col) => {
    const gone = removed.flatMap(([row, reel]) => (reel === col ? row : []));
    const kept = grid.flatMap((_, row) => (gone.includes(row) ? [] : gone.filter((other) => other > row).length));
    return [...gone.map(() => gone.length), ...kept];
  });
  return grid.map((_, row) => columns.map((falls) => falls[row] ?? 0));
}

/** The board that is on screen on the way to the one at `depth`, and how its cells move. */
export function useCascade(spin: SpinPlay | undefined, depth: number, isAnimated: boolean) {
  const [emptied, setEmptied] = useState<PlayedBoard | undefined>(undefined);
  const before = isAnimated && !prefersCalm() ? spin?.boards[depth - 1] : undefined;
  const isVanishing = before !== undefined && emptied !== before;

  useEffect(() => {
    if (!before) return setEmptied(undefined);
    const timer = setTimeout(() => setEmptied(before), VANISH_MS);
    return () => clearTimeout(timer);
  }, [before]);

  if (isVanishing) return { depth: depth - 1, vanishing: before.removed };
  return { depth, falls: before && fallsAfter(before) };
}
