/** The spinning of the reels: the one place where `visualWeights` act. */

import { useEffect, useState } from 'preact/hooks';
import type { SpinPlay, State, SymbolConfig } from 'slotmath';

const FRAME_MS = 60;
const FRAMES_BEFORE_FIRST_STOP = 4;

/** A symbol to pass by; `roll` is from 0 up to 1. */
export function passingSymbol(symbols: readonly SymbolConfig[], state: State, roll: number): string {
  const weightOf = ({ visualWeights }: SymbolConfig) => visualWeights?.[state] ?? 1;
  let left = roll * symbols.reduce((sum, symbol) => sum + weightOf(symbol), 0);
  for (const symbol of symbols) {
    left -= weightOf(symbol);
    if (left < 0) return symbol.id;
  }
  return '';
}

export const prefersCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const stateOf = ({ state }: SpinPlay): State => (state === 'BASE' ? 'BASE' : 'FREE');

/** The grid on screen while the reels come to rest on `spin`, one by one from the left. */
export function useReels(
  spin: SpinPlay | undefined,
  state: State,
  symbols: readonly SymbolConfig[],
  isAnimated: boolean,
) {
  const [clock, setClock] = useState({ spin, frame: 0 });
  const isCalm = !isAnimated || prefersCalm();
  const frame = clock.spin === spin ? clock.frame : 0;
  const stopped = isCalm ? Infinity : Math.max(0, frame - FRAMES_BEFORE_FIRST_STOP);
  const board = spin?.boards[0];
  const isRolling = stopped < (board?.grid[0]?.length ?? 0);

  useEffect(() => {
    if (!isRolling) return;
    const timer = setTimeout(() => setClock({ spin, frame: frame + 1 }), FRAME_MS);
    return () => clearTimeout(timer);
  }, [spin, frame, isRolling]);

  const landing = isRolling ? (board?.dealt ?? board?.grid) : board?.grid;
  const sticky = new Set(spin?.stickyCells?.map(String));
  const grid = landing?.map((ids, row) =>
    ids.map((id, col) => {
      const isAtRest = col < stopped || id === null || sticky.has(`${row},${col}`);
      return isAtRest ? id : passingSymbol(symbols, state, Math.random());
    }),
  );
  return { grid, stopped, isRolling };
}
