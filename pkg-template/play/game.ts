// A game that is loaded once and then served.
import { guarded, isHeld, release } from '../engine.js';
import { refusal } from '../error.js';
import { ServedGame } from '../generated/slotmath.js';
import type * as T from '../generated/types.js';
import { asOptions, type DesignInput, toBytes, toOptionsJson } from '../input.js';

export interface RoundPlayOptions extends T.PlayRoundOptions {
  /**
   * The operator's generator, and the round's only source of chance. It returns a whole number from 0 to `n` − 1, for
   * `n` below 2^48, as Node's `crypto.randomInt` does. Default: the platform's secure generator.
   */
  random?: (n: number) => number;
}

/** A loaded game. Nothing needs freeing. */
export interface Game {
  /** Plays one round: a paid spin and all that it wins. */
  playRound(options?: RoundPlayOptions): T.Round;
  /** The round of a token, again. */
  replay(token: string): T.Round;
  /** The exact main figures of other outcome weights, or of the design's own. */
  preview(options?: T.PreviewOptions): T.Preview;
  /** Plays as `playRound` does, and lists each call to the generator with its result. */
  testVector(options?: T.PlayRoundOptions): T.TestVector;
}

/** What a game is loaded from. */
interface Source {
  design: Uint8Array;
  options: string;
}

interface Loaded {
  engine: ServedGame;
  bytes: number;
  /** The calls under way, which are more than one if a generator itself plays a round. */
  calls: number;
}

/** Past this, the games that were used longest ago are unloaded. Such a game loads again when it is next used. */
const MOST_BYTES = 256 * 2 ** 20;
/** About what a game takes beside its pools, and per byte of its design. */
const GAME_BYTES = 2 ** 18;
const BYTES_PER_DESIGN_BYTE = 20;

/** In order of last use. Finalisers alone would not do, as they never run while a loop makes game after game. */
const loaded = new Map<Source, Loaded>();
const finalisers = new FinalizationRegistry<Source>(unload);

function unload(source: Source): void {
  const game = loaded.get(source);
  loaded.delete(source);
  if (game) release(game.engine);
}

function load(source: Source): Loaded {
  const engine = guarded(() => new ServedGame(source.design, source.options));
  const bytes = GAME_BYTES + BYTES_PER_DESIGN_BYTE * source.design.length + engine.poolBytes();
  let held = [...loaded.values()].reduce((sum, game) => sum + game.bytes, bytes);
  for (const [older, game] of loaded) {
    if (held <= MOST_BYTES || game.calls > 0) break;
    held -= game.bytes;
    unload(older);
  }
  return { engine, bytes, calls: 0 };
}

function using<Result>(source: Source, work: (engine: ServedGame) => Result): Result {
  const known = loaded.get(source);
  loaded.delete(source);
  const game = known && isHeld(known.engine) ? known : load(source);
  loaded.set(source, game);
  game.calls++;
  try {
    return guarded(() => work(game.engine));
  } finally {
    game.calls--;
  }
}

const describe = (result: unknown): string => {
  if (typeof result === 'string') return JSON.stringify(result);
  return result == null ? String(result) : `a value of type ${result instanceof Promise ? 'Promise' : typeof result}`;
};

function playRound(source: Source, given: RoundPlayOptions | undefined): T.Round {
  const { random, ...options } = asOptions(given);
  if (random == null) return using(source, (engine) => engine.playRound(toOptionsJson(options)));
  if (typeof random !== 'function')
    throw refusal('INVALID_OPTION', 'options.random', 'Give random as a function, or leave it out.');
  // The engine must return before the generator's own error goes on to the caller.
  let failure: { thrown: unknown } | undefined;
  const draw = (n: number): number | string => {
    try {
      const result: unknown = random(n);
      return typeof result === 'number' ? result : describe(result);
    } catch (thrown) {
      failure = { thrown };
      return 'an error';
    }
  };
  try {
    return using(source, (engine) => engine.playRound(toOptionsJson(options), draw));
  } catch (error) {
    throw failure ? failure.thrown : error;
  }
}

/** Loads a design once, to play real rounds, replay them and preview other weights. Later edits of it have no effect. */
export function createGame(design: DesignInput, options?: T.GameOptions): Game {
  const source: Source = { design: new Uint8Array(toBytes(design)), options: toOptionsJson(options) };
  using(source, () => undefined);
  const game: Game = {
    playRound: (options) => playRound(source, options),
    replay(token) {
      if (typeof token !== 'string') throw refusal('INVALID_OPTION', 'token', "Give a round's `replay` text.");
      return using(source, (engine) => engine.replay(token));
    },
    preview: (options) => using(source, (engine) => engine.preview(toOptionsJson(options))),
    testVector: (options) => using(source, (engine) => engine.testVector(toOptionsJson(options))),
  };
  finalisers.register(game, source);
  return game;
}
