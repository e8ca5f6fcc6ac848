/** An issue's path as people read it: symbols and outcomes by id, and all else counted from 1. */

import { t } from '../i18n';

const idOf = (list: unknown, index: string): string | undefined => {
  const id = Array.isArray(list) ? list[Number(index)]?.id : undefined;
  return typeof id === 'string' && id !== '' ? id : undefined;
};

const nth = (index: string | undefined) => Number(index) + 1;

interface Lists {
  symbols?: unknown;
  outcomeTables?: Partial<Record<string, { outcomes?: unknown } | null>> | null;
}

/** `design` gives the ids. It may have errors, and is left out where the path is not of the design in hand. */
export function placeName(path: string, design?: unknown): string {
  const { symbols, outcomeTables }: Lists = Object(design);
  const names: [RegExp, (...parts: string[]) => string][] = [
    [/^symbols\[(\d+)\]/, (index) => t('symbol {0}', idOf(symbols, index) ?? `#${nth(index)}`)],
    [
      /^outcomeTables\.(\w+)\.outcomes\[(\d+)\]/,
      (state, index) => t('{0} outcome {1}', state, idOf(outcomeTables?.[state]?.outcomes, index) ?? `#${nth(index)}`),
    ],
    [
      /^gameRules\.(\w+)\.paylines\[(\d+)\]\[(\d+)\]/,
      (state, line, reel) => t('{0} payline {1}, reel {2}', state, nth(line), nth(reel)),
    ],
    [/^gameRules\.(\w+)\.paylines\[(\d+)\]/, (state, line) => t('{0} payline {1}', state, nth(line))],
    [
      /^gameRules\.(\w+)\.reels\[(\d+)\]\[(\d+)\]/,
      (state, reel, stop) => t('{0} reel {1}, stop {2}', state, nth(reel), nth(stop)),
    ],
    [/^gameRules\.(\w+)\.reels\[(\d+)\]/, (state, reel) => t('{0} reel {1}', state, nth(reel))],
  ];
  const counted = (rest: string) => rest.replace(/\[(\d+)\]/g, (_, index) => ` #${nth(index)}`);
  for (const [pattern, name] of names) {
    const [found, ...parts] = pattern.exec(path) ?? [];
    if (found) return name(...parts) + counted(path.slice(found.length).replace(/^\./, ' · '));
  }
  return counted(path);
}
