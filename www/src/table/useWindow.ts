import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** As in table.css. */
export const ROW_HEIGHT = 28;
/** Rows enter and leave the page in groups, which the browser and Preact can each pass over whole. */
export const GROUP_ROWS = 8;

const MARGIN = 2;
/** Up to this many rows all end up in the page. */
const MOST_KEPT = 250;
const ROWS_PER_STEP = 25;

const groupOf = (row: number) => Math.floor(row / GROUP_ROWS);

/** Which rows of a scrolling table are in view, and which belong in the page. */
export function useWindow(count: number, shown: number, scroller: RefObject<HTMLElement | null>) {
  const [top, setTop] = useState(0);
  const [grown, setGrown] = useState(MARGIN);
  const [pinned, pin] = useState(0);
  const reach = count <= MOST_KEPT ? grown : MARGIN;
  const first = Math.max(0, Math.min(top, count - shown));
  const from = Math.max(0, first - reach);
  const to = Math.min(count, first + shown + reach);

  // A few at a time, so that no frame has to build them all.
  useEffect(() => {
    if (count > MOST_KEPT || to - from === count) return;
    const timer = setTimeout(() => setGrown(grown + ROWS_PER_STEP));
    return () => clearTimeout(timer);
  }, [count, from, to, grown]);

  const groups = new Set(Array.from({ length: to - from }, (_, i) => groupOf(from + i)));
  if (pinned < count) groups.add(groupOf(pinned));
  const onScroll = () => setTop(Math.floor((scroller.current?.scrollTop ?? 0) / ROW_HEIGHT));

  return {
    groups: [...groups].sort((a, b) => a - b),
    isInView: (row: number) => row === pinned || (row >= first - MARGIN && row < first + shown + MARGIN),
    /** Keeps one row whole wherever the table scrolls, so that it keeps the focus. */
    pin,
    onScroll,
    reveal(row: number) {
      const [box, at] = [scroller.current, row * ROW_HEIGHT];
      if (box) box.scrollTop = Math.min(at, Math.max(box.scrollTop, at - (shown - 1) * ROW_HEIGHT));
      onScroll();
    },
  };
}

export type RowWindow = ReturnType<typeof useWindow>;
