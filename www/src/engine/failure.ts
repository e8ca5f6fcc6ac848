/** Whatever went wrong, in the engine or on the page, as issues that can be shown in any language. */

import type { Phrase } from '../i18n';

export interface Problem extends Phrase {
  code: string;
  path: string;
}

/** A refusal by the page itself, shaped like the engine's. */
export class Refusal extends Error {
  readonly issues: Problem[];

  constructor(code: string, why: Phrase) {
    super(code);
    this.issues = [{ code, path: '', ...why }];
  }
}

export function problemsOf(error: unknown): Problem[] {
  const { issues, message = String(error) } = Object(error) as Partial<Refusal>;
  return issues?.length ? issues : [{ code: 'FAILED', path: '', template: message, args: [] }];
}
