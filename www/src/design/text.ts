/** A design as JSON text. */

import type { Design } from 'slotmath';

const frozenTexts = new WeakMap<object, string>();

/** Compact text. Frozen pools run to megabytes and no edit touches them, so they are written once. */
export function designText(design: Design): string {
  const { frozenPools, ...rest } = design;
  const text = JSON.stringify(rest);
  if (!frozenPools) return text;
  const frozen = frozenTexts.get(frozenPools) ?? JSON.stringify(frozenPools);
  frozenTexts.set(frozenPools, frozen);
  return `${text.slice(0, -1)},"frozenPools":${frozen}}`;
}

/** Whether valid JSON text, or UTF-16 read as UTF-8, has comments: a slash can be nothing else outside its strings. */
export const hasComments = (text: string): boolean =>
  text
    .replaceAll('\0', '')
    .replace(/\\./g, '')
    .replace(/"[^"]*"|'[^']*'/g, '')
    .includes('/');

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isLeaf = (value: unknown): boolean => value === null || typeof value !== 'object';

/** Whether two values are the same as JSON, whatever the order of their keys. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isLeaf(a) || isLeaf(b) || a === undefined || b === undefined || Array.isArray(a) !== Array.isArray(b))
    return false;
  const [one, other] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return [...new Set([...Object.keys(one), ...Object.keys(other)])].every((key) => isSameData(one[key], other[key]));
}

/** Text for people: indented, with each payline, strip and short record on one line. */
export function prettyText(value: unknown, indent = ''): string {
  if (isLeaf(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const entries = Object.entries(value as object).filter(([, item]) => item !== undefined);
  const parts = entries.map(([key, item]) => {
    if (key === 'frozenPools' && !indent) return `"${key}": ${JSON.stringify(item)}`;
    return (isList ? '' : `${JSON.stringify(key)}: `) + prettyText(item, inner);
  });
  const [open, close] = isList ? '[]' : '{}';
  const line = isList || !parts.length ? parts.join(', ') : ` ${parts.join(', ')} `;
  const isFlatList = isList && value.every(isLeaf);
  if (isFlatList || (line.length + indent.length < 110 && !line.includes('\n'))) {
    return open + line + close;
  }
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}
