import type { Design } from 'slotmath';
import { designText } from '../design/text';
import { isAbort, preview } from '../engine/Engine';
import { Refusal } from '../engine/failure';
import { type Phrase, phrase } from '../i18n';
import { design, history } from './design';
import { notify, notifyFailure } from './notices';

/** Has the engine rewrite the design, as one step that can be undone. `prepare` picks what it is given. */
export async function rewrite(
  job: 'suggestRanges' | 'toOutcomeGame' | 'freezePools',
  done: Phrase,
  prepare = (now: Design) => now,
): Promise<boolean> {
  const asked = design.peek();
  const failed = phrase('That did not work. Your design is unchanged.');
  const overtaken = new Refusal('CONFLICT', phrase('The design changed meanwhile. Try again.'));
  notify({ title: phrase('Computing…') });
  try {
    const next = await preview.call(job, designText(prepare(asked)));
    // An edit made meanwhile would be lost.
    if (design.peek() !== asked) throw overtaken;
    history.push(next);
    notify({ title: done });
    return true;
  } catch (error) {
    notifyFailure(failed, isAbort(error) ? overtaken : error);
    return false;
  }
}
