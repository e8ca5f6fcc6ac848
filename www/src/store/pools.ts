/** Hands the pools on to workers that would otherwise search for them again. */

import type { Design } from 'slotmath';
import { hasSearchedPools } from '../design/read';
import { designText } from '../design/text';
import { preview } from '../engine/Engine';

/**
 * The design as text, with its pools in it if they took a search. It plays the same, but has another fingerprint, so
 * it is not for exports. Pools that are too large for a design are left out.
 */
export async function textWithPools(game: Design): Promise<string> {
  const text = designText(game);
  return hasSearchedPools(game) && !game.frozenPools ? preview.call('frozenText', text).catch(() => text) : text;
}
