// Groups the states and reel sets that share a rule, so that the sheet states it once.
import type { SetFacts, StateFacts } from './facts.js';

export interface Variant<Value> {
  /** Where it holds, such as "BASE (reel sets low, high) and FREE". */
  name: string;
  value: Value;
}

export function variants<Value>(states: StateFacts[], ruleOf: (set: SetFacts) => Value): Variant<Value>[] {
  const keys = new Map(states.flatMap(({ sets }) => sets).map((set) => [set, JSON.stringify(ruleOf(set))]));
  const examples = new Map([...keys].map(([set, key]) => [key, set]));
  return [...examples].map(([key, example]) => {
    const places = states.flatMap(({ state, sets }) => {
      const ids = sets.filter((set) => keys.get(set) === key).map(({ id }) => id);
      if (ids.length === sets.length) return [state];
      return ids.length > 0 ? [`${state} (reel set${ids.length > 1 ? 's' : ''} ${ids.join(', ')})`] : [];
    });
    return { name: places.join(' and '), value: ruleOf(example) };
  });
}
