// The rules, the modifiers and the paylines.
import { number } from '../../format.js';
import { byCount, counted, isFeature, triggerText } from './awards.js';
import { cascadeTables } from './cascades.js';
import { type Cell, figure, present, type Sheet, type Table } from './document.js';
import {
  type Facts,
  type ModifierFacts,
  paysAsScatter,
  paysByGroups,
  type SetFacts,
  type StateFacts,
  symbolId,
  symbolIds,
  type Weighted,
} from './facts.js';
import { hasOwnMultiplier, oddsTable } from './odds.js';
import { type Prices, paytables } from './paytable.js';
import { sharedRules } from './shared-rules.js';

/** The cells of the rules that formulas name. */
export interface RuleCells {
  prices: Map<SetFacts, Prices>;
  /** The table of each modifier's odds or multipliers, and of each reel's drawn height. */
  odds: Map<Weighted | number[], Table>;
}

const DIRECTIONS = {
  LTR: 'left to right',
  RTL: 'right to left',
  BOTH: 'both ways',
  ADJACENT: 'left to right from any reel, the best run of each line',
};

const GROUPS = {
  anywhere:
    'anywhere: each HIGH, MID or LOW symbol on the board pays by the count of its cells and of the wilds that stand for it',
  cluster:
    'clusters: each group of one symbol and the wilds that stand for it, joined up, down, left and right, pays by its size',
};

const WILDS_IN_GROUPS = {
  anywhere:
    'a wild counts for every symbol that has a cell of its own; one with pays also pays by its own count, unmultiplied',
  cluster: 'a wild can be in several clusters; wilds alone never pay',
};

const MODIFIER_ORDER =
  'Those that change symbols act first, in this order. Then symbols expand. Full reels are counted unexpanded.';

const MODIFIERS_IN_CASCADES =
  'In a cascade, symbols are added to the first board only, and mystery symbols are drawn anew after each fall. Symbols expand and full reels are counted on every board.';

function winsOf(state: StateFacts): string {
  if (paysByGroups(state)) return GROUPS[state.winCondition];
  const { paylines, direction } = state;
  return `${paylines ? `paylines (${paylines.length})` : 'ways'}, ${DIRECTIONS[direction]}`;
}

const BOTH_ENDS =
  'A line is read from each end, and both ends pay. A run that covers the whole line pays once, by its better reading.';

/** How wins are read and added up. */
function payRules({ winCondition, direction }: StateFacts, { symbols, mixedPays }: SetFacts): Cell[][] {
  const end = direction === 'RTL' ? 'rightmost' : 'leftmost';
  const start =
    { ADJACENT: 'starting on any reel', BOTH: 'starting at either end' }[direction as string] ??
    `starting on the ${end} reel`;
  const others = present(
    mixedPays.length > 0 && 'mixed pays',
    symbols.some((each) => each.isAnywhereOnLine) && 'pays anywhere on the line',
  );
  const sentences = {
    payline: present(
      `A line wins with a run of one symbol on adjacent reels, ${start}.`,
      `Only the highest win on a line pays${direction === 'BOTH' ? ' from each end' : ''}, with multipliers counted${others.length > 0 ? `, ${others.join(' and ')} included` : ''}.`,
      direction === 'BOTH' && BOTH_ENDS,
      'Wins on different lines are added.',
    ),
    ways: [
      `A symbol wins on adjacent reels, in any row, ${start}. Only its longest run pays.`,
      'Its pay is multiplied by its number of ways: the product of its cells on each of those reels. A way of wilds alone pays for no symbol.',
      'Wins of different symbols are added.',
    ],
    anywhere: ['Only the pay for the whole count is given. Wins of different symbols are added.'],
    cluster: ['Only the pay for the whole cluster is given. Wins of different clusters are added.'],
  }[winCondition];
  const hasScatterPays = symbols.some((symbol) => (paysAsScatter(symbol) ? symbol.pays : symbol.scatterPays));
  return present<Cell[]>(
    ['What pays', sentences.join(' ')],
    hasScatterPays && [
      'Scatter pays',
      'By the count anywhere on the board, as multiples of the whole bet. They are added to the other wins.',
    ],
  );
}

function wildMultipliers({ winCondition, combine }: StateFacts): string {
  if (winCondition === 'ways')
    return 'a wild counts as that many cells of its reel, so each way is multiplied by every wild in it';
  const win = winCondition === 'payline' ? 'a line win' : 'a win';
  return {
    MAX: `the largest in ${win} counts`,
    ADD: `those above 1 in ${win} add up`,
    MULTIPLY: `those in ${win} multiply each other`,
  }[combine];
}

