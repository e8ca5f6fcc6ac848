// All output passes through here: results to stdout, the rest to stderr, and never a control character from a design.
import { tell } from './main-thread.js';

/** Controls, line separators and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const REPORT_EVERY_MS = 100;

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
  tell({ kind: 'stdout', text: render(lines) });
}

export function note(...lines: Lines[]): void {
  tell({ kind: 'stderr', text: render(lines) });
}

/** Prints a result as JSON, or else as the lines that describe it. */
export function printResult<Result>(result: Result, asJson: boolean | undefined, describe: (result: Result) => Lines) {
  print(asJson ? JSON.stringify(result, null, 2).split('\n') : describe(result));
}

/** Runs long work under a progress bar, if stderr is a terminal. The work reports the share that is done, and may relabel it. */
export async function withProgress<Result>(
  label: string,
  work: (advance: (share: number | undefined, detail?: string) => void) => Promise<Result>,
): Promise<Result> {
  tell({ kind: 'progress', label });
  let reportedAt = performance.now();
  try {
    return await work((share, detail) => {
      if (!detail && performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      tell({ kind: 'progress', label: detail ?? label, share });
    });
  } finally {
    tell({ kind: 'progress' });
  }
}
