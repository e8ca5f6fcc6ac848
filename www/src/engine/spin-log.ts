/** The spin log as a file that a spreadsheet opens whole. */

import { type Progress, type SimulateOptions, spinLogCsv } from 'slotmath';

/** The most rows of a sheet in Excel and LibreOffice, the header among them. */
const SHEET_ROWS = 1_048_576;
const STATE_COLUMN = 2;
const [QUOTE, COMMA, NEWLINE, B_OF_BASE] = new TextEncoder().encode('",\nB');
/** It makes Excel read Chinese ids as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Where each row of a chunk starts, and whether it is a paid spin. A chunk holds whole rows. */
function* rowsOf(chunk: Uint8Array): Generator<{ start: number; isPaid: boolean }> {
  let [start, column, isPaid, isQuoted] = [0, 0, false, false];
  for (let at = 0; at < chunk.length; at++) {
    const byte = chunk[at];
    if (byte === QUOTE) isQuoted = !isQuoted;
    if (isQuoted) continue;
    if (byte === COMMA && ++column === STATE_COLUMN) isPaid = chunk[at + 1] === B_OF_BASE;
    if (byte !== NEWLINE) continue;
    yield { start, isPaid };
    [start, column] = [at + 1, 0];
  }
}

/** As many whole rounds of a run as fit in `mostRows`, and how many that is. Free spins take a row each too. */
export function sheetOfSpins(
  design: string,
  { spins, seed, stops }: { spins: number; seed: SimulateOptions['seed']; stops?: boolean },
  tell: (done: number) => void,
  mostRows = SHEET_ROWS,
): { data: Blob; rounds: number } {
  // A blob per chunk lets the browser move it out of memory.
  const parts: Blob[] = [];
  let [bytes, rows, rounds, roundStart] = [0, 0, 0, 0];
  const file = (end: number) => new Blob([BYTE_ORDER_MARK, new Blob(parts).slice(0, end)]);
  const onProgress = (progress: Progress) => tell(Math.max(progress.spins / spins, rows / mostRows));
  for (const chunk of spinLogCsv(design, { spins, seed, stops, onProgress })) {
    parts.push(new Blob([chunk]));
    for (const { start, isPaid } of rowsOf(chunk)) {
      if (isPaid) [rounds, roundStart] = [rounds + 1, bytes + start];
      if (++rows > mostRows) return { data: file(roundStart), rounds: rounds - 1 };
    }
    bytes += chunk.length;
  }
  return { data: file(bytes), rounds };
}
