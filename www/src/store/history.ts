import { computed, signal } from '@preact/signals';

const MAX_STEPS = 500;

/** A value with undo and redo. The changes of one gesture, a drag or a typed number, are one step. */
export class History<T> {
  readonly #state;
  #active: object | null = null;
  #joinable: object | null = null;
  /** What could be redone before the gesture under way began. */
  #lostFuture: T[] = [];
  readonly #isSame;

  readonly present;
  /** Rises with each step, undo and redo, but not within a gesture. */
  readonly step;
  /** Rises with each change that the user makes, within a gesture too. */
  readonly edits;
  readonly canUndo;
  readonly canRedo;

  constructor(first: T, isSame: (a: T, b: T) => boolean = Object.is) {
    const state = signal({ past: [] as T[], present: first, future: [] as T[], step: 0, edits: 0 });
    this.#state = state;
    this.#isSame = isSame;
    this.edits = computed(() => state.value.edits);
    this.present = computed(() => state.value.present);
    this.step = computed(() => state.value.step);
    this.canUndo = computed(() => state.value.past.length > 0);
    this.canRedo = computed(() => state.value.future.length > 0);
  }

  push(next: T): void {
    const { past, present, future, step, edits } = this.#state.peek();
    if (next === present) return;
    if (this.#active && this.#active === this.#joinable) {
      this.#state.value = { ...this.#state.peek(), present: next, edits: edits + 1 };
      return;
    }
    this.#joinable = this.#active;
    this.#lostFuture = future;
    const kept = [...past.slice(1 - MAX_STEPS), present];
    this.#state.value = { past: kept, present: next, future: [], step: step + 1, edits: edits + 1 };
  }

  /** Starts again from `present`, with nothing to undo or redo. */
  reset(present: T): void {
    const { step, edits } = this.#state.peek();
    this.#joinable = null;
    this.#state.value = { past: [], present, future: [], step: step + 1, edits };
  }

  /** Replaces the present without making a step, or counting as an edit. */
  amend(present: T): void {
    this.#state.value = { ...this.#state.peek(), present };
  }

  /** Runs `change`, whose pushes join the last step if that came from the same `control`. */
  gesture(control: object, change: () => void): void {
    this.#active = control;
    try {
      change();
    } finally {
      this.#active = null;
    }
  }

  /** Only its own control ends a gesture: a field loses the focus after a press on a slider has begun one. */
  endGesture(control: object): void {
    if (control !== this.#joinable) return;
    this.#joinable = null;
    const state = this.#state.peek();
    // A gesture that ends where it began, as with Escape, leaves nothing to undo.
    if (this.#isSame(state.past.at(-1) as T, state.present))
      this.#state.value = { ...state, past: state.past.slice(0, -1), future: this.#lostFuture };
  }

  undo(): void {
    const { past, present, future, step } = this.#state.peek();
    if (past.length > 0) this.#travel([...past, present, ...future], past.length - 1, step);
  }

  redo(): void {
    const { past, present, future, step } = this.#state.peek();
    if (future.length > 0) this.#travel([...past, present, ...future], past.length + 1, step);
  }

  #travel(all: T[], to: number, step: number): void {
    this.#joinable = null;
    const [past, future] = [all.slice(0, to), all.slice(to + 1)];
    this.#state.value = { past, present: all[to] as T, future, step: step + 1, edits: this.edits.peek() + 1 };
  }
}
