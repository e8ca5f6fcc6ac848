// The tables of a game of BASE and free spins that keep nothing, from its outcomes or from the engine's counts.
import { breakdownSheet } from './breakdown.js';
import { chanceOdds } from './chance.js';
import { type Cell, copy, f, figure, joined, present, product } from './document.js';
import { type Facts, kindOf, type StateFacts } from './facts.js';
import { type Factors, factorsOf, hasOwnMultiplier, type Odds, rtpPart } from './odds.js';
import { outcomeOdds } from './outcomes.js';
import type { OddsSheets, PaidSpinSheets, TableRtp } from './table-rtp.js';

function freeRows({ states }: Facts, { multiplier, playedPerSpinWon, spinsPerRound }: Factors): Cell[][] {
  return present<Cell[]>(
    states[1]?.sets.some(hasOwnMultiplier)
      ? ['Free multiplier', multiplier, "Besides each spin's own, which is in the mean pay of FREE."]
      : ['Free multiplier', multiplier],
    playedPerSpinWon && [
      'Spins played per spin won',
      playedPerSpinWon,
      'From the engine, which follows the awards of FREE spin by spin, up to the limits of a feature.',
    ],
    [
      'Free spins per round',
      spinsPerRound,
      `Spins won in BASE ${playedPerSpinWon ? '× spins played per spin won' : '÷ (1 − spins won in FREE)'}.`,
    ],
  );
}

function tableRtp(facts: Facts, base: Odds, free: Odds | undefined, factors: Factors): TableRtp {
  const { paidMultiplier } = factors;
  const fromBase = product('percent', base.pay, ...present(paidMultiplier));
  const fromFree = free && product('percent', free.pay, factors.multiplier, factors.spinsPerRound);
  const total = figure(fromBase.value + (fromFree?.value ?? 0), 'percent', joined(present(fromBase, fromFree), '+'));
  const hasOutcomes = facts.states[0].outcomes.length > 0;
  // The length of a feature with limits is the engine's, and does not follow the weights.
  const isOwnSum = hasOutcomes && !factors.playedPerSpinWon;
  return {
    mode: 'base',
    before: present<Cell[]>(
      paidMultiplier && ['Paid-spin multiplier', paidMultiplier, 'On every pay of a paid spin.'],
      ['Paid spins', fromBase],
      ...(fromFree ? [...freeRows(facts, factors), ['Free spins', fromFree]] : []),
    ),
    total: { ...total, error: hasOutcomes ? 0 : facts.analysis.stdErrors.rtp },
    remark: 'The sum of the parts above.',
    after: present<Cell[]>(
      base.hit && ['Hit rate from the tables', copy(base.hit)],
      hasOutcomes && free && base.trigger && ['Feature odds from the tables', copy(base.trigger, 'percent')],
    ),
    check: isOwnSum
      ? { engine: facts.uncappedRtp('base'), remark: 'Both start from the same outcomes and pools.' }
      : undefined,
  };
}

export function twoStateSheets(leading: Facts, paid?: PaidSpinSheets): OddsSheets {
  const facts = { ...leading, ...leading.baseMode };
  const factors = factorsOf(facts);
  const oddsOf = facts.states[0].sets[0].wins ? chanceOdds : outcomeOdds;
  const [base, free] = facts.states.map((state) => oddsOf(facts, state, factors)) as [Odds, Odds?];
  const sheetsOf = (state: StateFacts, odds: Odds) => {
    if (state === paid?.state) return paid.sheets;
    const breakdown = facts.analysis.breakdown?.[kindOf(state)];
    const { error } = rtpPart(state, factors, odds.pay);
    return [...present(breakdown && breakdownSheet(state, breakdown, error)), ...odds.sheets];
  };
  const sheets = facts.states.flatMap((state, index) => sheetsOf(state, [base, free][index] as Odds));
  if (paid) return { sheets, rtp: { ...paid.rtp, after: free ? freeRows(facts, factors) : [] } };
  const { spinsPerRound, playedPerSpinWon } = factors;
  if (base.spins) {
    const again = free?.spins ?? 0;
    spinsPerRound.origin = undefined;
    spinsPerRound.formula = playedPerSpinWon
      ? f`${base.spins}*${playedPerSpinWon}`
      : f`IF(${again}<1,${base.spins}/(1-${again}),IF(${base.spins}>0,NA(),0))`;
  }
  return { sheets, rtp: tableRtp(facts, base, free, factors) };
}
