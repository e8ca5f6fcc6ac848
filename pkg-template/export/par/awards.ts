// Triggers and awards, in sentences.
import { number, times } from '../../format.js';
import { present } from './document.js';
import { type AwardFacts, type Facts, type ModeFacts, type StateFacts, symbolId, type TriggerFacts } from './facts.js';

export const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

function awardText({ kind, feature, amount, multiplier }: AwardFacts): string {
  if (amount === null) return `${feature}, holding the coins on the board`;
  return {
    PAY: `a pay of ${times(amount)}`,
    RETRIGGER: counted(amount, 'more spin'),
    SPINS: `${counted(amount, 'spin')} in ${feature}${multiplier > 1 ? ` with a multiplier of ${multiplier}` : ''}`,
    PRIZES: `${counted(amount, 'draw')} of ${feature}`,
    HOLD_AND_WIN: `${feature}, holding ${counted(amount, 'coin')}`,
  }[kind];
}

export const awardsText = (awards: AwardFacts[]) => awards.map(awardText).join(' and ') || 'nothing';

/** Each run of equal entries of a list by count, with its counts, such as "3", "4 to 5" or "6 or more". */
export function byCount<Value>(values: Value[]): [counts: string, value: Value][] {
  const steps = [...values.entries()].filter(([count, value]) => count === 0 || value !== values[count - 1]);
  return steps.map(([count, value], index) => {
    const next = steps[index + 1]?.[0];
    return [`${count}${next === undefined ? ' or more' : next > count + 1 ? ` to ${next - 1}` : ''}`, value];
  });
}

export function triggerText(facts: Facts, { grid }: StateFacts, { symbol, count, reels, awards }: TriggerFacts) {
  const id = symbolId(facts, symbol);
  const all = [...Array(grid?.[1]).keys()];
  const chosen = all.filter((reel) => reels & (1 << reel)).map((reel) => reel + 1);
  const only = chosen.length < all.length ? `, on reel${chosen.length > 1 ? 's' : ''} ${chosen.join(', ')} only` : '';
  const what = {
    CELLS: `By the cells that show ${id}${only}.`,
    REELS: `By the reels that show ${id}${only}.`,
    LINE: `By the run of ${id} from the left on a payline, without wilds. Each line gives its own award.`,
  }[count];
  const given = byCount(awards.map((list) => list.length > 0 && awardsText(list)));
  return present(what, ...given.map(([counts, text]) => text && `${counts}: ${text}.`)).join(' ');
}

export function startText({ state, alwaysTriggers, awards }: ModeFacts): string {
  if (state === null) return awardsText(awards);
  return `a paid spin in ${state}${alwaysTriggers ? ' that wins a feature' : ''}`;
}

export const awardsOfState = ({ triggers }: StateFacts) => triggers.flatMap(({ awards }) => awards.flat());

/** The awards that start a feature of spins in a state, in a graph of features. */
export function awardsInto({ states, features, modes }: Facts, { state }: StateFacts): AwardFacts[] {
  const givers = [...modes, ...features.flatMap(({ prizes }) => prizes)];
  const awards = [...states.flatMap(awardsOfState), ...givers.flatMap(({ awards }) => awards)];
  return awards.filter(({ feature }) => feature === state);
}

export const isFeature = (facts: Facts, state: StateFacts) =>
  facts.isTwoState ? state.state === 'FREE' : awardsInto(facts, state).length > 0;
