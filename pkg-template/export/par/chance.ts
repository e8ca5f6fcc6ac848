// The tables from which a reviewer can work out the RTP of a game of chance: each reel set's, and their mixture.
import { combinationOdds, triggerOdds } from './combinations.js';
import {
  type Cell,
  copy,
  type Figure,
  type Format,
  figure,
  present,
  product,
  ratio,
  type Sheet,
  sum,
  sumOfEstimates,
  sumProduct,
  type Table,
} from './document.js';
import { type CycleFacts, type Facts, type ReelFacts, type SetFacts, type StateFacts, setName } from './facts.js';
import {
  estimated,
  type Factors,
  hasOwnMultiplier,
  type Odds,
  oddsTable,
  rtpNote,
  rtpPart,
  totalWeight,
} from './odds.js';
import { reelTables, refillTables } from './reels.js';

/** The mean of a multiplier that is not the whole state's, with its odds if it is drawn. */
export function spinMultiplier(name: string, set: SetFacts): { mean: Figure; table?: Table } | undefined {
  if (!hasOwnMultiplier(set)) return undefined;
  if (set.multiplier.length === 1) return { mean: figure(set.multiplier[0]?.[0] ?? 1, 'whole') };
  const odds = oddsTable(`${name} spin multiplier`, 'Multiplier', set.multiplier);
  const note = 'Each spin draws one, for its wins and its scatter pays.';
  return { mean: sumProduct(odds.rows, 2, 0, 'decimal'), table: { ...odds, note } };
}

/** The means of a spin, in place of the lists that cannot be counted. */
function uncounted(name: string, { cascade }: SetFacts, wins: CycleFacts) {
  const [pay, trigger, spins] = [estimated(wins.pay), estimated(wins.trigger), estimated(wins.spins)];
  const reason = cascade
    ? 'Each board of a cascade depends on the one before, so no combinations are listed.'
    : 'The combinations of these rules are out of reach of a count, so none are listed.';
  const table: Table = {
    title: `${name} combinations`,
    note: `${reason} The engine gives these means of a whole spin instead, before any cap. One with ± is an estimate from a sample of spins, with its standard error.`,
    rows: [
      ['Mean pay', pay, "× bet, with the spin's own multiplier."],
      ['Feature odds', trigger],
      ['Spins won', spins],
    ],
  };
  return { table, pay, trigger, spins };
}

export function cycleRow({ strips, stopWeights, cycle }: ReelFacts, value: Figure): Cell[] {
  if (cycle === null) return ['Cycle', value, 'The full cycle is too large to write, so hits are those of one spin.'];
  if (!strips) return ['Cycle', value, "The product of every cell's total weight."];
  return stopWeights ? ['Cycle', value, "The product of the reels' total weights."] : ['Reel positions', value];
}

/** A set's strips or cell weights, which are `source`, and any that its cascade refills from. */
export function sourceSheets(facts: Facts, tab: string, name: string, set: SetFacts, source: Table[]): Sheet[] {
  const refill = set.cascade ? refillTables(facts, name, set.cascade) : [];
  return present(
    { name: `${tab} ${set.reels?.strips ? 'strips' : 'cell weights'}`, tables: source },
    refill.length > 0 && { name: `${tab} refill`, tables: refill },
  );
}

/** `chance` is that of the set, in a state that lists sets. */
function setOdds(facts: Facts, state: StateFacts, factors: Factors, set: SetFacts, chance?: Figure) {
  // The engine gives both for every set of a game of chance.
  const [reels, wins] = [set.reels as ReelFacts, set.wins as CycleFacts];
  const name = setName(state, set);
  const { tables: source, cycle } = reelTables(facts, state, name, reels);
  const multiplier = spinMultiplier(name, set);
  const terms = present('mean pay', multiplier && 'the mean spin multiplier', chance && "the set's probability");
  const setting = {
    name,
    set,
    isWays: state.winCondition === 'ways',
    cycle,
    rtpOf: (meanPay: Figure) => rtpPart(state, factors, meanPay, ...present(multiplier?.mean, chance)),
    rtpNote: rtpNote(state, terms.join(' × ')),
  };
  const counted = wins.combinations && wins.triggers && combinationOdds(setting, wins.combinations);
  const means = counted ? undefined : uncounted(name, set, wins);
  const triggers = wins.triggers ? triggerOdds(name, wins.triggers, cycle) : undefined;
  const multiplied = counted && multiplier && product('chance', counted.pay, multiplier.mean);
  const rows = present<Cell[]>(
    cycleRow(reels, cycle),
    multiplier && ['Mean spin multiplier', multiplier.mean],
    multiplied && ['Mean pay with it', multiplied],
  );
  const overview = { title: `${name} cycle`, rows, isSource: true };
  const tables = present<Table>(overview, multiplier?.table, triggers?.table, counted?.table, means?.table);
  // A sheet's name is short and cannot hold every character, so it has the set's number and not its id.
  const tab = chance ? `${state.state} set ${state.sets.indexOf(set) + 1}` : state.state;
  return {
    sheets: [{ name: `${tab} combinations`, tables }, ...sourceSheets(facts, tab, name, set, source)],
    cycle,
    pay: (multiplied ?? counted?.pay ?? means?.pay) as Figure,
    trigger: triggers?.trigger ?? means?.trigger,
    spins: triggers?.spins ?? means?.spins,
  };
}

function mixture(facts: Facts, state: StateFacts, factors: Factors): Odds {
  const [WEIGHT, CHANCE, PAY, TRIGGERS, SPINS, RTP] = [2, 3, 5, 6, 7, 8];
  const rows: Cell[][] = [];
  const given = state.sets.map(({ weight }) => weight);
  const weights = totalWeight(given, rows, WEIGHT);
  const orZero = (total: Figure | undefined, format: Format) => (total ? copy(total, format) : figure(0, format));
  const sheets = state.sets.flatMap((set, index) => {
    const weight = figure(set.weight, 'plain');
    const chance = ratio(weight, weights, 'chance');
    const odds = setOdds(facts, state, factors, set, chance);
    const pay = copy(odds.pay);
    rows.push([
      ...[figure(index + 1, 'whole'), set.id, weight, chance, copy(odds.cycle), pay],
      ...[orZero(odds.trigger, 'chance'), orZero(odds.spins, 'decimal'), rtpPart(state, factors, chance, pay)],
    ]);
    return odds.sheets;
  });
  const pay = sumProduct(rows, CHANCE, PAY, 'chance');
  const trigger = sumProduct(rows, CHANCE, TRIGGERS, 'chance');
  const spins = sumProduct(rows, CHANCE, SPINS, 'decimal');
  const name = `${state.state} reel sets`;
  const table: Table = {
    title: name,
    note: `Each spin draws one set. Probability = weight ÷ total weight. Mean pay (× bet), triggers and spins won are those of a spin on the set. ${rtpNote(state, 'probability × mean pay')}`,
    header: ['Set', 'Id', 'Weight', 'Probability', 'Cycle', 'Mean pay', 'Triggers', 'Spins won', 'RTP'],
    rows,
    total: [
      ...['Total', null, weights, sum(rows, CHANCE, 'chance'), null, pay, trigger, spins],
      sumOfEstimates(rows, RTP, 'percent'),
    ],
    isSource: true,
  };
  return { sheets: [{ name, tables: [table] }, ...sheets], pay, trigger, spins };
}

export function chanceOdds(facts: Facts, state: StateFacts, factors: Factors): Odds {
  const [first] = state.sets;
  return first.id === null ? setOdds(facts, state, factors, first) : mixture(facts, state, factors);
}
