// The rules that tie a game's reels or boards together in a way that the formulas do not follow.
import { present } from '../document.js';
import { doublesOf, modifierOf, paysByGroups, type SetFacts, type StateFacts } from '../facts.js';
import { NoFormula } from './cells.js';

/** Any other modifier leaves the hits to the engine. */
const WITH_FORMULAS = ['MYSTERY', 'EXPAND', 'BOOK', 'FULL_REELS', 'STICKY', 'DOUBLE'];

const NAMES: Record<string, string> = {
  ADD_SYMBOLS: 'added symbols',
  CELL_MULTIPLIERS: 'multipliers of positions',
};

const isDrawn = (odds: unknown[] | undefined) => !!odds && odds.length > 1;

function obstacleIn(state: StateFacts, set: SetFacts): string | undefined {
  const types = set.modifiers.map(({ table }) => table?.type).filter((type) => type !== 'MYSTERY' && type !== 'DOUBLE');
  const unknown = set.modifiers.findIndex(({ table }) => !WITH_FORMULAS.includes(table?.type ?? ''));
  const expand = modifierOf(set, 'EXPAND');
  const hasOtherReadings = set.mixedPays.length > 0 || set.symbols.some(({ isAnywhereOnLine }) => isAnywhereOnLine);
  const hasDrawnCells = !set.reels?.strips || state.heights?.some(isDrawn);
  return present(
    set.cascade && 'cascades',
    paysByGroups(state) && 'clusters or pays anywhere',
    set.reels?.cycle == null && 'a cycle that a spreadsheet cannot hold',
    unknown >= 0 && (NAMES[set.modifiers[unknown]?.table?.type ?? ''] ?? `modifier ${unknown + 1} of ${state.state}`),
    new Set(types).size < types.length && 'two modifiers of one type',
    types.includes('FULL_REELS') && hasDrawnCells && 'full reels whose cells or heights are drawn',
    doublesOf(set).size > 0 &&
      ['BOTH', 'ADJACENT'].includes(state.direction) &&
      'symbols that count as two on lines that pay from both ends or from any reel',
    expand?.spreads && 'symbols that expand over their neighbours',
    expand &&
      (hasDrawnCells || isDrawn(set.symbols[expand.symbol]?.multiplier)) &&
      'symbols that expand where cells, heights or their multipliers are drawn',
    state.direction === 'BOTH' &&
      (hasOtherReadings || state.wildsAreScatters) &&
      'lines that pay from both ends, with mixed pays, pays anywhere on a line or wilds that are scatters',
  )[0];
}

/** Throws the first that some states have. */
export function refuseObstacles(states: StateFacts[]): void {
  const [obstacle] = present(...states.flatMap((state) => state.sets.map((set) => obstacleIn(state, set))));
  if (obstacle) throw new NoFormula(obstacle);
}
