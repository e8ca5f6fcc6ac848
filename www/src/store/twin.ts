/** The way from a game of chance to its weighted twin, which is a new document. */

import { signal } from '@preact/signals';
import type { Issue, ModeCharacter, TableUnit } from 'slotmath';
import { withoutSetAside } from '../design/kind';
import { setIn } from '../design/path';
import { nameOf } from '../design/read';
import { designText } from '../design/text';
import { preview, reader } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { t } from '../i18n';
import { cancelCount } from './analysis';
import { design, source } from './design';
import { open } from './documents';
import { stopRefining } from './refinement';

export type Twin =
  | { step: 'choosing' }
  | { step: 'working' }
  | { step: 'failed'; problems: Problem[] }
  | { step: 'done'; comparison: ModeCharacter[]; issues: Issue[] };

/** Null while its dialog is closed. */
export const twin = signal<Twin | null>(null);

/** Asks for the unit if the game can have either. */
export async function startTwin(): Promise<void> {
  const working: Twin = { step: 'working' };
  twin.value = working;
  const units = await reader.call('tableUnits', source.peek()).catch(() => []);
  if (twin.peek() !== working) return;
  if (units.length > 1) twin.value = { step: 'choosing' };
  else await makeTwin('ROUND');
}

/** It is made in the worker that will analyse it, which so has its pools already. */
export async function makeTwin(unit: TableUnit): Promise<void> {
  const [working, game] = [{ step: 'working' } as const, design.peek()];
  twin.value = working;
  stopRefining();
  try {
    const text = designText(withoutSetAside(game, 'tables'));
    const { twin: made, comparison, issues } = await preview.call('weightedTwin', text, { unit, algorithm: 2 });
    if (twin.peek() !== working) return;
    open(setIn(made, ['meta', 'name'], t('{0} (weighted)', nameOf(game)).trim()), { kind: 'copy' });
    twin.value = { step: 'done', comparison, issues };
  } catch (error) {
    if (twin.peek() !== working) return;
    twin.value = { step: 'failed', problems: problemsOf(error) };
    cancelCount();
  }
}

/** Cancels any work, and lets the game of chance be refined again. */
export function closeTwin(): void {
  const wasWorking = twin.peek()?.step === 'working';
  twin.value = null;
  if (!wasWorking) return;
  preview.stop();
  cancelCount();
}
