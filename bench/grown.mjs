// Full-size examples, each with one part grown to a given count.
import { example, times } from './designs.mjs';

/**
 * @param {string} name
 * @param {(design: any, count: number) => unknown} grow
 * @returns {(count: number) => import('slotmath').Design}
 */
const grown = (name, grow) => (count) => {
  const design = example(name);
  grow(design, count);
  return design;
};

/**
 * Other strips of the same length, so that no two sets or states can share their counts.
 * @param {string[][]} reels
 * @param {number} index
 */
const changed = (reels, index) =>
  reels.map((strip, reel) =>
    strip.map((id, stop) => (reel === index % 5 && stop === Math.floor(index / 5) ? 'H1' : id)),
  );

export const GROWN = {
  States: grown('hold-and-win', ({ gameRules, features }, count) => {
    for (let index = 2; index < count; index++) {
      gameRules[`FREE${index}`] = { ...gameRules.FREE, reels: changed(gameRules.FREE.reels, index) };
      features.WHEEL.prizes.push({ id: `FREE${index}`, weight: 1, award: { feature: `FREE${index}`, spins: 10 } });
    }
  }),
  Features: grown('hold-and-win', ({ features }, count) => {
    for (let index = 2; index < count; index++) {
      features[`COINS${index}`] = { ...features.COINS, fullPay: 1000 + index };
      features.WHEEL.prizes.push({ id: `COINS${index}`, weight: 1, award: { feature: `COINS${index}`, held: 6 } });
    }
  }),
  'Bet modes': grown('hold-and-win', (design, count) => {
    const buy = (/** @type {number} */ spins) => ({
      id: `buy${spins}`,
      cost: 4 * spins,
      award: { feature: 'FREE', spins },
    });
    design.betModes = times(count, (index) => buy(index + 5));
  }),
  'Reel sets': grown('hold-and-win', ({ gameRules: { BASE } }, count) => {
    BASE.reelSets = times(count, (index) => ({ id: `set${index}`, weight: 1, reels: changed(BASE.reels, index) }));
    delete BASE.reels;
  }),
  Modifiers: grown('hold-and-win', ({ gameRules: { BASE } }, count) => {
    BASE.modifiers = times(count, () => ({ type: 'ADD_SYMBOLS', symbolId: 'W', count: { 0: 200, 1: 2, 2: 1 } }));
  }),
  Triggers: grown('hold-and-win', ({ symbols, gameRules: { BASE } }, count) => {
    for (let index = BASE.triggers.length; index < count; index++) {
      BASE.triggers.push({ symbolId: symbols[index % 8].id, awards: { [5 + (index >> 3)]: { feature: 'WHEEL' } } });
    }
  }),
  'Prizes of a coin': grown('hold-and-win', ({ features }, count) => {
    features.COINS.prizes = times(count, (index) => ({
      id: `P${index}`,
      weight: 1 / (index + 1) ** 2,
      pay: index + 1,
    }));
  }),
  'Prizes of a pick game': grown('hold-and-win', ({ features }, count) => {
    const prizes = times(count, (index) => ({
      id: `P${index}`,
      weight: 1,
      award: { pay: index + 1 },
      ends: index % 5 === 0,
    }));
    features.WHEEL = { type: 'PRIZES', replace: false, draws: 20, prizes };
  }),
  'Entries of odds': grown('hold-and-win', ({ symbols }, count) => {
    const wild = symbols.find((/** @type {{ type: string }} */ { type }) => type === 'WILD');
    wild.multiplier = Object.fromEntries(times(count, (index) => [index + 1, 1 / (index + 1) ** 3]));
  }),
  'Boards of a spin': grown('tumbling', ({ gameRules: { BASE } }, count) => {
    BASE.cascade.maxBoards = count;
  }),
};
