// Groups the states and reel sets that share a rule, so that the sheet states it once.
import type { SetFacts, StateFacts } from './facts.js';

export interface SharedRule<Value> {
  /** Where it holds, such as "BASE (reel sets low, high) and FREE". */
  name: string;
  value: Value;
  sets: SetFacts[];
}

export function sharedRules<Value>(
  states: StateFacts[],
  ruleOf: (set: SetFacts, state: StateFacts) => Value,
): SharedRule<Value>[] {
  const rules = states.flatMap((state) => state.sets.map((set) => [set, ruleOf(set, state)] as const));
  const keys = new Map(rules.map(([set, rule]) => [set, JSON.stringify(rule)]));
  const different = new Map(rules.map(([set, rule]) => [keys.get(set), rule]));
  return [...different].map(([key, value]) => {
    const places = states.flatMap(({ state, sets }) => {
      const ids = sets.filter((set) => keys.get(set) === key).map(({ id }) => id);
      if (ids.length === sets.length) return [state];
      return ids.length > 0 ? [`${state} (reel set${ids.length > 1 ? 's' : ''} ${ids.join(', ')})`] : [];
    });
    return { name: places.join(' and '), value, sets: [...keys.keys()].filter((set) => keys.get(set) === key) };
  });
}
