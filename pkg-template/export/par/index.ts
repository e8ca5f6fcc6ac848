// The PAR sheet: one document, as a workbook or as a printable page.
import type { DesignInput } from '../../input.js';
import { breakdownSheet } from './breakdown.js';
import { chanceOdds } from './chance.js';
import { drawings } from './charts.js';
import { f, type ParDocument, present } from './document.js';
import { type Facts, gatherFacts, type ParOptions, type StateFacts } from './facts.js';
import { html } from './html.js';
import { factorsOf, type Odds, rtpPart } from './odds.js';
import { outcomeOdds } from './outcomes.js';
import { rulesSheet } from './rules.js';
import { summarySheet } from './summary.js';
import { winsSheet } from './wins.js';
import { workbook, XLSX_TYPE } from './xlsx/workbook.js';

export type { ParOptions };

function compose(facts: Facts): ParDocument {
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
    const breakdown = facts.analysis.breakdown?.[state.state];
    return [
      ...present(breakdown && breakdownSheet(state, breakdown, rtpPart(state, factors, odds.pay))),
      ...odds.sheets,
    ];
  };
  return {
    title: `PAR sheet${facts.name ? `: ${facts.name}` : ''}`,
    stamp: `Design ${facts.analysis.fingerprint} · slotmath ${facts.engineVersion}`,
    sheets: [
      ...[summarySheet(facts, base, free, factors), winsSheet(facts), rulesSheet(facts)],
      ...facts.states.flatMap((state, index) => sheetsOf(state, [base, free][index] as Odds)),
    ],
  };
}

/** A game's PAR sheet as an .xlsx file, whose probabilities and totals are formulas. */
export async function parWorkbook(design: DesignInput, options?: ParOptions): Promise<Blob> {
  return new Blob([workbook(compose(gatherFacts(design, options)))], { type: XLSX_TYPE });
}

/** A game's PAR sheet as one printable HTML file with charts. It has no scripts and loads nothing. */
export async function parHtml(design: DesignInput, options?: ParOptions): Promise<Blob> {
  const facts = gatherFacts(design, options);
  return new Blob([html(compose(facts), drawings(facts))], { type: 'text/html' });
}
