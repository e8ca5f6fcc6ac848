// The sheets of a game of BASE and free spins that keep nothing, whose whole RTP is a formula.
import { breakdownSheet } from './breakdown.js';
import { chanceOdds } from './chance.js';
import { f, present, type Sheet } from './document.js';
import { type Facts, kindOf, type StateFacts } from './facts.js';
import { leadingSheets } from './graph.js';
import { factorsOf, type Odds, rtpPart } from './odds.js';
import { outcomeOdds } from './outcomes.js';
import { rulesSheet } from './rules.js';
import { baseModeSheet, summarySheet } from './summary.js';
import { winsSheet } from './wins.js';

export function twoStateSheets(leading: Facts): Sheet[] {
  const facts = { ...leading, ...leading.baseMode };
  const factors = factorsOf(facts);
  const oddsOf = facts.states[0].sets[0].wins ? chanceOdds : outcomeOdds;
  const [base, free] = facts.states.map((state) => oddsOf(facts, state, factors)) as [Odds, Odds?];
  const { spinsPerRound, playedPerSpinWon } = factors;
  if (base.spins) {
    spinsPerRound.formula = playedPerSpinWon
      ? f`${base.spins}*${playedPerSpinWon}`
      : f`${base.spins}/(1-${free?.spins ?? '0'})`;
  }
  const sheetsOf = (state: StateFacts, odds: Odds) => {
    const breakdown = facts.analysis.breakdown?.[kindOf(state)];
    const { error } = rtpPart(state, factors, odds.pay);
    return [...present(breakdown && breakdownSheet(state, breakdown, error)), ...odds.sheets];
  };
  const first = leading.baseMode
    ? [...leadingSheets(leading), baseModeSheet(facts, base, free, factors)]
    : [summarySheet(facts, base, free, factors), winsSheet(facts)];
  return [
    ...first,
    rulesSheet(facts),
    ...facts.states.flatMap((state, index) => sheetsOf(state, [base, free][index] as Odds)),
  ];
}
