/** The spin log as a file that a spreadsheet opens whole. */

import { type Progress, type SimulateOptions, spinLogCsv } from 'slotmath';

/** The most rows of a sheet in Excel and LibreOffice, the header among them. */
const SHEET_ROWS = 1_048_576;
const ROUND_COLUMN = 1;
const ZERO = 48;
const [QUOTE, COMMA, NEWLINE] = new TextEncoder().encode('",\n');
/** It makes Excel read Chinese ids as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Where each row of a chunk starts, and the number of its round. A chunk holds whole rows. */
function* rowsOf(chunk: Uint8Array): Generator<{ start: number; round: number }> {
  let [start, column, round, isQuoted] = [0, 0, 0, false];
  for (let at = 0; at < chunk.length; at++) {
    const byte = chunk[at];
    if (byte === QUOTE) isQuoted = !isQuoted;
    if (isQuoted) continue;
    if (byte === COMMA) column++;
    else if (column === ROUND_COLUMN) round = 10 * round + Number(byte) - ZERO;
    if (byte !== NEWLINE) continue;
    yield { start, round };
    [start, column, round] = [at + 1, 0, 0];
  }
}

/** As many whole rounds of a run as fit in `mostRows`, and how many that is. Free spins take a row each too. */
export function sheetOfSpins(
  design: string,
  { spins, seed, stops, mode }: { spins: number; mode?: string; seed: SimulateOptions['seed']; stops?: boolean },
  tell: (done: number) => void,
  mostRows = SHEET_ROWS,
): { data: Blob; rounds: number } {
  // A blob per chunk lets the browser move it out of memory.
  const parts: Blob[] = [];
  let [bytes, rows, rounds, roundStart] = [0, 0, 0, 0];
  const file = (end: number) => new Blob([BYTE_ORDER_MARK, new Blob(parts).slice(0, end)]);
  const onProgress = (progress: Progress) => tell(Math.max(progress.spins / spins, rows / mostRows));
  for (const chunk of spinLogCsv(design, { spins, seed, stops, mode, onProgress })) {
    parts.push(new Blob([chunk]));
    for (const { start, round } of rowsOf(chunk)) {
      // A bought round has no paid spin, so only its number tells where it starts. The first row is the header.
      if (rows > 0 && round > rounds) [rounds, roundStart] = [round, bytes + start];
      if (++rows > mostRows) return { data: file(roundStart), rounds: rounds - 1 };
    }
    bytes += chunk.length;
  }
  return { data: file(bytes), rounds };
}
