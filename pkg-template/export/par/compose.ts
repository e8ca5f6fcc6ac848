// Puts a PAR sheet together, with the tables of odds that its game can have.
import type { ParDocument } from './document.js';
import type { Facts } from './facts.js';
import { featureSheets } from './features.js';
import { formulaSheets } from './formulas/index.js';
import { graphSheets } from './graph.js';
import { betOf } from './identity.js';
import { modeSheets } from './modes.js';
import { roundTableSheets } from './round-tables.js';
import { rulesSheet } from './rules.js';
import { dealingSheets } from './states.js';
import { summarySheet } from './summary.js';
import type { OddsSheets } from './table-rtp.js';
import { twoStateSheets } from './two-states.js';
import { variantSheets } from './variants.js';
import { winsSheet } from './wins.js';

export function compose(facts: Facts): ParDocument {
  const bet = betOf(facts);
  const [rules, features, rounds] = [rulesSheet(facts), featureSheets(facts, bet.cost), roundTableSheets(facts)];
  const oddsSheets = (): OddsSheets => {
    if (facts.mode.hasTable || (facts.isTwoState && !facts.baseMode)) {
      return { sheets: facts.states.flatMap((state) => dealingSheets(facts, state)), rtp: rounds.rtp };
    }
    // The tables give an award of coins in bets, which would not follow an edit of the coins in a bet.
    const coins = JSON.stringify(facts.design).includes('"payCoins"') ? facts.coins : bet.coins;
    const formulas = formulaSheets(facts, { ...rules.cells, coins, cost: bet.cost, prizes: features.cells });
    if ('sheets' in formulas) return formulas;
    const { obstacle, paid } = formulas;
    const counted = facts.isTwoState ? twoStateSheets(facts, paid) : graphSheets(facts, bet.cost, features.rtps, paid);
    return { ...counted, obstacle };
  };
  const odds = oddsSheets();
  return {
    title: `PAR sheet${facts.name ? `: ${facts.name}` : ''}`,
    stamp: `Design ${facts.analysis.fingerprint} · slotmath ${facts.engineVersion}`,
    sheets: [
      ...[summarySheet(facts, bet, odds), rules.sheet, ...modeSheets(facts), ...variantSheets(facts)],
      ...[...features.sheets, winsSheet(facts), ...rounds.sheets, ...odds.sheets],
    ],
  };
}
