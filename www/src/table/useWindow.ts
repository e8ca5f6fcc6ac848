import { useEffect, useState } from 'preact/hooks';

/** As in table.css. */
export const ROW_HEIGHT = 28;

const MARGIN = 2;
/** Up to this many rows all end up in the page. */
const MOST_KEPT = 250;
const ROWS_PER_STEP = 25;

/** Which rows of a scrolling table are in view, and which belong in the page. */
export function useWindow(count: number, shown: number) {
  const [top, setTop] = useState(0);
  const [grown, setGrown] = useState(MARGIN);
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

  return {
    from,
    to,
    isInView: (row: number) => row >= first - MARGIN && row < first + shown + MARGIN,
    onScroll: (scrollTop: number) => setTop(Math.floor(scrollTop / ROW_HEIGHT)),
  };
}

export type RowWindow = ReturnType<typeof useWindow>;
