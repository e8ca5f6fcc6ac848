import type { Design } from 'slotmath';
import { designText } from '../design/text';
import { isAbort, preview } from '../engine/Engine';
import { Refusal } from '../engine/failure';
import { type Phrase, phrase } from '../i18n';
import { design, history } from './design';
import { notify, notifyFailure } from './notices';

/** Has the engine rewrite the design, as one step that can be undone. */
async function rewriteBy(ask: (now: Design) => Promise<Design>, done: Phrase): Promise<boolean> {
  const asked = design.peek();
  const failed = phrase('That did not work. Your design is unchanged.');
  const overtaken = new Refusal('CONFLICT', phrase('The design changed meanwhile. Try again.'));
  notify({ title: phrase('Computing…') });
  try {
    const next = await ask(asked);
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

/** `prepare` picks what the job is given. */
export const rewrite = (
  job: 'suggestRanges' | 'toOutcomeGame' | 'freezePools',
  done: Phrase,
  prepare = (now: Design) => now,
): Promise<boolean> => rewriteBy((now) => preview.call(job, designText(prepare(now))), done);

/** Moves the weights of the reel sets to meet an RTP. */
export const solveSets = (rtp: number, done: Phrase): Promise<boolean> =>
  rewriteBy(async (now) => (await preview.call('solve', designText(now), { rtp })).design, done);
