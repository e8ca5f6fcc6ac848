/** Previews of a game that is loaded once. Runs in the worker. */

import { createGame, type Game, type Preview, type PreviewWeights } from 'slotmath';

let loaded: { id: number; game: Game } | undefined;

/** Loads `design` as the game of this `id`, and previews it. */
export function loadAndPreview(id: number, design: string, mode: string): Preview {
  loaded = { id, game: createGame(design) };
  return loaded.game.preview({ mode });
}

/** Null unless the game of this `id` is the one that is loaded. */
export const previewWeights = (id: number, weights: PreviewWeights, mode: string): Preview | null =>
  loaded?.id === id ? loaded.game.preview({ weights, mode }) : null;