/** Such as "3: 10 spins, 4 or more: 15 spins". */
function awards({ awards }: StateFacts): string {
  const described = byCount(awards)
    .filter(([, spins], index) => index > 0 || spins > 0)
    .map(([counts, spins]) => `${counts}: ${counted(spins, 'spin')}`);
  return described.join(', ') || 'none';
}

function gridOf({ grid, heights }: StateFacts): string {
  if (!grid) return 'patterns, shown as written';
  if (!heights) return `${grid[1]} reels × ${grid[0]} rows`;
  const rows = heights.map((odds) => (odds.length > 1 ? 'drawn' : odds[0]?.[0]));
  return `${grid[1]} reels that hang from the top, with these rows: ${rows.join(', ')}`;
}

function wildRules(facts: Facts, state: StateFacts, { symbols, wilds }: SetFacts): [string, string][] {
  const multiplies = wilds.some((wild) => symbols[wild]?.multiplier.some(([value]) => value > 1));
  const unpriced = wilds.filter((wild) => !symbols[wild]?.pays);
  return present<[string, string]>(
    multiplies && ['Wild multipliers', wildMultipliers(state)],
    paysByGroups(state) && ['Wilds in wins', WILDS_IN_GROUPS[state.winCondition]],
    state.paylines &&
      unpriced.length > 0 && [
        'Wilds alone',
        `a run of ${symbolIds(facts, unpriced)} pays as the best symbol that it stands for, multiplied`,
      ],
    state.paylines &&
      unpriced.length < wilds.length && [
        'Wilds with pays',
        'the wilds that start a line pay as the first of them, unmultiplied, if that is more than the run that they stand in',
      ],
    state.paysOwnWays && ['Own ways', 'a wild with pays also pays its own longest run of reels, unmultiplied'],
    state.wildsAreScatters && [
      'Wilds as scatters',
      `each wild counts as one of every SCATTER, for pays and triggers${facts.isTwoState ? '' : ' that count cells'}`,
    ],
  );
}

function wildRows(facts: Facts, state: StateFacts): Cell[][] {
  const rowsOf = (set: SetFacts) => {
    const standing = `${symbolIds(facts, set.wilds)}, standing for ${symbolIds(facts, set.substitutable)}`;
    return set.wilds.length > 0 && state.grid ? [['Wilds', standing], ...wildRules(facts, state, set)] : [];
  };
  const all = sharedRules([state], rowsOf);
  return all.flatMap(({ name, value }) =>
    value.map(([label = '', text = '']) => [label, all.length > 1 ? `In ${name}: ${text}` : text]),
  );
}

/** The multipliers that are drawn, or that differ between the reel sets. */
function ownMultiplierRows(state: StateFacts): Cell[][] {
  const all = sharedRules([state], ({ multiplier }) => multiplier);
  return all
    .filter(({ sets }) => sets.some(hasOwnMultiplier))
    .map(({ name, value }) => {
      const odds = value.map(([multiplier, weight]) => `${multiplier} (weight ${number(weight, 12)})`).join(', ');
      const amount = value.length > 1 ? `each spin draws one of ${odds}` : value[0]?.[0];
      return ['Multiplier', `${all.length > 1 ? `In ${name}: ` : ''}${amount}, on wins and scatter pays`];
    });
}

function triggerRows(facts: Facts, state: StateFacts): Cell[][] {
  const { scatter, triggers } = state;
  if (facts.isTwoState) {
    const name = state.state === 'BASE' ? 'Free spins' : 'Retriggers';
    return present(scatter !== null && ['Scatter', symbolId(facts, scatter)], [name, awards(state)]);
  }
  if (triggers.length === 0) return [['Triggers', 'none']];
  return present(
    ...triggers.map((trigger, index) => [`Trigger ${index + 1}`, triggerText(facts, state, trigger)]),
    triggers.length > 1 && ['Several triggers', 'each that is met gives its award'],
  );
}

function rulesOf(facts: Facts, state: StateFacts): Table {
  const { grid, sets, multiplier } = state;
  const limit = (label: string, most: number | null, remark = ''): Cell[] | false =>
    most !== null && isFeature(facts, state) && [label, `${most} in one feature${remark}`];
  const rows = present<Cell[]>(
    ['Grid', gridOf(state)],
    grid && ['Wins', winsOf(state)],
    ...(grid ? payRules(state, sets[0]) : []),
    sets[0].id !== null && ['Reel sets', `each spin draws one by weight: ${sets.map(({ id }) => id).join(', ')}`],
    ...wildRows(facts, state),
    multiplier > 1 && ['Multiplier', `${multiplier}, on wins and scatter pays`],
    ...ownMultiplierRows(state),
    ...triggerRows(facts, state),
    isFeature(facts, state) && [
      'As a feature',
      'its spins cost nothing and are played at the bet that won them; their wins add to the round',
    ],
    limit('Most spins', state.maxSpins, ', the first award included'),
    limit('Most retriggers', state.maxRetriggers),
  );
  return { title: `${state.state} rules`, rows };
}

