/** Lists and maps as one line of text. */

import { phrase } from '../i18n';
import { type NumberRule, type Reading, readTyped, writeNumber } from './number';

export interface Notation<T> {
  write(value: T): string;
  read(text: string): Reading<T>;
}

export const WHOLE: NumberRule = { integer: true, min: 1 };

const itemsOf = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

function readAll<T>(items: string[], read: (item: string) => Reading<T>): Reading<T[]> {
  const values: T[] = [];
  for (const reading of items.map(read)) {
    if (!('value' in reading)) return reading;
    values.push(reading.value);
  }
  return { value: values };
}

/**
 * A comma between digits may part two numbers, or lie within one. It lies within one in a list with semicolons, and
 * before a leading zero. Otherwise it must be possible in only one way.
 */
function readNumbers(text: string, rule: NumberRule): Reading<number[]> {
  const items = itemsOf(text, /[;；，、]|,(?!\d)|(?<!\d),/);
  const read = (item: string) => readTyped(item, rule) as Reading<number>;
  const lists = readAll<number[]>(items, (item) => {
    const [whole, parts] = [read(item), item.split(',')];
    const isOne = parts.length === 1 || /[;；]/.test(text) || parts.some((part) => /^0\d/.test(part));
    if (isOne) return 'value' in whole ? { value: [whole.value] } : whole;
    const several = readAll(parts, read);
    if (!('value' in whole)) return several;
    if (!('value' in several)) return { value: [whole.value] };
    const meanings = [writeNumber(whole.value, rule), parts.join(', ')] as const;
    return { problem: phrase('“{0}” could be one number or several. Write “{1}” or “{2}”.', item, ...meanings) };
  });
  return 'value' in lists ? { value: lists.value.flat() } : lists;
}

export const WORD: Notation<string> = { write: String, read: (text) => ({ value: text.trim() }) };

export const WORDS: Notation<string[]> = {
  write: (words) => words.join(', '),
  read: (text) => ({ value: itemsOf(text, /[,;，、]/) }),
};

export const numbers = (rule: NumberRule): Notation<number[]> => ({
  write: (values) => values.map((value) => writeNumber(value, rule)).join(', '),
  read: (text) => readNumbers(text, rule),
});

/** "3: 10, 4: 15". */
export const pairs = (rule: NumberRule): Notation<Record<string, number>> => ({
  write: (map) =>
    Object.entries(map)
      .filter(([key]) => !key.startsWith('_'))
      .map(([key, value]) => `${key}: ${writeNumber(value, rule)}`)
      .join(', '),
  read(text) {
    // A comma parts two pairs only before a key, so that one within a number stays.
    const items = itemsOf(text, /[;，、]|,(?=[^,;]*[:：=]|\s|$)/);
    const entries = readAll<[string, number]>(items, (item) => {
      const [, key, number] = item.match(/^(.+?)\s*[:：=]\s*(.+)$/) ?? [];
      if (!key || !number) return { problem: phrase('Write “{0}” as a pair, such as 3: 10.', item) };
      const reading = readTyped(number, rule) as Reading<number>;
      return 'value' in reading ? { value: [key, reading.value] } : reading;
    });
    if (!('value' in entries)) return entries;
    const twice = entries.value.find(([key], i) => entries.value.findIndex(([other]) => other === key) < i);
    return twice
      ? { problem: phrase('“{0}” is given twice.', twice[0]) }
      : { value: Object.fromEntries(entries.value) };
  },
});

/** One number, or pairs. `rule` is for the number, and `inPairs` for the second of each pair. */
export const numberOrPairs = (rule: NumberRule, inPairs: NumberRule): Notation<number | Record<string, number>> => ({
  write: (value) => (typeof value === 'number' ? writeNumber(value, rule) : pairs(inPairs).write(value)),
  read: (text) => (/[:：=]/.test(text) ? pairs(inPairs).read(text) : (readTyped(text, rule) as Reading<number>)),
});

/** Free spins: one number, or a number for each count of scatters. */
export const AWARD = numberOrPairs(WHOLE, WHOLE);

/** One number, or the weight of each: "2: 60, 5: 10". */
export const numberOrOdds = (rule: NumberRule) => numberOrPairs(rule, {});

/** An empty text stands for no value. */
export const optional = <T>(notation: Notation<T>): Notation<T | undefined> => ({
  write: (value) => (value == null ? '' : notation.write(value)),
  read: (text) => (text.trim() ? notation.read(text) : { value: undefined }),
});

/** The multiplier of a spin or a symbol, if it has one. */
export const MULTIPLIER = optional(numberOrOdds(WHOLE));
