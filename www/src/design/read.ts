/** What the views need to know of a design, whichever way it is written. */

import type { Design, GridSize, NumberOrOdds, OutcomeConfig, RoundOutcomeConfig, State, StateRules } from 'slotmath';
import { getIn } from './path';
import { type Line, rowsOf } from './paylines';
import { resolved } from './resolve';

/** An outcome of a spin table or of a round table. */
export type Outcome = OutcomeConfig & Pick<RoundOutcomeConfig, 'feature'>;

const NO_OUTCOMES: Outcome[] = [];

/** The states that every game has, and the only ones that can have outcomes. */
export const STATES: State[] = ['BASE', 'FREE'];

export const isTableState = (state: string): state is State => state === 'BASE' || state === 'FREE';

/** The keys of an object that are no comments and hold objects. */
export const namesIn = (map: unknown): string[] =>
  Object.entries(map ?? {}).flatMap(([name, item]) =>
    !name.startsWith('_') && item && typeof item === 'object' ? name : [],
  );

/** BASE and FREE, played or not, and then the others. In version 1 another key is no state. */
export const everyState = ({ formatVersion, gameRules }: Design): string[] => [
  ...new Set([...STATES, ...(formatVersion === 2 ? namesIn(gameRules) : [])]),
];

/** The rules that a state gives itself. */
export const ownRules = (design: Design, state: string) =>
  (getIn(design, ['gameRules', state]) ?? undefined) as StateRules | undefined;

/** A state, those that it extends in turn, and last BASE. */
export function ancestryOf(design: Design, state: string): string[] {
  const names: string[] = [];
  for (let name = state; name !== 'BASE' && !names.includes(name); name = ownRules(design, name)?.extends ?? 'BASE')
    names.push(name);
  return [...names, 'BASE'];
}

/** The modes that have a round table. In version 1 that key may hold notes. */
export const roundModesOf = ({ formatVersion, roundTables }: Design): string[] =>
  formatVersion === 2
    ? Object.keys(roundTables ?? {}).filter((id) => !id.startsWith('_') && roundTables?.[id]?.outcomes?.length)
    : [];

export const hasRoundTable = (design: Design, mode?: string): mode is string =>
  mode !== undefined && roundModesOf(design).includes(mode);

/** The outcomes of a state's spins. A `mode` that has a round table plays that alone, and it stands as BASE's. */
export function outcomesOf(design: Design, state: string, mode?: string): Outcome[] {
  if (hasRoundTable(design, mode)) return (state === 'BASE' && design.roundTables?.[mode]?.outcomes) || NO_OUTCOMES;
  return (isTableState(state) && design.outcomeTables?.[state]?.outcomes) || NO_OUTCOMES;
}

/** Where tables can be. A reel game may hold them aside, and they must still fit when they come back. */
export const TABLE_HOLDERS: string[][] = [[], ['_setAside', 'tables']];

/** Where `outcomesOf` finds its table. */
export const tablePath = (design: Design, state: State, mode?: string): string[] =>
  hasRoundTable(design, mode) ? ['roundTables', mode] : ['outcomeTables', state];

/** The state under `gameRules` that gives `state` this rule. Until the engine is loaded, only its own are known. */
export function ownerOf(design: Design, state: string, key: keyof StateRules): string | undefined {
  if (ownRules(design, state)?.[key] != null) return state;
  return state === 'BASE' ? undefined : resolved(design, state)?.owners[key];
}

/** A rule that `state` plays by, its own or inherited. */
export function ruleOf<Key extends keyof StateRules>(
  design: Design,
  state: string,
  key: Key,
): StateRules[Key] | undefined {
  const owner = ownerOf(design, state, key);
  return owner === undefined ? undefined : (getIn(design, ['gameRules', owner, key]) as StateRules[Key]);
}

/** The grid as it is written. A first-generation file has none; it is shown the usual one. */
export const sizeOf = (design: Design, state: string): GridSize =>
  ruleOf(design, state, 'grid') ?? { rows: 3, cols: 5 };

