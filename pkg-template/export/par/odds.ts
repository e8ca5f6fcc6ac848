// The tables from which a reviewer can work out the RTP: outcome weights, or reel strips and their combinations.
import { span } from '../../format.js';
import type { OutcomeRow } from '../../generated/types.js';
import {
  type Cell,
  copy,
  type Figure,
  f,
  figure,
  oneIn,
  optional,
  present,
  product,
  ratio,
  type Sheet,
  sum,
  sumProduct,
  type Table,
} from './document.js';
import { type Facts, type OutcomeFacts, type StateFacts, symbolId } from './facts.js';

/** One state's tables, and the totals in them that the summary builds on. All are per spin, and before the cap. */
export interface Odds {
  sheets: Sheet[];
  /** Before the free multiplier. */
  pay: Figure;
  /** Not in a reel game, whose wins overlap. */
  hit?: Figure;
  trigger?: Figure;
  spins?: Figure;
}

/** What turns a FREE spin's pay into its part of the RTP. The summary holds both. */
export interface FreeFactors {
  multiplier: Figure;
  spinsPerRound: Figure;
}

function rtpPart({ state }: StateFacts, free: FreeFactors, ...factors: Figure[]): Figure {
  return product('percent', ...factors, ...(state === 'FREE' ? [free.multiplier, free.spinsPerRound] : []));
}

function rtpNote({ state }: StateFacts, pay: string): string {
  return `RTP = ${pay}${state === 'FREE' ? ' × the free multiplier × free spins per round' : ''}, before any cap.`;
}

function boardsOf(facts: Facts, { range, win }: OutcomeFacts, row: OutcomeRow): string {
  if (range) return `${span(...range)} (${row.boards})`;
  return win ? `${win[1]} × ${symbolId(facts, win[0])}` : 'fixed';
}

function outcomeOdds(facts: Facts, state: StateFacts, free: FreeFactors): Odds {
  const [WEIGHT, CHANCE, PAY, HITS, TRIGGERS, SPINS, RTP, CAPPED] = [4, 5, 7, 8, 9, 10, 11, 12];
  const isCapped = facts.maxWin !== null;
  const cappedError = state.state === 'FREE' ? facts.analysis.stdErrors.outcomes : 0;
  const rows: Cell[][] = [];
  const totalWeight = state.outcomes.reduce((total, { weight }) => total + weight, 0);
  const weights = figure(totalWeight, 'plain', f`SUM(${{ rows, column: WEIGHT }})`);
  for (const [index, outcome] of state.outcomes.entries()) {
    const row = facts.analysis.outcomes[state.state][index] as OutcomeRow;
    const weight = figure(outcome.weight, 'plain');
    const chance = ratio(weight, weights, 'chance');
    const pay = figure(row.actualAvg ?? 0, 'decimal');
    rows.push([
      row.id,
      outcome.name,
      row.type,
      boardsOf(facts, outcome, row),
      weight,
      chance,
      oneIn(chance),
      pay,
      figure(outcome.hitShare, 'percent'),
      figure(row.triggerShare, 'percent'),
      figure(outcome.spins, 'decimal'),
      rtpPart(state, free, chance, pay),
      ...(isCapped ? [optional(row.contribution, 'percent', cappedError)] : []),
    ]);
  }
  const pay = sumProduct(rows, CHANCE, PAY, 'decimal');
  const hit = sumProduct(rows, CHANCE, HITS, 'percent');
  const trigger = sumProduct(rows, CHANCE, TRIGGERS, 'percent');
  const spins = sumProduct(rows, CHANCE, SPINS, 'decimal');
  const table: Table = {
    title: `${state.state} outcomes`,
    note: `Probability = weight ÷ total weight. Mean pay (× bet), hits, triggers and spins won are averages over the outcome's boards; a range gives its number of boards in brackets. ${rtpNote(state, 'probability × mean pay')}`,
    header: [
      ...['Outcome', 'Name', 'Type', 'Boards', 'Weight', 'Probability', '1 in', 'Mean pay'],
      ...['Hits', 'Triggers', 'Spins won', 'RTP', ...present(isCapped && 'RTP under cap')],
    ],
    rows,
    total: [
      ...['Total', null, null, null, weights, sum(rows, CHANCE, 'chance'), null, pay, hit, trigger, spins],
      ...[sum(rows, RTP, 'percent'), ...present(isCapped && { ...sum(rows, CAPPED, 'percent'), error: cappedError })],
    ],
  };
  const sheets = present({ name: `${state.state} outcomes`, tables: [table] }, stripsOf(facts, state)?.sheet);
  return { sheets, pay, hit, trigger, spins };
}

