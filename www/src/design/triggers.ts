/** The triggers of a state, and the way to them from the short form in `featureConfig`. */

import type { AwardConfig, Design, SpinAward, StateTrigger } from 'slotmath';
import { awardOf, featureOf } from './awards';
import { setIn } from './path';
import { gridOf, isTableState, ownRules, STATES } from './read';
import { isSameData } from './text';
import { readyForFeatures } from './version';

const USUAL_COUNT = 3;
const USUAL_COINS = 6;
const SHORT_KEYS = { BASE: 'freeSpinCount', FREE: 'retriggerSpins' } as const;

const usesShortForm = ({ featureConfig }: Design): boolean =>
  STATES.some((state) => featureConfig?.[SHORT_KEYS[state]]);

/** Whether the fields of `featureConfig` are, or could be, what starts free spins. */
export const hasShortForm = (design: Design): boolean => usesShortForm(design) || !design.gameRules?.BASE.triggers;

const countsOf = (spins: SpinAward | null | undefined): number[] =>
  Object.keys(spins ?? {})
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b);

const scatterOf = ({ scatterConfig, symbols }: Design): string | undefined =>
  scatterConfig?.scatterSymbolId ?? symbols.find(({ type }) => type === 'SCATTER')?.id;

/** What the short form gives a state, written as a trigger. */
function shortTrigger(design: Design, state: string): StateTrigger | undefined {
  const { featureConfig, scatterConfig } = design;
  const spins = isTableState(state) && featureConfig?.[SHORT_KEYS[state]];
  if (!spins) return undefined;
  const fewest = scatterConfig?.trigger?.minCount ?? (countsOf(featureConfig?.freeSpinCount)[0] || USUAL_COUNT);
  const byCount: Record<number, number> = typeof spins === 'number' ? { [fewest]: spins } : spins;
  // Of the counts too low to trigger, the largest still holds at the fewest that do.
  const awards = countsOf(byCount).map((count) => [
    Math.max(count, fewest),
    { ...(state === 'BASE' && { feature: 'FREE' }), spins: byCount[count] },
  ]);
  return { symbolId: scatterOf(design) ?? '', awards: Object.fromEntries(awards) };
}

/** The triggers that a state plays by, in either form. */
export const triggersOf = (design: Design, state: string): StateTrigger[] =>
  ownRules(design, state)?.triggers ?? [shortTrigger(design, state) ?? []].flat();

/** The same game with the short form written out. Only the price of a bonus buy stays in `featureConfig`. */
export function withListedTriggers(design: Design): Design {
  const { multiplier } = design.featureConfig ?? {};
  let next = readyForFeatures(design);
  for (const state of STATES) {
    const triggers = triggersOf(design, state);
    if (triggers.length > 0) next = setIn(next, ['gameRules', state, 'triggers'], triggers);
  }
  if (multiplier != null && multiplier !== 1 && design.gameRules?.FREE?.multiplier == null)
    next = setIn(next, ['gameRules', 'FREE', 'multiplier'], multiplier);
  for (const key of [...Object.values(SHORT_KEYS), 'multiplier']) next = setIn(next, ['featureConfig', key], undefined);
  if (isSameData(next.featureConfig, {})) next = setIn(next, ['featureConfig'], undefined);
  return setIn(next, ['scatterConfig'], undefined);
}

/** Sets the triggers of a state. The short form is written out only if they would take its place. */
export function withTriggers(design: Design, state: string, triggers: StateTrigger[]): Design {
  const next = isTableState(state) && usesShortForm(design) ? withListedTriggers(design) : readyForFeatures(design);
  return setIn(next, ['gameRules', state, 'triggers'], triggers.length > 0 ? triggers : undefined);
}

/** Adds a trigger that starts `feature`. Without one it pays a bet. */
export function withNewTrigger(design: Design, state: string, feature?: string): Design {
  const config = feature === undefined ? undefined : featureOf(design, feature);
  const coin = config?.type === 'HOLD_AND_WIN' ? config.symbolId : undefined;
  const [triggers, { rows, cols }] = [triggersOf(design, state), gridOf(design, state)];
  const unused = design.symbols.find(
    ({ id, type }) => (type === 'SCATTER' || type === 'BONUS') && !triggers.some(({ symbolId }) => symbolId === id),
  );
  const symbolId = coin ?? unused?.id ?? scatterOf(design) ?? design.symbols[0]?.id ?? '';
  const award: AwardConfig = feature === undefined ? { pay: 1 } : awardOf(design, feature, true);
  const count = Math.min(coin ? USUAL_COINS : USUAL_COUNT, rows * cols);
  return withTriggers(design, state, [...triggers, { symbolId, awards: { [count]: award } }]);
}
