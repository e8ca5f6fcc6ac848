// The games that the benchmarks play: 5 × 3, ten symbols, free spins with retriggers.
import { readFileSync } from 'node:fs';

/** @typedef {import('slotmath').Design} Design */

/** @type {(count: number, item: (index: number) => unknown) => any[]} */
export const times = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/** @param {string} name */
export const exampleFile = (name) => new URL(`../examples/${name}.json`, import.meta.url);
export const fixedGame = () => readFileSync(exampleFile('fixed-outcomes'));

/**
 * @param {string} name
 * @returns {Design}
 */
export const example = (name) => JSON.parse(readFileSync(exampleFile(name), 'utf8'));

/**
 * @param {Design} design
 * @param {number} edit added to a top pay, so that no cache knows the game
 */
export function edited(design, edit) {
  const payouts = design.symbols.find(({ type }) => type === 'HIGH')?.payouts ?? {};
  for (const [count, pay] of Object.entries(payouts).slice(-1)) payouts[count] = pay + edit;
  return design;
}

/** The tumbling example, with its ante and its buy. */
export const tumblingGame = (edit = 0) => edited(example('tumbling'), edit);

/** What three, four and five of each line symbol pay, in coins. */
export const PAYS = [
  [40, 200, 800],
  [30, 120, 400],
  [20, 80, 240],
  [16, 50, 160],
  [12, 40, 120],
  [8, 24, 80],
  [6, 16, 60],
  [4, 12, 40],
];

/**
 * Distinct paylines, spread over the 243 that there are.
 * @param {number} count
 */
export function paylines(count) {
  return Array.from({ length: count }, (_, line) => [...((line * 121) % 243).toString(3).padStart(5, '0')].map(Number));
}

/**
 * @param {number} lines
 * @param {number} edit added to the top pay, so that no cache knows the game
 * @returns {Design}
 */
function paytable(lines, edit) {
  /** @type {Design['symbols']} */
  const symbols = PAYS.map(([three = 0, four = 0, five = 0], index) => ({
    id: `P${index}`,
    type: index < 3 ? 'HIGH' : 'LOW',
    payouts: { 3: three, 4: four, 5: five + (index === 0 ? 2 * edit : 0) },
  }));
  symbols.push({ id: 'W', type: 'WILD' }, { id: 'S', type: 'SCATTER', payouts: { 3: 2, 4: 10, 5: 40 } });
  return {
    betConfig: { coins: lines },
    symbols,
    gameRules: { BASE: { grid: { rows: 3, cols: 5 }, paylines: paylines(lines) } },
    featureConfig: { freeSpinCount: 10, multiplier: 2, retriggerSpins: 5 },
  };
}

/** @type {[weight: number, min: number, max: number | null][]} */
const RANGES = [
  [700_000, 0, 0],
  [170_000, 0.01, 1],
  [100_000, 1.01, 5],
  [20_000, 5.01, 20],
  [2000, 20.01, 100],
  [60, 100.01, 400],
  [4, 400.01, null],
];

/**
 * A game of range outcomes: eight in BASE and five in FREE, or `copies` times as many.
 * @returns {Design}
 */
export function rangeGame({ lines = 20, copies = 1, size = 1000, algorithm = 1, edit = 0 } = {}) {
  /** @param {typeof RANGES} ranges */
  const table = (ranges) => ({
    outcomes: Array.from({ length: copies }, (_, copy) => [
      ...ranges.map(([weight, min, max]) => ({ id: `FROM_${min}_${copy}`, weight, multiplierRange: { min, max } })),
      { id: `GO_${copy}`, type: /** @type {const} */ ('FEATURE'), weight: 7000, multiplierRange: { min: 0, max: 20 } },
    ]).flat(),
  });
  return {
    ...paytable(lines, edit),
    poolConfig: { size, algorithm },
    outcomeTables: { BASE: table(RANGES), FREE: table(RANGES.slice(0, 4)) },
  };
}

/**
 * A game of `count` different ranges between 100 and 300 times the bet, where no plain deal finds enough boards.
 * @param {number} count
 * @param {number} edit
 * @returns {Design}
 */
export function rareGame(count, edit) {
  const outcomes = Array.from({ length: count }, (_, index) => {
    const min = 100 + (200 * index) / count;
    return { id: `FROM_${min}`, weight: 1, multiplierRange: { min, max: min + 40 } };
  });
  return { ...paytable(20, edit), featureConfig: {}, outcomeTables: { BASE: { outcomes } } };
}

/** A reel game on five strips of 40 stops, 1.02 × 10^8 windows, or `copies` times as long. */
export function reelGame({ edit = 0, lines = 20, copies = 1 } = {}) {
  const stops = [2, 3, 4, 5, 5, 6, 6, 6]
    .flatMap((count, index) => Array(count).fill(`P${index}`))
    .concat('W', 'W', 'S')
    .flatMap((id) => Array(copies).fill(id));
  const reels = [7, 9, 11, 13, 17].map((stride) => stops.map((_, stop) => stops[(stop * stride) % stops.length]));
  const design = paytable(lines, edit);
  return { ...design, gameRules: { BASE: { ...design.gameRules?.BASE, reels } } };
}

/**
 * 50 lines on strips of 200 stops, of which one has been edited.
 * @param {number} edit
 */
export function largeGame(edit) {
  const design = reelGame({ lines: 50, copies: 5 });
  design.gameRules.BASE.reels[2]?.splice(edit % 200, 1, 'P0');
  return design;
}

/**
 * The reel game as a cascade with a ladder: of clusters on five rows, or of ways on four.
 * @param {'cluster' | 'ways'} winCondition
 * @returns {Design}
 */
export function cascadeGame(winCondition, edit = 0, copies = 1) {
  const design = reelGame({ edit, copies });
  const isCluster = winCondition === 'cluster';
  /** @param {Record<string, number>} pays */
  const bySize = (pays) => Object.fromEntries(Object.entries(pays).map(([count, pay]) => [2 * Number(count) - 1, pay]));
  const symbols = design.symbols.map((symbol) =>
    isCluster && symbol.type !== 'SCATTER' && symbol.payouts ? { ...symbol, payouts: bySize(symbol.payouts) } : symbol,
  );
  // With symbols in pairs, a round has about two boards, as in real games.
  const reels = design.gameRules.BASE.reels.map((strip) => strip.flatMap((id) => (id === 'S' ? id : [id, id])));
  const rules = {
    grid: { rows: isCluster ? 5 : 4, cols: 5 },
    winCondition,
    reels,
    cascade: { multipliers: [1, 2, 3] },
  };
  return { ...design, symbols, gameRules: { BASE: rules } };
}
