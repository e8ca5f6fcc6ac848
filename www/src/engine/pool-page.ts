/** One page of a pool, so that a hundred thousand boards never cross to the page. Runs in the worker. */

import { buildPools, evaluate, type Pool, type PoolBoard, type State, type WinEvent } from 'slotmath';
import { gameOf } from './play';

export type PoolOrder = 'spread' | 'high' | 'low';

interface Query {
  state: State;
  mode: string;
  outcomeId: string;
  order: PoolOrder;
  page: number;
  perPage: number;
}

/** The wins on an entry's first board. */
function eventsOn(design: string, state: State, { grid, replay }: PoolBoard): WinEvent[] | undefined {
  if (replay)
    return gameOf(design)
      .replay(replay)
      .plays.find((play) => play.type === 'SPIN')?.boards[0]?.events;
  try {
    return evaluate(design, grid, { state }).events;
  } catch {
    // A first-generation pattern is shown as written, and need not fit any grid.
    return undefined;
  }
}

const weightOf = ({ weight }: PoolBoard): number => weight ?? 1;

/** The entries that lie at equal steps of the weight, the first of them `offset` of a step in. */
function crossSection(sorted: PoolBoard[], step: number, offset: number): PoolBoard[] {
  let passed = 0;
  const marksPassed = () => Math.ceil(passed / step - offset);
  return sorted.filter((board) => {
    const before = marksPassed();
    passed += weightOf(board);
    return marksPassed() > before;
  });
}

export function poolPage(design: string, { state, mode, outcomeId, order, perPage, ...query }: Query) {
  const { boards, ...summary } = buildPools(design, { state, mode, outcomeId })[state][0] as Pool;
  const sorted = boards.toSorted((a, b) => (order === 'high' ? b.pay - a.pay : a.pay - b.pay));
  const total = boards.reduce((sum, board) => sum + weightOf(board), 0);
  const pages = Math.ceil(boards.length / perPage);
  const page = Math.max(0, Math.min(query.page, pages - 1));
  const shown =
    order === 'spread' && pages > 1
      ? crossSection(sorted, (total / boards.length) * pages, (page + 0.5) / pages)
      : sorted.slice(page * perPage, (page + 1) * perPage);
  return {
    ...summary,
    size: boards.length,
    page,
    pages,
    boards: shown.map((board) => ({
      ...board,
      share: weightOf(board) / total,
      events: eventsOn(design, state, board),
    })),
  };
}
