// The line of a terminal that shows that a command is at work. Where stderr is no terminal, there is none.

const CLEAR_LINE = '\r\x1b[K';
const BAR_WIDTH = 30;
const REDRAW_MS = 100;
/** A command that ends sooner than this shows nothing. */
const QUIET_MS = 400;

export class ProgressLine {
  #label = 'Working';
  #share: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isShown = false;

  /** Without a `share` that is done, the line shows the time since the command began. */
  set(label = 'Working', share?: number): void {
    this.#label = label;
    this.#share = share;
  }

  start(): void {
    if (process.stderr.isTTY) this.#timer ??= setInterval(() => this.#draw(), REDRAW_MS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.clear();
  }

  /** Makes way for other output. The line comes back below it. */
  clear(): void {
    if (this.#isShown) process.stderr.write(CLEAR_LINE);
    this.#isShown = false;
  }

  #draw(): void {
    const [elapsed, share] = [performance.now(), this.#share];
    if (elapsed < QUIET_MS) return;
    const state =
      share === undefined
        ? `${(elapsed / 1000).toFixed(1)} s`
        : `${'█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} ${Math.floor(share * 100)}%`;
    // A line that wraps could not be cleared.
    const width = (process.stderr.columns || Number.POSITIVE_INFINITY) - 1;
    process.stderr.write(CLEAR_LINE + `${this.#label} ${state}`.slice(0, width));
    this.#isShown = true;
  }
}