/** A state's strips with their symbols counted, and the number of ways in which they can stop. */
function stripsOf(facts: Facts, { state, reels }: StateFacts): { sheet: Sheet; cycle: Figure } | undefined {
  if (!reels) return undefined;
  const names = reels.map((_, reel) => `Reel ${reel + 1}`);
  const stops = Array.from({ length: Math.max(...reels.map((strip) => strip.length)) }, (_, stop): Cell[] => [
    figure(stop + 1, 'whole'),
    ...reels.map((strip) => facts.symbols[strip[stop] ?? -1]?.id ?? null),
  ]);
  const counts = facts.symbols.map(({ id }, symbol) => {
    const row: Cell[] = [id];
    for (const [reel, strip] of reels.entries()) {
      // COUNTIF would ignore case and take * and ? for wildcards.
      const formula = f`SUMPRODUCT(--EXACT(${{ rows: stops, column: reel + 1 }},${{ rows: [row], column: 0 }}))`;
      row.push(figure(strip.filter((stop) => stop === symbol).length, 'whole', formula));
    }
    return row;
  });
  const lengths = reels.map((_, reel) => sum(counts, reel + 1, 'whole'));
  const tables = [
    { title: `${state} symbol counts`, header: ['Symbol', ...names], rows: counts, total: ['Stops', ...lengths] },
    { title: `${state} strips`, note: 'A stop is the top row of its window.', header: ['Stop', ...names], rows: stops },
  ];
  return { sheet: { name: `${state} strips`, tables }, cycle: product('whole', ...lengths) };
}

function triggerOdds(state: StateFacts, cycle: Figure) {
  const [HITS, CHANCE, SPINS] = [1, 2, 4];
  const rows = state.scatters.flatMap((probability, count): Cell[][] => {
    const [award, hits] = [state.awards[count], figure(Math.round(probability * cycle.value), 'whole')];
    if (!award || probability === 0) return [];
    const chance = ratio(hits, cycle, 'chance');
    return [[figure(count, 'whole'), hits, chance, oneIn(chance), figure(award, 'whole')]];
  });
  if (rows.length === 0) return undefined;
  const [trigger, spins] = [sum(rows, CHANCE, 'chance'), sumProduct(rows, CHANCE, SPINS, 'decimal')];
  const table: Table = {
    title: `${state.state} triggers`,
    header: ['Scatters', 'Hits in cycle', 'Probability', '1 in', 'Spins won'],
    rows,
    total: ['Per spin', sum(rows, HITS, 'whole'), trigger, oneIn(trigger), spins],
  };
  return { table, trigger, spins };
}

function reelOdds(
  facts: Facts,
  state: StateFacts,
  free: FreeFactors,
  { sheet, cycle }: { sheet: Sheet; cycle: Figure },
): Odds {
  const isWays = state.paylines === null;
  const [PAY, HITS] = [4, 5];
  const [MEAN_PAY, RTP] = isWays ? [9, 10] : [8, 9];
  const rows = (facts.analysis.combinations?.[state.state] ?? []).map((combination): Cell[] => {
    const [pay, hits] = [figure(combination.pay, 'times'), figure(combination.cycleHits, 'whole')];
    const chance = ratio(hits, cycle, 'chance');
    const ways = combination.ways === null ? copy(hits) : figure(Math.round(combination.ways * cycle.value), 'whole');
    const paid = isWays ? ways : hits;
    const meanPay = figure((pay.value * paid.value) / cycle.value, 'chance', f`${pay}*${paid}/${cycle}`);
    return [
      ...[combination.symbolId, combination.ruleType, figure(combination.count, 'whole')],
      ...[figure(combination.multiplier, 'whole'), pay, hits, chance, oneIn(chance), ...present(isWays && ways)],
      ...[meanPay, rtpPart(state, free, meanPay)],
    ];
  });
  const pay = sum(rows, MEAN_PAY, 'chance');
  const combinations: Table = {
    title: `${state.state} combinations`,
    note: `Hits count every win on every line, so one spin can have several. Mean pay = pay × ${isWays ? 'ways' : 'hits'} ÷ cycle. ${rtpNote(state, 'mean pay')}`,
    header: [
      ...['Symbol', 'Rule', 'Count', 'Wild multiplier', 'Pay', 'Hits in cycle', 'Hits per spin', '1 in'],
      ...present(isWays && 'Ways in cycle', 'Mean pay', 'RTP'),
    ],
    rows,
    total: [
      ...['Total', ...Array<Cell>(PAY).fill(null), sum(rows, HITS, 'whole')],
      ...[...Array<Cell>(MEAN_PAY - HITS - 1).fill(null), pay, sum(rows, RTP, 'percent')],
    ],
  };
  const triggers = triggerOdds(state, cycle);
  const cycleTable = { title: `${state.state} cycle`, rows: [['Reel positions', cycle]] };
  const tables = present<Table>(cycleTable, triggers?.table, combinations);
  const sheets = [{ name: `${state.state} combinations`, tables }, sheet];
  return { sheets, pay, trigger: triggers?.trigger, spins: triggers?.spins };
}

export function oddsOf(facts: Facts, state: StateFacts, free: FreeFactors): Odds {
  const strips = facts.analysis.combinations && stripsOf(facts, state);
  return strips ? reelOdds(facts, state, free, strips) : outcomeOdds(facts, state, free);
}
