// What the game is and what a round of it costs.
import { number } from '../../format.js';
import { startText } from './awards.js';
import { type Cell, estimate, type Figure, figure, present, type Table } from './document.js';
import { type Facts, kindOf, type OutcomeFacts, type SetFacts, setName } from './facts.js';

/** The cells of the bet that formulas name. */
export interface Bet {
  coins: Figure;
  /** Of the leading mode. */
  cost: Figure;
}

export const betOf = ({ coins, analysis }: Facts): Bet => ({
  coins: figure(coins, 'whole'),
  cost: figure(analysis.cost, 'times'),
});

function effect(facts: Facts, label: string, kind: OutcomeFacts['effect']): Cell[] {
  const outcomes = facts.baseMode?.analysis.outcomes;
  const ids = facts.states.flatMap((state) =>
    (outcomes?.[kindOf(state)] ?? []).filter((_, index) => state.outcomes[index]?.effect === kind).map(({ id }) => id),
  );
  return [label, ids.length > 0 ? 'on' : 'off', [...new Set(ids)].join(', ')];
}

function source({ mode, states }: Facts, { reels }: SetFacts): string {
  if (mode.hasTable) return 'the weights of a round table, whose pools hold whole rounds';
  if (states[0].outcomes.length > 0) return 'outcome weights';
  if (!reels?.strips) return 'cell weights';
  return reels.stopWeights ? 'reel strips with stop weights' : 'reel strips';
}

export function identity(facts: Facts): Table {
  const { meta } = facts.design;
  const hasPools = facts.mode.hasTable || facts.states.some(({ outcomes }) => outcomes.some(({ range }) => range));
  const ownPools = facts.isFrozen ? 'frozen in the design' : `built from seed ${facts.poolSeed}`;
  const sources = new Set(facts.states.flatMap(({ sets }) => sets.map((set) => source(facts, set))));
  const rows = present<Cell[]>(
    ['Name', facts.name || 'not given'],
    ['Version', meta?.version || 'not given'],
    !!meta?.description && ['Description', meta.description],
    ['Design fingerprint', facts.analysis.fingerprint],
    ['Engine', `slotmath ${facts.engineVersion}`],
    ['Results come from', [...sources].join(' and ')],
    hasPools && ['Pools', facts.hasGivenPools ? 'supplied separately' : ownPools],
    effect(facts, 'Near misses', 'NEAR_MISS'),
    effect(facts, 'Teases', 'TEASE'),
  );
  return { title: 'Game', rows };
}

function layoutRows({ states, mode }: Facts): Cell[][] {
  const state = states.find(({ state }) => state === mode.state) ?? states[0];
  const { grid, heights, paylines, winCondition } = state;
  if (!grid) return [];
  const ways = (end: number) =>
    (heights ?? Array(grid[1]).fill(null)).reduce((all, odds) => all * (odds?.at(end)?.[0] ?? grid[0]), 1);
  const isByChance = !mode.hasTable && states[0].outcomes.length === 0;
  const cycles = state.sets.map(
    (set) =>
      isByChance &&
      set.reels?.cycle != null && [`Cycle of ${setName(state, set)}`, estimate(set.reels.cycle, 'plain', 0)],
  );
  return present<Cell[]>(
    paylines && ['Lines', figure(paylines.length, 'whole'), 'Every bet plays all of them.'],
    winCondition === 'ways' && ['Ways', [...new Set([ways(0), ways(-1)])].map((count) => number(count)).join(' to ')],
    ...cycles,
  );
}

export function betTable(facts: Facts, { coins, cost }: Bet): Table {
  const { mode, analysis, design } = facts;
  const { baseBet, betLevels } = design.betConfig ?? {};
  const levels = betLevels?.length ? betLevels : [baseBet ?? 1];
  const rows = [
    ...layoutRows(facts),
    ['Coins in a bet', coins],
    ['Bets', levels.map((level) => number(level, 8)).join(', ')],
    ['Mode', mode.id],
    ['Cost', cost, 'RTPs and deviations are per unit staked. Wins and caps are multiples of the bet.'],
    ['A round starts with', startText(mode)],
    ['Win cap', analysis.maxWin === null ? 'none' : figure(analysis.maxWin, 'times')],
  ];
  return { title: 'Lines, coins and bets', rows, isSource: true };
}
