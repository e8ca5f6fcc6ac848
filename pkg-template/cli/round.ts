// A served round as text, and the flags that choose one.
import { number, plural, times } from '../format.js';
import type { Play, PlayedBoard, Round, SpinPlay, WinEvent } from '../node.js';
import { describeWin, drawGrid } from './board.js';
import { describeAward, drawHoldAndWin, drawPrizes } from './feature-plays.js';
import { describeMode } from './figures.js';
import { MODE_FLAG } from './input.js';
import { facts, table } from './table.js';
import type { Lines } from './terminal.js';
import { count, feature } from './values.js';

export const STAKE_FLAGS = {
  ...MODE_FLAG,
  feature: { takes: feature, help: 'start with this feature, and no paid spin' },
  bet: { takes: count, help: 'the bet in whole minor units, such as cents; every amount is then whole' },
} as const;

/** The paytable's entry with each factor on it, as a multiple of the bet. */
function arithmetic({ ruleType, metadata }: WinEvent, spinMultiplier: number): string {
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
    [ruleType === 'BOOK' ? 'paylines' : 'ways']: ways,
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

function drawBoard({ grid, multipliers, covered, events }: PlayedBoard, spin: SpinPlay): Lines {
  const label = (id: string, multiplier?: number | null) => ((multiplier ?? 1) > 1 ? `${id}×${multiplier}` : id);
  const cells = grid.map((ids, row) =>
    ids.map((id, col) => {
      const cover = covered.find((cell) => cell.row === row && cell.col === col);
      const isHeld = spin.stickyCells?.some((cell) => cell[0] === row && cell[1] === col);
      const dealt = id && label(id, multipliers[row]?.[col]) + (isHeld ? '*' : '');
      return cover ? `${dealt}→${label(cover.symbolId, cover.multiplier)}` : dealt;
    }),
  );
  const wins = events.map((event) => [describeWin(event), arithmetic(event, spin.multiplier), number(event.winAmount)]);
  return [drawGrid(cells, events), table(wins, 'llr').map((row) => `  ${row}`)];
}

function spinHeading(spin: SpinPlay) {
  return [
    spin.state,
    spin.outcomeId,
    spin.reelSetId && `reel set ${spin.reelSetId}`,
    spin.stops && `stops ${spin.stops.join(',')} (from 0)`,
    spin.bookSymbolId && `book symbol ${spin.bookSymbolId}`,
    spin.stickyCells?.length && `${plural(spin.stickyCells.length, 'sticky cell')} (*)`,
    spin.multiplier > 1 && `multiplier ${times(spin.multiplier)}`,
    spin.keptMultiplier && `kept multiplier ${times(spin.keptMultiplier)}`,
    `win ${times(spin.win)}`,
    ...spin.awards.map(describeAward),
  ];
}

function drawPlay(play: Play, index: number): Lines {
  const heading = (...parts: unknown[]) => `  ${[`#${index + 1}`, ...parts].filter(Boolean).join('  ')}`;
  const win = `win ${times(play.win)}`;
  switch (play.type) {
    case 'SPIN':
      return [
        heading(...spinHeading(play)),
        play.boards.map((board, depth) => [depth > 0 && `    Board ${depth + 1}`, drawBoard(board, play)]),
      ];
    case 'PRIZES':
      return [heading(play.feature, win), drawPrizes(play)];
    case 'HOLD_AND_WIN':
      return [heading(play.feature, win), drawHoldAndWin(play)];
    case 'AWARD':
      return heading("The mode's award", win);
  }
}

export function describeRound(round: Round): Lines {
  const { forcedFeature, bet, win, winAmount, capped, replay, plays } = round;
  return [
    plural(plays.length, plays.every(({ type }) => type === 'SPIN') ? 'spin' : 'play'),
    plays.map((play, index) => [drawPlay(play, index), '']),
    facts('Round', [
      ['Mode', describeMode(round)],
      !!forcedFeature && ['Forced', `starts with ${forcedFeature}, in place of what the mode starts with`],
      ['Bet', number(bet)],
      ['Win', `${times(win)}${capped ? ', cut to the cap' : ''}`],
      ['Amount', number(winAmount)],
      ['Token', replay],
    ]),
  ];
}
