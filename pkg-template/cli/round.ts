// A served round as text, and the flags that choose one.
import { number, plural, times } from '../format.js';
import type { PlayedBoard, Round, SpinPlay, WinEvent } from '../node.js';
import { describeWin, drawGrid } from './board.js';
import { facts, table } from './table.js';
import type { Lines } from './terminal.js';
import { count, word } from './values.js';

export const STAKE_FLAGS = {
  mode: { takes: { ...word, name: 'MODE' }, help: 'base (the default), or bonus to buy the feature' },
  bet: { takes: count, help: 'the bet in whole minor units, such as cents; every amount is then whole' },
} as const;

/** The paytable's entry with each factor on it, as a multiple of the bet. */
function arithmetic({ metadata }: WinEvent, spinMultiplier: number): string {
  const {
    pay,
    coins = 1,
    multiplier,
    ways,
    boardMultiplier,
    cascadeMultiplier,
    cellMultiplier,
    finalMultiplier,
  } = metadata;
  const factors = {
    wilds: multiplier,
    ways,
    'full reels': boardMultiplier,
    cascade: cascadeMultiplier,
    positions: cellMultiplier,
    'last board': finalMultiplier,
    spin: spinMultiplier,
  };
  const applied = Object.entries(factors).filter(([, factor]) => factor != null && factor !== 1);
  const entry = coins === 1 ? times(pay) : `${number(pay)} ÷ ${number(coins)} coins`;
  return [entry, ...applied.map(([name, factor]) => `${number(factor)} (${name})`)].join(' × ');
}

function drawBoard({ grid, multipliers, covered, events }: PlayedBoard, spinMultiplier: number): Lines {
  const label = (id: string | null, multiplier?: number | null) =>
    id && ((multiplier ?? 1) > 1 ? `${id}×${multiplier}` : id);
  const cells = grid.map((ids, row) =>
    ids.map((id, col) => {
      const cover = covered.find((cell) => cell.row === row && cell.col === col);
      const dealt = label(id, multipliers[row]?.[col]);
      return cover ? `${dealt}→${label(cover.symbolId, cover.multiplier)}` : dealt;
    }),
  );
  const wins = events.map((event) => [describeWin(event), arithmetic(event, spinMultiplier), number(event.winAmount)]);
  return [drawGrid(cells, events), table(wins, 'llr').map((row) => `  ${row}`)];
}

function drawSpin(spin: SpinPlay, index: number): Lines {
  const heading = [
    `#${index + 1}`,
    spin.state,
    spin.outcomeId,
    spin.reelSetId && `reel set ${spin.reelSetId}`,
    spin.stops && `stops ${spin.stops.join(',')} (from 0)`,
    spin.multiplier > 1 && `multiplier ${times(spin.multiplier)}`,
    `win ${times(spin.win)}`,
    ...spin.awards.map(({ feature, spins }) => `wins ${plural(spins, feature ? 'free spin' : 'extra spin')}`),
  ];
  return [
    `  ${heading.filter(Boolean).join('  ')}`,
    spin.boards.map((board, depth) => [depth > 0 && `    After fall ${depth}`, drawBoard(board, spin.multiplier)]),
    '',
  ];
}

export function describeRound({ mode, cost, bet, win, winAmount, capped, replay, plays }: Round): Lines {
  return [
    plural(plays.length, 'spin'),
    plays.map(drawSpin),
    facts('Round', [
      ['Mode', `${mode}, at ${times(cost)} the bet`],
      ['Bet', number(bet)],
      ['Win', `${times(win)}${capped ? ', cut to the cap' : ''}`],
      ['Amount', number(winAmount)],
      ['Token', replay],
    ]),
  ];
}
