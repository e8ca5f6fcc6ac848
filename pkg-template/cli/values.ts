// The kinds of value that flags take, as people type them.
import type { ValueKind } from './command.js';

const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}((_\d{3})+|(,\d{3})+)$/;
/** A bare 96 is surely meant as 96%, but is refused rather than guessed at. */
const LARGEST_BARE_RATE = 5;

function decimal(text: string): number | undefined {
  const plain = text.trim().replace(/(?<=\d)_(?=\d)/g, '');
  return DECIMAL.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

function whole(text: string, min: number, max = Number.MAX_SAFE_INTEGER): number | undefined {
  // 1.000 is a thousand in much of the world.
  if (/\.\d{3}$/.test(text)) return undefined;
  const value = decimal(GROUPED.test(text) ? text.replaceAll(',', '') : text);
  return value !== undefined && Number.isInteger(value) && value >= min && value <= max ? value : undefined;
}

function parseRate(text: string): number | undefined {
  const oneIn = /^1\s*(?:\/|in)\s*(.+)$/i.exec(text)?.[1];
  if (oneIn) {
    const odds = whole(oneIn, 1) ?? decimal(oneIn);
    return odds ? 1 / odds : undefined;
  }
  // Moving the point is exact where dividing by 100 is not.
  if (text.endsWith('%')) return decimal(`${text.slice(0, -1).trim()}e-2`);
  const value = decimal(text);
  return value !== undefined && value <= LARGEST_BARE_RATE ? value : undefined;
}

export const path: ValueKind<string> = { name: 'FILE', expected: 'a file name', parse: (text) => text };

export const word: ValueKind<string> = { name: 'TEXT', expected: 'a value', parse: (text) => text };

export const count: ValueKind<number> = {
  name: 'N',
  expected: 'a whole number from 1, such as 5000, 1e6 or 1_000_000',
  parse: (text) => whole(text, 1),
};

export const place: ValueKind<number> = {
  name: 'N',
  expected: 'a whole number from 0',
  parse: (text) => whole(text, 0),
};

export const port: ValueKind<number> = {
  name: 'N',
  expected: 'a port from 0 to 65535',
  parse: (text) => whole(text, 0, 65535),
};

export const multiple: ValueKind<number> = {
  name: 'X',
  expected: 'a multiple of the bet, such as 7.5 or 60x',
  parse: (text) => decimal(text.replace(/[x×]$/i, '')),
};

export const rate: ValueKind<number> = {
  name: 'RATE',
  expected: 'a rate, such as 96%, 0.96 or 1/150',
  parse: parseRate,
};

export const state: ValueKind<string> = { ...word, name: 'STATE', expected: 'the name of a state' };

export const feature: ValueKind<string> = { ...word, name: 'NAME', expected: 'the name of a feature' };

export function listOf<Value>(kind: ValueKind<Value>): ValueKind<Value[]> {
  return {
    name: `${kind.name},…`,
    expected: `a list with commas, each item ${kind.expected}`,
    parse(text) {
      const items = text.split(',').map((item) => (item.trim() ? kind.parse(item.trim()) : undefined));
      return items.every((item) => item !== undefined) ? items : undefined;
    },
  };
}

/** One of some words, in any letter case. */
export function oneOf<const Word extends string>(...words: Word[]): ValueKind<Word> {
  const typed = words.map((word) => word.toLowerCase());
  return {
    name: typed.join('|'),
    expected: typed.join(' or '),
    parse: (text) => words[typed.indexOf(text.toLowerCase())],
  };
}

/** A list such as `A=2,B=3`, in which no id comes twice. */
export function byId<Value>(kind: ValueKind<Value>): ValueKind<[id: string, value: Value][]> {
  const list = listOf<[string, Value]>({
    name: `ID=${kind.name}`,
    expected: `another id, "=" and ${kind.expected}`,
    parse(text) {
      const [, id, typed = ''] = /^(.+?)\s*=\s*([^=]+)$/.exec(text) ?? [];
      const value = kind.parse(typed);
      return id === undefined || value === undefined ? undefined : [id, value];
    },
  });
  return {
    ...list,
    parse(text) {
      const pairs = list.parse(text);
      return pairs && new Map(pairs).size === pairs.length ? pairs : undefined;
    },
  };
}
