// All output passes through here: results to stdout, the rest to stderr, and never a control character from a design.

/** Controls, line separators and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const CLEAR_LINE = '\r\x1b[K';
const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** Lines, with any nesting. What is `false` or missing is left out. */
export type Lines = string | false | null | undefined | readonly Lines[];

/** Spells out what a terminal would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function render(lines: Lines): string {
  if (typeof lines === 'string') return `${printable(lines)}\n`;
  return lines ? lines.map(render).join('') : '';
}

export function print(...lines: Lines[]): void {
  process.stdout.write(render(lines));
}

export function note(...lines: Lines[]): void {
  process.stderr.write(render(lines));
}

/** Prints a result as JSON, or else as the lines that describe it. */
export function printResult<Result>(result: Result, asJson: boolean | undefined, describe: (result: Result) => Lines) {
  print(asJson ? JSON.stringify(result, null, 2).split('\n') : describe(result));
}

/** Runs long work under a progress bar, if stderr is a terminal. The work reports the share that is done. */
export async function withProgress<Result>(
  label: string,
  work: (advance: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  let drawnAt = performance.now();
  try {
    return await work((share) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      process.stderr.write(`${CLEAR_LINE}${label} ${bar} ${Math.floor(share * 100)}%`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
