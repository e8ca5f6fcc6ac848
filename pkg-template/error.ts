import type { Code, Issue, Reachable, Refusal } from './generated/types.js';

/** A fault in a design, or in the options of a call. The engine works on after one. */
export class DesignError extends Error {
  override readonly name = 'DesignError';
  /** The code of the first issue. */
  readonly code: Code;
  /** Every fault found, each with its path. */
  readonly issues: Issue[];
  /** For `INFEASIBLE`: the values that the first target out of reach can take. */
  declare readonly reachable?: Reachable;

  constructor({ code, message, issues, reachable }: Refusal, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.issues = issues;
    if (reachable) this.reachable = reachable;
  }
}

/** An error for a fault that is found before the engine is reached. */
export function refusal(code: Code, path: string, message: string, cause?: unknown): DesignError {
  const issues = [{ code, path, message, template: message, args: [] }];
  return new DesignError({ code, message, issues }, cause === undefined ? undefined : { cause });
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === 'object' && thrown !== null && 'issues' in thrown;
}
