/** The types of modifier, and what a new one of each starts as. */

import type { Design, ModifierConfig, SymbolConfig } from 'slotmath';
import { paysBySize } from '../../design/read';
import { fieldOf, type Scope, scopesOf } from '../../design/scope';
import { type Phrase, phrase } from '../../i18n';
import { isRegular } from '../../input/choices';

interface ModifierType {
  title: Phrase;
  summary: Phrase;
  /** Whether it can have an effect in these spins. Default: in any. */
  suits?(design: Design, scope: Scope): boolean;
  create(symbols: SymbolConfig[], cols: number): ModifierConfig;
}

const likely = (symbols: SymbolConfig[], type: string): string =>
  (symbols.find((symbol) => symbol.type === type) ?? symbols.findLast(isRegular) ?? symbols[0])?.id ?? '';

/** What lasts from spin to spin is not for the base game. */
const isOfFeature = (_: Design, { state }: Scope): boolean => state !== 'BASE';

export const MODIFIER_TYPES: Record<ModifierConfig['type'], ModifierType> = {
  MYSTERY: {
    title: phrase('Mystery symbol'),
    summary: phrase('All cells of a symbol turn into one other symbol.'),
    create(symbols) {
      const symbolId = likely(symbols, 'BONUS');
      const others = symbols.filter((symbol) => isRegular(symbol) && symbol.id !== symbolId);
      return { type: 'MYSTERY', symbolId, weights: Object.fromEntries(others.map(({ id }) => [id, 1])) };
    },
  },
  ADD_SYMBOLS: {
    title: phrase('Added symbols'),
    summary: phrase('Some cells, chosen at random, become a symbol.'),
    create: (symbols) => ({ type: 'ADD_SYMBOLS', symbolId: likely(symbols, 'WILD'), count: 1 }),
  },
  EXPAND: {
    title: phrase('Expanding symbol'),
    summary: phrase('A symbol covers its reel or the cells around it.'),
    create: (symbols) => ({ type: 'EXPAND', symbolId: likely(symbols, 'WILD'), over: 'REEL' }),
  },
  DOUBLE: {
    title: phrase('Double symbol'),
    summary: phrase('Each cell of a symbol counts as two on a payline or in ways.'),
    suits: (design, { state }) => !paysBySize(design, state),
    create: (symbols) => ({ type: 'DOUBLE', symbolId: likely(symbols, 'HIGH') }),
  },
  FULL_REELS: {
    title: phrase('Full reels'),
    summary: phrase('Reels that are full of one symbol multiply the wins.'),
    create: (_, cols) => ({ type: 'FULL_REELS', multipliers: { [cols]: 2 } }),
  },
  BOARD_MULTIPLIER: {
    title: phrase('Multiplier symbol'),
    summary: phrase('The multipliers of a symbol on the last board multiply the wins of the spin.'),
    create: (symbols) => ({ type: 'BOARD_MULTIPLIER', symbolId: likely(symbols, 'BONUS') }),
  },
  CELL_MULTIPLIERS: {
    title: phrase('Cell multipliers'),
    summary: phrase('In a cascade, a cell gains value with each win that it is in.'),
    suits: (design, { state }) => scopesOf(design, [state]).some((scope) => fieldOf(design, scope, 'cascade')),
    create: () => ({ type: 'CELL_MULTIPLIERS', ladder: [2, 4, 8] }),
  },
  STICKY: {
    title: phrase('Sticky symbol'),
    summary: phrase('A symbol stays where it lands for the rest of the feature.'),
    suits: isOfFeature,
    create: (symbols) => ({ type: 'STICKY', symbolId: likely(symbols, 'WILD') }),
  },
  BOOK: {
    title: phrase('Book symbol'),
    summary: phrase('One symbol is drawn for the feature, and pays on every line by the reels that show it.'),
    suits: isOfFeature,
    create: (symbols) => ({
      type: 'BOOK',
      weights: Object.fromEntries(symbols.filter(isRegular).map(({ id }) => [id, 1])),
    }),
  },
};
