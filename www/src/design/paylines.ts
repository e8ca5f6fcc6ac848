/** Paylines as one row per reel, and the usual sets of them. */

export type Line = number[];

export const USUAL_COUNTS = [5, 10, 20, 25, 40, 50];

/** The lines of a 3 × 5 grid in their customary order. */
const CUSTOMARY = `
  11111 00000 22222 01210 21012 00122 22100 10001 12221 01110
  21112 10121 12101 01010 21212 11011 11211 00100 22122 02020
  20202 10101 12121 00200 22022 02220 20002 10201 12021 01222
  21000 00012 22210 01112 21110 11012 11210 01121 21101 10012
  12210 00121 22101 01211 21011 10111 12111 02120 20102 00111`
  .trim()
  .split(/\s+/)
  .map((line) => [...line].map(Number));

/** A line of either written form: rows alone, or `[row, col]` pairs. */
export function rowsOf(line: readonly (number | readonly number[])[]): Line {
  const pairs = line.map((cell, col) => (typeof cell === 'number' ? [cell, col] : cell));
  return pairs.toSorted((a, b) => (a[1] ?? 0) - (b[1] ?? 0)).map(([row]) => row ?? 0);
}

/** Every line that moves by at most `reach` rows from reel to reel. */
function* walks(heights: number[], reach: number, start: Line = []): Generator<Line> {
  const rows = heights[start.length];
  if (rows === undefined) {
    yield start;
    return;
  }
  for (let row = 0; row < rows; row++) {
    if (Math.abs(row - (start.at(-1) ?? row)) <= reach) yield* walks(heights, reach, [...start, row]);
  }
}

/** The customary shapes on each band of three rows, then any other line, the smoothest first. */
function* candidates(heights: number[]): Generator<Line> {
  const [rows, cols] = [Math.max(...heights), heights.length];
  const from = (col: number) => (cols === 1 ? 2 : Math.round((col * 4) / (cols - 1)));
  for (const shape of CUSTOMARY) {
    for (let top = 0; top <= Math.max(0, rows - 3); top++) {
      yield heights.map((height, col) => Math.min(height - 1, top + (shape[from(col)] ?? 0)));
    }
  }
  yield* walks(heights, 1);
  yield* walks(heights, rows);
}

/** `lines` and then usual ones that are new, up to `count` or as many as reels of these heights have. */
export function usualLines(heights: number[], count: number, lines: Line[] = []): Line[] {
  const taken = new Set(lines.map(String));
  const all = [...lines];
  for (const line of candidates(heights)) {
    if (all.length >= count) break;
    if (!taken.has(String(line))) all.push(line);
    taken.add(String(line));
  }
  return all;
}

/** `line` on other reels: cut or continued, and pulled inside. */
export const fitLine = (line: Line, heights: number[]): Line =>
  heights.map((height, col) => Math.min(height - 1, line[col] ?? line.at(-1) ?? 0));
