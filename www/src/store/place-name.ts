/** An issue's path as people read it: symbols and outcomes by id, and all else counted from 1. */

import { getIn } from '../design/path';
import { t } from '../i18n';

const idOf = (list: unknown, index: string): string | undefined => {
  const id = Array.isArray(list) ? list[Number(index)]?.id : undefined;
  return typeof id === 'string' && id !== '' ? id : undefined;
};

const nth = (index: string | undefined) => Number(index) + 1;

type Names = [RegExp, (...parts: string[]) => string][];

interface Lists {
  symbols?: unknown;
  outcomeTables?: Partial<Record<string, { outcomes?: unknown } | null>> | null;
}

/** `design` gives the ids. It may have errors, and is left out where the path is not of the design in hand. */
export function placeName(path: string, design?: unknown): string {
  const { symbols, outcomeTables }: Lists = Object(design);
  const [inRules, name = '', set, rest = ''] = /^gameRules\.([^.[]+)(?:\.reelSets\[(\d+)\])?(.*)/s.exec(path) ?? [];
  const rules = (key: string) => getIn(design, ['gameRules', name, key]);
  const state = set === undefined ? name : t('{0} reel set {1}', name, idOf(rules('reelSets'), set) ?? `#${nth(set)}`);
  const ofDesign: Names = [
    [/^betModes\[(\d+)\]/, (index) => t('mode {0}', idOf(getIn(design, ['betModes']), index) ?? `#${nth(index)}`)],
    [
      /^features\.([^.[]+)\.prizes\[(\d+)\]/,
      (of, index) => t('{0} prize {1}', of, idOf(getIn(design, ['features', of, 'prizes']), index) ?? `#${nth(index)}`),
    ],
    [
      /^roundTables\.([^.[]+)\.outcomes\[(\d+)\]/,
      (mode, index) =>
        t('{0} outcome {1}', mode, idOf(getIn(design, ['roundTables', mode, 'outcomes']), index) ?? `#${nth(index)}`),
    ],
    [/^symbols\[(\d+)\]/, (index) => t('symbol {0}', idOf(symbols, index) ?? `#${nth(index)}`)],
    [
      /^outcomeTables\.(\w+)\.outcomes\[(\d+)\]/,
      (state, index) => t('{0} outcome {1}', state, idOf(outcomeTables?.[state]?.outcomes, index) ?? `#${nth(index)}`),
    ],
  ];
  const ofRules: Names = [
    [/^\.paylines\[(\d+)\]\[(\d+)\]/, (line, reel) => t('{0} payline {1}, reel {2}', state, nth(line), nth(reel))],
    [/^\.paylines\[(\d+)\]/, (line) => t('{0} payline {1}', state, nth(line))],
    [/^\.reels\[(\d+)\]\[(\d+)\]/, (reel, stop) => t('{0} reel {1}, stop {2}', state, nth(reel), nth(stop))],
    [/^\.reels\[(\d+)\]/, (reel) => t('{0} reel {1}', state, nth(reel))],
    [
      /^\.stopWeights\[(\d+)\]\[(\d+)\]/,
      (reel, stop) => t('{0} reel {1}, weight of stop {2}', state, nth(reel), nth(stop)),
    ],
    [/^\.stopWeights\[(\d+)\]/, (reel) => t('{0} reel {1}, stop weights', state, nth(reel))],
    [/^\.cellWeights\[(\d+)\]/, (reel) => t('{0} reel {1}, cell weights', state, nth(reel))],
    [/^\.cellWeights/, () => t('{0} cell weights', state)],
    [
      /^\.cascade\.refill\.reels\[(\d+)\]\[(\d+)\]/,
      (reel, stop) => t('{0} refill reel {1}, stop {2}', state, nth(reel), nth(stop)),
    ],
    [/^\.cascade\.refill/, () => t('{0} refill', state)],
    [/^\.cascade/, () => t('{0} cascade', state)],
    [/^\.grid\.rows\[(\d+)\]/, (reel) => t('{0} reel {1}, height', state, nth(reel))],
    [/^\.triggers\[(\d+)\]/, (index) => t('{0} trigger {1}', state, nth(index))],
    [/^\.modifiers\[(\d+)\]/, (index) => t('{0} modifier {1}', state, nth(index))],
    [
      /^\.mixedPays\[(\d+)\]/,
      (index) => t('{0} mixed pay {1}', state, idOf(rules('mixedPays'), index) ?? `#${nth(index)}`),
    ],
    [/^\.symbols\.([^.]+)/, (id) => t('{0} symbol {1}', state, id)],
    [/^/, () => state],
  ];
  const [names, text] = inRules ? [ofRules, rest] : [ofDesign, path];
  const counted = (tail: string) => tail.replace(/\[(\d+)\]/g, (_, index) => ` #${nth(index)}`);
  for (const [pattern, say] of names) {
    const [found, ...parts] = pattern.exec(text) ?? [];
    if (found !== undefined) return say(...parts) + counted(text.slice(found.length).replace(/^\./, ' · '));
  }
  return counted(path);
}
