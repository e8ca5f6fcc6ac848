/** Edits to the symbols, and to what a state or a reel set changes of them. */

import { type Design, renameSymbol, type SymbolConfig, type SymbolOverride } from 'slotmath';
import { getIn, type Path, setIn } from './path';
import { gridOf, ruleOf } from './read';
import { fieldOf, type Scope, scopesOf, withItems } from './scope';
import { isSameData } from './text';

/** Gives a symbol another id, everywhere that it is named. */
export function withSymbolId(design: Design, index: number, id: string): Design {
  // The engine leaves comments alone, so what is set aside goes under a plain key.
  const { frozenPools, _setAside, ...rest } = design as Design & { _setAside?: unknown };
  const text = JSON.stringify({ ...rest, aside: _setAside });
  const { aside, ...renamed } = renameSymbol(text, { index, id }) as Design & { aside?: unknown };
  return setIn({ ...design, ...renamed }, ['_setAside'], aside);
}

/** The places of the symbol overrides of every state and reel set. */
const overridePlaces = ({ gameRules }: Design): Path[] =>
  Object.entries(gameRules ?? {}).flatMap(([state, rules]): Path[] => [
    ['gameRules', state, 'symbols'],
    ...(Array.isArray(rules?.reelSets) ? (rules.reelSets as unknown[]) : []).map((_, set) => [
      ...['gameRules', state, 'reelSets'],
      ...[set, 'symbols'],
    ]),
  ]);

/**
 * A removed symbol takes its overrides with it. Its stops, weights and modifiers stay and are marked as errors, since
 * to remove them would change the odds of the others unseen.
 */
export function withSymbols(design: Design, symbols: SymbolConfig[]): Design {
  const gone = design.symbols.filter(({ id }) => !symbols.some((kept) => kept.id === id));
  const places = overridePlaces(design).flatMap((place) => gone.map(({ id }) => [...place, id]));
  const next = places.reduce((now, place) => setIn(now, place, undefined), design);
  const tidied = overridePlaces(design).reduce((now, place) => {
    const isEmptied = getIn(now, place) !== getIn(design, place) && isSameData(getIn(now, place), {});
    const isAlone =
      place[1] === 'BASE'
        ? place.length === 3
        : !now.gameRules?.BASE.symbols && !getIn(now, [...place.slice(0, 2), 'extends']) && place.length === 3;
    return isEmptied && isAlone ? setIn(now, place, undefined) : now;
  }, next);
  return setIn(tidied, ['symbols'], symbols);
}

const OVERRIDABLE = ['name', 'type', 'payouts', 'multiplier', 'scatterPayouts', 'anywhereOnLine'] as const;

/** The symbols as the table of `scope` shows them. */
export function symbolsIn(design: Design, scope: Scope): SymbolConfig[] {
  const overrides = fieldOf(design, scope, 'symbols') ?? {};
  return design.symbols.map((symbol) => {
    const override = overrides[symbol.id];
    return override ? { ...symbol, ...override, type: override.type ?? symbol.type } : symbol;
  });
}

/** Writes in `scope` how `symbols` differ from the design's. Null drops a field that the design's symbol has. */
export function withSymbolsIn(design: Design, scope: Scope, symbols: SymbolConfig[]): Design {
  const overrides = design.symbols.reduce(
    (all, usual) => {
      const symbol = symbols.find(({ id }) => id === usual.id);
      if (!symbol) return all;
      const override = OVERRIDABLE.reduce<SymbolOverride>((fields, key) => {
        const value = symbol[key] ?? null;
        return setIn(fields, [key], isSameData(value, usual[key] ?? null) ? undefined : value);
      }, all[usual.id] ?? {});
      return setIn(all, [usual.id], isSameData(override, {}) ? undefined : override);
    },
    fieldOf(design, scope, 'symbols') ?? {},
  );
  return withItems(design, scope, 'symbols', overrides);
}

/** Sets a symbol's multiplier where `scope` takes it from: its own changes to the paytable, or the design's. */
export function withSymbolMultiplier(design: Design, scope: Scope, id: string, value: unknown): Design {
  const index = design.symbols.findIndex((symbol) => symbol.id === id);
  if (index < 0) return design;
  return fieldOf(design, scope, 'symbols')?.[id]?.multiplier === undefined
    ? setIn(design, ['symbols', index, 'multiplier'], value)
    : withSymbolsIn(design, scope, setIn(symbolsIn(design, scope), [index, 'multiplier'], value));
}

/** The symbols that multiply a spin from its last board, in any state or reel set. */
export const multiplyingIds = (design: Design): string[] =>
  scopesOf(design)
    .flatMap((scope) => fieldOf(design, scope, 'modifiers') ?? [])
    .flatMap((modifier) => (modifier.type === 'BOARD_MULTIPLIER' ? modifier.symbolId : []));

/** The most symbols in a run of this state: one for each reel, or two on a payline where a symbol counts twice. */
export function longestRun(design: Design, state: string): number {
  const modifiers = scopesOf(design, [state]).flatMap((scope) => fieldOf(design, scope, 'modifiers') ?? []);
  const isDoubled = ruleOf(design, state, 'winCondition') !== 'ways' && modifiers.some(({ type }) => type === 'DOUBLE');
  return gridOf(design, state).cols * (isDoubled ? 2 : 1);
}
