import type { Issue } from './generated/types.js';

/** What the engine says when it refuses a call. Plain data, so it can cross to and from a worker. */
export interface Refusal {
  code: Issue['code'];
  message: string;
  issues: Issue[];
  reachable?: { min: number; max: number };
}

/** A fault in a design, or in the options of a call. The engine works on after one. */
export class DesignError extends Error {
  override readonly name = 'DesignError';
  /** The code of the first issue. */
  readonly code: Issue['code'];
  /** Every fault found, each with its path. */
  readonly issues: Issue[];
  /** For `INFEASIBLE`: the values that the first target out of reach can take. */
  declare readonly reachable?: { min: number; max: number };

  constructor({ code, message, issues, reachable }: Refusal, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.issues = issues;
    if (reachable) this.reachable = reachable;
  }
}

/** An error for a fault that is found before the engine is reached. */
export function refusal(code: Issue['code'], path: string, message: string, cause?: unknown): DesignError {
  const issues = [{ code, path, message, template: message, args: {} }];
  return new DesignError({ code, message, issues }, cause === undefined ? undefined : { cause });
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === 'object' && thrown !== null && 'issues' in thrown;
}
