/** Lists and maps as one line of text. */

import { phrase } from '../i18n';
import { type NumberRule, type Reading, readTyped, writeNumber } from './number';

export interface Notation<T> {
  write(value: T): string;
  read(text: string): Reading<T>;
}

export const WHOLE: NumberRule = { integer: true, min: 1 };

const itemsOf = (text: string): string[] =>
  text
    .split(/\s*[,;，、]\s*/)
    .map((item) => item.trim())
    .filter(Boolean);

function readAll<T>(text: string, read: (item: string) => Reading<T>): Reading<T[]> {
  const values: T[] = [];
  for (const reading of itemsOf(text).map(read)) {
    if (!('value' in reading)) return reading;
    values.push(reading.value);
  }
  return { value: values };
}

export const WORD: Notation<string> = { write: String, read: (text) => ({ value: text.trim() }) };

export const WORDS: Notation<string[]> = {
  write: (words) => words.join(', '),
  read: (text) => ({ value: itemsOf(text) }),
};

export const numbers = (rule: NumberRule): Notation<number[]> => ({
  write: (values) => values.map((value) => writeNumber(value, rule)).join(', '),
  read: (text) => readAll(text, (item) => readTyped(item, rule) as Reading<number>),
});

/** "3: 10, 4: 15". */
export const pairs = (rule: NumberRule): Notation<Record<string, number>> => ({
  write: (map) =>
    Object.entries(map)
      .map(([key, value]) => `${key}: ${writeNumber(value, rule)}`)
      .join(', '),
  read(text) {
    const entries = readAll<[string, number]>(text, (item) => {
      const [, key, number] = item.match(/^(.+?)\s*[:：=]\s*(.+)$/) ?? [];
      if (!key || !number) return { problem: phrase('Write “{0}” as a pair, such as 3: 10.', item) };
      const reading = readTyped(number, rule) as Reading<number>;
      return 'value' in reading ? { value: [key, reading.value] } : reading;
    });
    return 'value' in entries ? { value: Object.fromEntries(entries.value) } : entries;
  },
});

/** Free spins: one number, or a number for each count of scatters. */
export const AWARD: Notation<number | Record<string, number>> = {
  write: (award) => (typeof award === 'number' ? String(award) : pairs(WHOLE).write(award)),
  read: (text) => (/[:：=]/.test(text) ? pairs(WHOLE).read(text) : (readTyped(text, WHOLE) as Reading<number>)),
};
