/** Short messages about what just happened. Failures stay until they are dismissed. */

import { signal } from '@preact/signals';
import { type Problem, problemsOf } from '../engine/failure';
import { type Phrase, phrase } from '../i18n';

export interface Notice {
  title: Phrase;
  isError?: boolean;
  problems?: Problem[];
  warnings?: Phrase[];
  actions?: { label: Phrase; run(): void }[];
}

const SHOWN_MS = 5000;

/** Only the latest is shown: an earlier one would speak of an action that is past. */
export const notice = signal<Notice | null>(null);

export function notify(next: Notice): void {
  notice.value = next;
  if (next.isError || next.warnings?.length) return;
  setTimeout(() => {
    if (notice.value === next) notice.value = null;
  }, SHOWN_MS);
}

export function notifyFailure(title: Phrase, error: unknown, actions?: Notice['actions']): void {
  notify({ title, isError: true, problems: problemsOf(error), actions });
}

export const NOT_LOADED = phrase(
  'This part of the designer could not be loaded. Your design is unchanged. Check your connection and reload the page.',
);

/** Tells that code which is fetched on demand did not arrive. */
export const notifyNotLoaded = (): void => notify({ title: NOT_LOADED, isError: true });
