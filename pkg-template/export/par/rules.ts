// The rules, the paytable and the paylines.
import { type Cell, figure, present, type Sheet, type Table } from './document.js';
import { type Facts, type StateFacts, symbolId } from './facts.js';

const DIRECTIONS = { LTR: 'left to right', RTL: 'right to left', BOTH: 'both ways' };

/** Such as "3: 10 spins, 4 or more: 15 spins". */
function awards({ awards }: StateFacts): string {
  const steps = [...awards.entries()].filter(([count, spins]) => spins !== (awards[count - 1] ?? 0));
  const described = steps.map(([count, spins], index) => {
    const next = steps[index + 1]?.[0];
    const upTo = next === undefined ? ' or more' : next > count + 1 ? ` to ${next - 1}` : '';
    return `${count}${upTo}: ${spins} spins`;
  });
  return described.join(', ') || 'none';
}

function rulesOf(facts: Facts, state: StateFacts): Table {
  const { grid, paylines, wilds, substitutable, scatter } = state;
  const ids = (symbols: number[]) => symbols.map((symbol) => symbolId(facts, symbol)).join(', ');
  const pays = `${paylines ? `paylines (${paylines.length})` : 'ways'}, ${DIRECTIONS[state.direction]}`;
  const rows = present<Cell[]>(
    ['Grid', grid ? `${grid[1]} reels × ${grid[0]} rows` : 'patterns, shown as written'],
    grid && ['Wins', pays],
    wilds.length > 0 && ['Wilds', `${ids(wilds)}, standing for ${ids(substitutable)}`],
    scatter !== null && ['Scatter', symbolId(facts, scatter)],
    [state.state === 'BASE' ? 'Free spins' : 'Retriggers', awards(state)],
  );
  return { title: `${state.state} rules`, rows };
}

function paytable({ symbols, coins }: Facts): Table {
  const changes = symbols.flatMap(({ pays }) =>
    [...pays.keys()].filter((count) => pays[count] !== (pays[count - 1] ?? 0)),
  );
  const counts = [...new Set(changes)].sort((a, b) => a - b);
  const pay = (value: number | undefined) => (value ? figure(value, 'times') : null);
  const inCoins =
    coins > 1 ? ` A bet is ${coins} coins, so a line or way pays ${coins} times these numbers in coins.` : '';
  return {
    title: 'Paytable',
    note:
      counts.length > 0 ? `Pays are multiples of the whole bet, by count.${inCoins}` : 'Each outcome sets its own pay.',
    header: ['Symbol', 'Name', 'Type', 'Multiplier', ...counts.map((count) => `Pay for ${count}`)],
    rows: symbols.map(({ id, name, kind, multiplier, pays }) => [
      ...[id, name, kind, multiplier > 1 ? figure(multiplier, 'whole') : null],
      ...counts.map((count) => pay(pays[count] ?? pays.at(-1))),
    ]),
  };
}

/** The states with paylines of their own. */
export function statesWithPaylines({ states }: Facts): StateFacts[] {
  const key = (state: StateFacts | undefined) => JSON.stringify([state?.grid, state?.paylines]);
  return states.filter((state, index) => state.paylines?.length && key(state) !== key(states[index - 1]));
}

export const paylinesTitle = ({ state }: StateFacts) => (state === 'BASE' ? 'Paylines' : 'FREE paylines');

function paylines(state: StateFacts): Table {
  const lines = state.paylines ?? [];
  return {
    title: paylinesTitle(state),
    note: 'The row of each line on each reel. Row 1 is the top.',
    header: ['Line', ...(lines[0] ?? []).map((_, reel) => `Reel ${reel + 1}`)],
    rows: lines.map((rows, line) => [line, ...rows].map((value) => figure(value + 1, 'whole'))),
  };
}

export function rulesSheet(facts: Facts): Sheet {
  const rules = facts.states.map((state) => rulesOf(facts, state));
  return { name: 'Rules', tables: [...rules, paytable(facts), ...statesWithPaylines(facts).map(paylines)] };
}
