// The sheets of one state in a graph of features: its reel sets, its strips, and its combinations in the leading mode.
import type { Combination } from '../../generated/types.js';
import { cycleRow, sourceSheets, spinMultiplier } from './chance.js';
import { combinationOdds } from './combinations.js';
import {
  type Cell,
  copy,
  estimate,
  type Figure,
  f,
  figure,
  optional,
  present,
  product,
  ratio,
  type Sheet,
  sum,
  type Table,
} from './document.js';
import { type CombinationFacts, type Facts, type ReelFacts, type SetFacts, type StateFacts, setName } from './facts.js';
import { oddsTable, totalWeight } from './odds.js';
import { reelTables } from './reels.js';

/** A sheet's name has at most 31 characters, cannot hold every one, and must differ from the others in more than case. */
export const fitsSheetName = (name: string, all: string[]) =>
  /^[a-z]\w{0,10}$/i.test(name) && all.filter((other) => other.toLowerCase() === name.toLowerCase()).length === 1;

export function tabOf({ states }: Facts, { state }: StateFacts): string {
  const names = states.map((each) => each.state);
  return fitsSheetName(state, names) ? state : `State ${names.indexOf(state) + 1}`;
}

export const isInMode = ({ mode, analysis }: Facts, { state }: StateFacts) =>
  mode.state === state || analysis.features.some(({ id }) => id === state);

/** A state's combinations, and the spins of a round with which they make their part of the RTP. */
function countOf({ analysis }: Facts, { state }: StateFacts) {
  // A state that is played both as the paid spin and as a feature has the same rows in both lists.
  const lists = [analysis.combinations?.BASE, analysis.combinations?.FREE].map(
    (list) => list?.filter((row) => row.state === state) ?? [],
  );
  const paying = present(...lists.map((list) => list.find(({ rtp }) => rtp > 0)));
  const spins = paying.reduce((total, { contribution, rtp }) => total + ((contribution ?? 0) / rtp) * analysis.cost, 0);
  return { rows: lists.find((list) => list.length > 0) ?? [], spins: estimate(spins, 'chance', 0) };
}

function inCycle(row: Combination, { cycle }: ReelFacts, setChance: number): CombinationFacts {
  const hits = cycle === null ? row.hits / setChance : row.cycleHits;
  const ways = row.ways === null ? null : (row.ways / row.hits) * hits;
  // The division leaves a whole number of ways a little off.
  const isWhole = ways !== null && Math.abs(ways - Math.round(ways)) <= 1e-12 * ways;
  const { symbolId: id, ruleType: rule, count, multiplier, pay } = row;
  return { id, rule, count, multiplier, pay, hits, ways: isWhole ? Math.round(ways) : ways };
}

function whyUnlisted(facts: Facts, state: StateFacts): string {
  if (!isInMode(facts, state)) return `No round of the mode ${facts.mode.id} plays this state.`;
  if (facts.analysis.combinations) return 'These spins win none, or are never drawn.';
  return 'They are out of reach of a count in this mode. The summary and the features have its figures.';
}