function drawnHeights({ state, heights }: StateFacts, cells: RuleCells['odds']): Table[] {
  return (heights ?? []).flatMap((odds, reel) => {
    if (odds.length < 2) return [];
    const table = oddsTable(`${state} height of reel ${reel + 1}`, 'Rows', odds);
    cells.set(odds, table);
    return [table];
  });
}

function modifierTable(facts: Facts, title: string, { table }: ModifierFacts): Table | null {
  if (!table) return null;
  if (table.type === 'FULL_REELS') {
    return {
      title,
      note: `The symbols that count: ${symbolIds(facts, table.symbols)}. Scatter pays are not multiplied.`,
      header: ['Full reels', 'Multiplier'],
      rows: table.multipliers.map((multiplier, count) => [figure(count, 'whole'), figure(multiplier, 'whole')]),
    };
  }
  if (table.type === 'CELL_MULTIPLIERS') {
    return {
      title,
      note: `The last value repeats. Values stay in place while cells fall, and each paid spin starts without any.${facts.isTwoState ? '' : ' So does a feature, which keeps them to its end.'} Scatter pays are not multiplied.`,
      header: ['Earlier boards with a win there', 'Value'],
      rows: table.ladder.map((value, step) => [figure(step + 1, 'whole'), figure(value, 'whole')]),
    };
  }
  if (table.type === 'MYSTERY') return oddsTable(title, 'Turns into', table.odds, (id) => symbolId(facts, id));
  if (table.type === 'BOOK') {
    const note = 'Its pay comes besides the line wins. The reels need not be adjacent, and wilds do not help.';
    return { ...oddsTable(title, 'Symbol', table.odds, (id) => symbolId(facts, id)), note };
  }
  return table.type === 'ADD_SYMBOLS' && table.odds.length > 1 ? oddsTable(title, 'Cells', table.odds) : null;
}

function modifiers(facts: Facts, cells: RuleCells['odds']): Table[] {
  const all = sharedRules(facts.states, (set) => set.modifiers).filter(({ value }) => value.length > 0);
  const hasCascades = facts.states.some(({ sets }) => sets.some((set) => set.cascade && set.modifiers.length > 0));
  return all.flatMap(({ name, value, sets }) => {
    const tables = value.map((each, index) => modifierTable(facts, `Modifier ${index + 1} of ${name}`, each));
    for (const [index, { table }] of sets.flatMap((set) => [...set.modifiers.entries()])) {
      const values = table?.type === 'FULL_REELS' ? table.multipliers : table && 'odds' in table && table.odds;
      if (values && tables[index]) cells.set(values, tables[index]);
    }
    const sentences = {
      title: `Modifiers of ${name}`,
      note: present(value.length > 1 && MODIFIER_ORDER, hasCascades && MODIFIERS_IN_CASCADES).join(' ') || undefined,
      rows: value.map(({ sentence }, index) => [`Modifier ${index + 1}`, sentence]),
    };
    return present<Table>(sentences, ...tables);
  });
}

/** The first state if it has paylines, and each that has others. */
export function statesWithPaylines({ states }: Facts): StateFacts[] {
  const key = (state: StateFacts | undefined) => JSON.stringify([state?.grid, state?.heights, state?.paylines]);
  return states.filter(
    (state, index) => state.paylines?.length && key(state) !== key(index > 0 ? states[0] : undefined),
  );
}

export const paylinesTitle = ({ state }: StateFacts) => (state === 'BASE' ? 'Paylines' : `${state} paylines`);

function paylines(state: StateFacts): Table {
  const lines = state.paylines ?? [];
  return {
    title: paylinesTitle(state),
    note: 'The row of each line on each reel. Row 1 is the top.',
    header: ['Line', ...(lines[0] ?? []).map((_, reel) => `Reel ${reel + 1}`)],
    rows: lines.map((rows, line) => [line, ...rows].map((value) => figure(value + 1, 'whole'))),
  };
}

export function rulesSheet(facts: Facts): { sheet: Sheet; cells: RuleCells } {
  const [odds, { tables: pays, prices }] = [new Map() as RuleCells['odds'], paytables(facts)];
  const tables = [
    ...facts.states.flatMap((state) => [rulesOf(facts, state), ...drawnHeights(state, odds)]),
    ...cascadeTables(facts),
    ...modifiers(facts, odds),
    ...pays,
    ...statesWithPaylines(facts).map(paylines),
  ];
  return {
    sheet: { name: 'Rules', tables: tables.map((table) => ({ ...table, isSource: true })) },
    cells: { prices, odds },
  };
}
