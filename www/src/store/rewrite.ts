import type { Design } from 'slotmath';
import { withCost } from '../design/modes';
import { designText } from '../design/text';
import { isAbort, preview } from '../engine/Engine';
import { Refusal } from '../engine/failure';
import { type Phrase, phrase } from '../i18n';
import { within } from '../i18n/estimate';
import { amount } from '../i18n/format';
import { MEASURES, reading } from '../i18n/measures';
import { design, history } from './design';
import { notify, notifyFailure } from './notices';

/** Has the engine rewrite the design, as one step that can be undone. */
async function rewriteBy(ask: (now: Design) => Promise<Design>, done: () => Phrase): Promise<boolean> {
  const asked = design.peek();
  const failed = phrase('That did not work. Your design is unchanged.');
  const overtaken = new Refusal('CONFLICT', phrase('The design changed meanwhile. Try again.'));
  notify({ title: phrase('Computing…') });
  try {
    const next = await ask(asked);
    // An edit made meanwhile would be lost.
    if (design.peek() !== asked) throw overtaken;
    history.push(next);
    notify({ title: done() });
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
): Promise<boolean> =>
  rewriteBy(
    (now) => preview.call(job, designText(prepare(now))),
    () => done,
  );

/** Moves the weights of the reel sets to meet an RTP. */
export function solveSets(rtp: number): Promise<boolean> {
  let done: Phrase;
  const ask = async (now: Design) => {
    const { design: solved, analysis } = await preview.call('solve', designText(now), { rtp });
    done = phrase('The weights of the reel sets now give {0}.', reading(MEASURES.rtp, analysis));
    return solved;
  };
  return rewriteBy(ask, () => done);
}

/** Five digits keep the RTP within a hundredth of a point. */
const PRICE_DIGITS = 5;

/** Sets the price of a mode so that it has an RTP: by default, the game's own. */
export function priceMode(mode: string, rtp?: number): Promise<boolean> {
  let done: Phrase;
  const ask = async (now: Design) => {
    const price = await preview.call('priceFeature', designText(now), { mode, rtp });
    const cost = Number(price.cost.toPrecision(PRICE_DIGITS));
    const reached = within(price.stdErrors.rtp || (price.rtp * price.stdErrors.cost) / price.cost).percent(price.rtp);
    done = phrase('{0} now costs {1} bets, for an RTP of {2}.', mode, amount(cost, PRICE_DIGITS), reached);
    return withCost(now, mode, cost);
  };
  return rewriteBy(ask, () => done);
}
