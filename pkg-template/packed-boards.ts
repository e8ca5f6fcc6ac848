// Pools go to the engine with a letter for each cell (`src/pools/packed.rs`), in a fifth of the size of their JSON.
import type { PoolBoard } from './generated/types.js';

const FIRST_LETTER = '0'.charCodeAt(0);
/** The engine refuses this line by its place. */
const UNREADABLE = '?';

const isGrid = (grid: unknown): grid is unknown[][] => Array.isArray(grid) && grid.every(Array.isArray);

function pack(boards: (Partial<PoolBoard> | null)[]): { symbols: string[]; lines: string } {
  const letters = new Map<string, string>();
  const letterOf = (cell: unknown) => {
    const id = String(cell ?? '');
    if (!letters.has(id)) letters.set(id, String.fromCharCode(FIRST_LETTER + letters.size));
    return letters.get(id);
  };
  const lines = Array.from(boards, (board) => {
    const { grid, pay, triggers, weight, replay } = board ?? {};
    const words = [pay ?? 0, triggers ?? false, weight ?? '', replay ?? ''].map(String);
    if (!isGrid(grid) || words.some((word) => /\s/.test(word))) return UNREADABLE;
    return [...words, ...grid.map((row) => row.map(letterOf).join(''))].join(' ');
  });
  return { symbols: [...letters.keys()], lines: lines.join('\n') };
}

/** Whatever is not a pool stays as it is, for the engine to refuse. */
export function withPackedBoards(pools: unknown): unknown {
  const packed = (pool: { boards?: unknown } | null) =>
    Array.isArray(pool?.boards) ? { ...pool, boards: pack(pool.boards) } : pool;
  if (typeof pools !== 'object' || pools === null || Array.isArray(pools)) return pools;
  return Object.fromEntries(
    Object.entries(pools).map(([key, list]) => [key, Array.isArray(list) ? list.map(packed) : list]),
  );
}
