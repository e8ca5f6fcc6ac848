/** One page of a pool, so that a hundred thousand boards never cross to the page. Runs in the worker. */

import { buildPools, evaluate, type Pool, type PoolBoard, type State, type WinEvent } from 'slotmath';

export type PoolOrder = 'spread' | 'high' | 'low';

interface Query {
  state: State;
  outcomeId: string;
  order: PoolOrder;
  page: number;
  perPage: number;
}

function eventsOn(design: string, state: State, { grid }: PoolBoard): WinEvent[] | undefined {
  try {
    return evaluate(design, grid, { state }).events;
  } catch {
    // A first-generation pattern is shown as written, and need not fit any grid.
    return undefined;
  }
}

export function poolPage(design: string, { state, outcomeId, order, perPage, ...query }: Query) {
  const { boards, ...summary } = buildPools(design, { state, outcomeId })[state][0] as Pool;
  const sorted = boards.toSorted((a, b) => (order === 'high' ? b.pay - a.pay : a.pay - b.pay));
  const pages = Math.ceil(boards.length / perPage);
  const page = Math.max(0, Math.min(query.page, pages - 1));
  const shown = sorted.filter((_, i) => (order === 'spread' ? i % pages : Math.floor(i / perPage)) === page);
  return {
    ...summary,
    size: boards.length,
    page,
    pages,
    boards: shown.map((board) => ({ ...board, events: eventsOn(design, state, board) })),
  };
}
