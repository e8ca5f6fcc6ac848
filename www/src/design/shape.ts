/** Whether a design that the engine refuses can still be shown in the editors, with its errors marked. */

import type { Design } from 'slotmath';
import { isObject } from './text';

type Check = (value: unknown) => boolean;

/** Far past the engine's limits, yet small enough to draw. */
const [MOST_ITEMS, MOST_CELLS_A_SIDE] = [20_000, 100];

const text: Check = (value) => typeof value === 'string';
const number: Check = (value) => typeof value === 'number';
const side: Check = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MOST_CELLS_A_SIDE;

const optional =
  (check: Check): Check =>
  (value) =>
    value == null || check(value);
const list =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.length <= MOST_ITEMS && value.every(check);
const record =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([key, check]) => check(value[key]));
const numbers: Check = (value) =>
  isObject(value) && Object.entries(value).every(([key, item]) => key.startsWith('_') || optional(number)(item));

const either =
  (...checks: Check[]): Check =>
  (value) =>
    checks.some((check) => check(value));
const odds = either(number, numbers);
const heights = list(
  either(
    side,
    (value) => numbers(value) && Object.keys(value as object).every((key) => !(Number(key) > MOST_CELLS_A_SIDE)),
  ),
);

const pays = { payouts: optional(numbers), scatterPayouts: optional(numbers), multiplier: optional(odds) };
const overrides: Check = (value) =>
  isObject(value) && Object.entries(value).every(([id, item]) => id.startsWith('_') || record(pays)(item));
const modifier = record({
  type: text,
  symbolId: optional(text),
  asSymbolId: optional(text),
  symbolIds: optional(list(text)),
  weights: optional(numbers),
  multipliers: optional(numbers),
  count: optional(odds),
  ladder: optional(list(number)),
  reels: optional(list(number)),
});
const source = { reels: optional(list(list(text))), cellWeights: optional(either(numbers, list(numbers))) };
const cascade = record({
  multipliers: optional(list(number)),
  step: optional(number),
  maxBoards: optional(number),
  scatters: optional(text),
  refill: optional(record(source)),
});
const dealt = {
  ...source,
  cascade: optional(cascade),
  stopWeights: optional(list(list(number))),
  modifiers: optional(list(modifier)),
  multiplier: optional(odds),
  symbols: optional(overrides),
};
const named =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.entries(value).every(([name, item]) => name.startsWith('_') || check(item));
const award = record({
  feature: optional(text),
  ...Object.fromEntries(
    ['pay', 'payCoins', 'spins', 'multiplier', 'draws', 'held'].map((key) => [key, optional(number)]),
  ),
});
export const isAwardList = either(award, list(award));
const trigger = record({ symbolId: text, reels: optional(list(number)), awards: named(isAwardList) });
const rules = record({
  ...dealt,
  triggers: optional(list(trigger)),
  extends: optional(text),
  grid: optional(record({ rows: either(side, heights), cols: side })),
  paylines: optional(list(list(either(number, list(number))))),
  wildConfig: optional(record({ substitutableTypes: optional(list(text)) })),
  reelSets: optional(list(record({ ...dealt, id: text, weight: optional(number) }))),
  mixedPays: optional(list(record({ id: text, symbolIds: list(text), payouts: optional(numbers) }))),
});
const outcome = record({
  id: text,
  weight: optional(number),
  payoutMultiplier: optional(number),
  multiplierRange: optional(record({ min: optional(number), max: optional(number) })),
});
const table = optional(record({ outcomes: list(outcome) }));

const design = record({
  meta: optional(record({ name: optional(text) })),
  symbols: list(record({ id: text, ...pays })),
  gameRules: optional(record({ BASE: rules, FREE: optional(rules) })),
  outcomeTables: optional(record({ BASE: table, FREE: table })),
});

const prize = record({ id: text, weight: optional(number), pay: optional(number), award: optional(isAwardList) });
const version2 = record({
  gameRules: optional(named(optional(rules))),
  features: optional(named(record({ type: text, prizes: list(prize), chance: optional(odds) }))),
  roundTables: optional(named(table)),
  betModes: optional(list(record({ id: text, state: optional(text), award: optional(isAwardList) }))),
});

/** The saved state of slot-ide has symbols too, but only the engine can import it. */
export const isEditable = (value: unknown): value is Design =>
  design(value) && !('boardConfig' in (value as object)) && ((value as Design).formatVersion !== 2 || version2(value));