/** The most rows that each reel shows. */
export function heightsOf({ rows, cols }: GridSize): number[] {
  const tallest = (height: NumberOrOdds = 1) =>
    typeof height === 'number' ? height : Math.max(1, ...Object.keys(height).map(Number).filter(Number.isInteger));
  return Array.from({ length: cols }, (_, col) => tallest(Array.isArray(rows) ? rows[col] : rows));
}

/** The rectangle that holds every board. */
export function gridOf(design: Design, state: string): { rows: number; cols: number } {
  const size = sizeOf(design, state);
  return { rows: Math.max(1, ...heightsOf(size)), cols: size.cols };
}

/** Whether wins are clusters or symbols anywhere, which pay by their number of cells. */
export const paysBySize = (design: Design, state: string): boolean =>
  ['anywhere', 'cluster'].includes(ruleOf(design, state, 'winCondition') ?? '');

export const linesOf = (design: Design, state: string): Line[] => (ruleOf(design, state, 'paylines') ?? []).map(rowsOf);

/** The fields that say where boards come from. */
export const SOURCES = ['reels', 'stopWeights', 'cellWeights', 'reelSets'] as const;

export const hasSource = (design: Design): boolean => SOURCES.some((key) => design.gameRules?.BASE[key]);

/** Whether the game has no spin tables, so that its rules deal the boards. Its modes may have round tables. */
export const isReelGame = (design: Design): boolean => hasSource(design) && outcomesOf(design, 'BASE').length === 0;

/** Whether chance alone decides what a mode pays. */
export const isByChance = (design: Design, mode: string): boolean => isReelGame(design) && !hasRoundTable(design, mode);

/** Whether weights decide what any mode pays. */
export const isWeighted = (design: Design): boolean => !isReelGame(design) || roundModesOf(design).length > 0;

/** Whether its pools are of algorithm 2, and so come from a search that can take many seconds. */
export const hasSearchedPools = (design: Design): boolean =>
  isWeighted(design) &&
  (roundModesOf(design).length > 0 || (design.poolConfig?.algorithm ?? design.formatVersion) === 2);

/** Whether its spins can have cascades, modifiers and the like, which pools of algorithm 1 cannot hold. */
export const takesAnyRule = (design: Design): boolean =>
  isReelGame(design) || (hasSource(design) && hasSearchedPools(design));

export const hasPaytable = (design: Design): boolean => design.symbols.some(({ payouts }) => payouts);

export const hasFreeSpins = (design: Design): boolean => design.featureConfig?.freeSpinCount != null;

/** The lock is a comment key, so that it is saved with the design and means nothing to the engine. */
export const isLocked = (outcome: OutcomeConfig): boolean => '_locked' in outcome && outcome._locked === true;

export const nameOf = (design: Design): string => String(design.meta?.name ?? '');

export const fileStem = (design: Design): string =>
  nameOf(design)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'design';

/** The spin tables, and then the round tables. */
export const everyTable = (design: Design): Outcome[][] => [
  ...STATES.map((state) => outcomesOf(design, state)),
  ...roundModesOf(design).map((mode) => outcomesOf(design, 'BASE', mode)),
];

/** Whether any outcome is a range, and so has a pool. */
export const hasRanges = (design: Design): boolean =>
  everyTable(design).some((table) => table.some(({ multiplierRange }) => multiplierRange));

/** Text that is the same for designs that differ only in their tables, their pools' size and their names. */
export function rulesKey(design: Design): string {
  const { meta: _meta, outcomeTables: _spins, roundTables: _rounds, frozenPools: _frozen, ...rules } = design;
  return JSON.stringify({ ...rules, poolConfig: [rules.poolConfig?.seed, rules.poolConfig?.algorithm] });
}

/** Text that is the same for designs that differ only in weights, locks and names. */
export function shapeKey(design: Design): string {
  const outcomes = everyTable(design).map((table) =>
    table.map((o) => [o.id, o.type, o.feature, o.multiplierRange, o.payoutMultiplier, o.winCondition, o.winConfig]),
  );
  const { poolConfig, frozenPools } = design;
  return rulesKey(design) + JSON.stringify([poolConfig, roundModesOf(design), outcomes, frozenPools?.fingerprint]);
}

/** Money per round. */
export const betOf = (design: Design): number => design.betConfig?.baseBet ?? 1;