/** `chance` is that of the set, in a state that lists sets. */
function setOdds(facts: Facts, state: StateFacts, set: SetFacts, cost: Figure, chance?: Figure) {
  // A graph of features is a game of chance, so each set has reels.
  const [name, reels] = [setName(state, set), set.reels as ReelFacts];
  const { tables: source, cycle } = reelTables(facts, state, name, reels);
  const { rows: all, spins } = countOf(facts, state);
  const listed = all.filter(({ reelSetId }) => (reelSetId ?? null) === set.id);
  const own = spinMultiplier(name, set);
  const shared = state.multiplier > 1 ? figure(state.multiplier, 'whole') : undefined;
  const multiplier = own?.mean ?? shared;
  const rtpOf = (meanPay: Figure) => {
    const factors = present(meanPay, multiplier, chance, spins);
    const text = ['', ...factors.slice(1).map(() => '*'), '/', ''];
    return figure(product('percent', ...factors).value / cost.value, 'percent', f(text, ...factors, cost));
  };
  const terms = present(
    'mean pay',
    multiplier && 'the multiplier',
    chance && "the set's probability",
    'spins per round',
  );
  const rtpNote = `RTP = ${terms.join(' × ')} ÷ cost, before any cap.`;
  const setting = { name, set, isWays: state.winCondition === 'ways', cycle, rtpOf, rtpNote };
  const combinations = listed.map((row) => inCycle(row, reels, chance?.value ?? 1));
  const counted = listed.length > 0 ? combinationOdds(setting, combinations) : undefined;
  const rows = present<Cell[]>(
    cycleRow(reels, cycle),
    multiplier && [own?.table ? 'Mean spin multiplier' : 'Spin multiplier', multiplier],
    counted
      ? ['Spins per round', spins, "Computed by the engine, for the whole state. Each counts × its award's multiplier."]
      : ['Combinations', 'none listed', whyUnlisted(facts, state)],
  );
  const tables = present<Table>({ title: `${name} cycle`, rows, isSource: true }, own?.table, counted?.table);
  const tab = `${tabOf(facts, state)}${chance ? ` set ${state.sets.indexOf(set) + 1}` : ''}`;
  const sheets = [{ name: `${tab} combinations`, tables }, ...sourceSheets(facts, tab, name, set, source)];
  return { sheets, cycle, rtps: present(counted?.rtp) };
}

/** The strips and weights alone, where the leading mode's figures do not come from them by chance. */
export function dealingSheets(facts: Facts, state: StateFacts): Sheet[] {
  const tab = tabOf(facts, state);
  const sets = state.sets.flatMap((set, index) => {
    const name = setName(state, set);
    const own = set.id === null ? tab : `${tab} set ${index + 1}`;
    const multiplier = present(spinMultiplier(name, set)?.table);
    return set.reels
      ? sourceSheets(facts, own, name, set, [...multiplier, ...reelTables(facts, state, name, set.reels).tables])
      : [];
  });
  if (state.sets[0].id === null) return sets;
  const weights = state.sets.map(({ weight }, index): [number, number] => [index, weight]);
  const table = oddsTable(`${state.state} reel sets`, 'Set', weights, (index) => state.sets[index]?.id ?? '');
  return [{ name: `${tab} reel sets`, tables: [table] }, ...sets];
}

/** `rtps` are the totals of its tables of combinations. */
export function stateOdds(facts: Facts, state: StateFacts, cost: Figure): { sheets: Sheet[]; rtps: Figure[] } {
  if (state.sets[0].id === null) return setOdds(facts, state, state.sets[0], cost);
  const [WEIGHT, CHANCE, RTP] = [2, 3, 7];
  const rows: Cell[][] = [];
  const given = state.sets.map(({ weight }) => weight);
  const weights = totalWeight(given, rows, WEIGHT);
  const sets = state.sets.map((set, index) => {
    const weight = figure(set.weight, 'plain');
    const chance = ratio(weight, weights, 'chance');
    const odds = setOdds(facts, state, set, cost, chance);
    const means = facts.reelSets.find((row) => row.state === state.state && row.id === set.id);
    rows.push([
      ...[figure(index + 1, 'whole'), set.id, weight, chance, copy(odds.cycle)],
      ...[
        optional(means?.pay, 'chance'),
        optional(means?.triggerRate, 'chance'),
        odds.rtps[0] ? copy(odds.rtps[0]) : null,
      ],
    ]);
    return odds;
  });
  const rtp = sets.some(({ rtps }) => rtps.length > 0) ? sum(rows, RTP, 'percent') : null;
  const table: Table = {
    title: `${state.state} reel sets`,
    note: "Each spin draws one set. Probability = weight ÷ total weight. The engine computes the mean pay (× bet, with multipliers and triggers' pays) and the chance that a spin on the set triggers, where it can count them. The RTP is that of the set's combinations.",
    header: ['Set', 'Id', 'Weight', 'Probability', 'Cycle', 'Mean pay', 'Triggers', 'RTP'],
    rows,
    total: ['Total', null, weights, sum(rows, CHANCE, 'chance'), null, null, null, rtp],
    isSource: true,
  };
  const overview = { name: `${tabOf(facts, state)} reel sets`, tables: [table] };
  return { sheets: [overview, ...sets.flatMap(({ sheets }) => sheets)], rtps: present(rtp) };
}
