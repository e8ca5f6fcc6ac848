// The rules of each different cascade, with its ladder of multipliers.
import { type Cell, figure, present, type Table } from './document.js';
import type { CascadeFacts, Facts, SetFacts, StateFacts } from './facts.js';
import { sharedRules } from './shared-rules.js';

const WINNING_CELLS = {
  payline: "the cells of each line's run, or its counted cells where a symbol pays anywhere on a line",
  ways: "the symbol's and the wilds' cells on the reels of each ways win",
  anywhere: 'the counted cells of each win, wilds included',
  cluster: 'the cells of each cluster that pays, wilds included',
};

const SCATTER_BOARDS = {
  LAST: 'once, on the last board',
  EACH: 'on every board; cells that pay or award spins that way are removed too, which carries the cascade on',
};

const UPWARD = 'The first new symbol lands lowest, and later falls go on upward, round the end of the strip.';

function refill({ refillStrips, refillWeights }: CascadeFacts, { reels }: SetFacts): string {
  if (refillWeights) return "each is drawn by itself, by its reel's refill weights";
  if (refillStrips) return `from the refill strips, above a stop that each reel draws evenly once per spin. ${UPWARD}`;
  if (reels?.strips) return `from the spin's own strips, starting just above the window. ${UPWARD}`;
  return "each is drawn by itself, by the spin's own cell weights";
}

function cascadeOf(set: SetFacts, { winCondition }: StateFacts) {
  if (!set.cascade) return null;
  const { multipliers, step, keep, scatters, maxBoards } = set.cascade;
  const texts = present<[string, string]>(
    ['Removed', WINNING_CELLS[winCondition]],
    ['Then', 'the cells above fall, new ones fill the gaps, and the board is priced again, until one wins nothing'],
    ['New cells', refill(set.cascade, set)],
    set.symbols.some(({ multiplier }) => multiplier.length > 1) && ['Drawn multipliers', 'fall with their cells'],
    ['Scatters count', SCATTER_BOARDS[scatters]],
    ['Most boards', `${maxBoards} in one spin; the last of them still pays`],
  );
  return { texts, multipliers: keep ? multipliers : multipliers.slice(0, maxBoards), step, keep, maxBoards };
}

function ladder(
  name: string,
  { multipliers, step, keep, maxBoards }: NonNullable<ReturnType<typeof cascadeOf>>,
): Table {
  const later =
    step > 0 ? `Each later board adds ${step} to the multiplier.` : 'Later boards keep the last multiplier.';
  const note = present(
    "On a board's wins, and not on scatter pays.",
    keep
      ? 'The count goes on through a whole feature, by the boards that had cells to remove. A paid spin and each new feature start at board 1.'
      : 'Each spin starts again at board 1.',
    (keep || maxBoards > multipliers.length) && later,
  );
  return {
    title: `Cascade multipliers of ${name}`,
    note: note.join(' '),
    header: ['Board', 'Multiplier'],
    rows: multipliers.map((multiplier, depth): Cell[] => [figure(depth + 1, 'whole'), figure(multiplier, 'whole')]),
  };
}

export function cascadeTables({ states }: Facts): Table[] {
  const all = sharedRules(states, cascadeOf);
  if (all.every(({ value }) => !value)) return [];
  return all.flatMap(({ name, value }) => {
    const title = `Cascade of ${name}`;
    if (!value) return [{ title, rows: [['Cascade', 'none: a spin is one board']] }];
    return [{ title, rows: value.texts }, ladder(name, value)];
  });
}
