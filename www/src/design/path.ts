/** Changes to JSON data that leave the original alone and share all that they do not touch. */

export type Path = readonly (string | number)[];

export function getIn(data: unknown, path: Path): unknown {
  return path.reduce((at, key) => (at as Record<string, unknown> | undefined)?.[key], data);
}

/** A copy of `data` with `value` at `path`. `undefined` removes the key; other keys keep their order. */
export function setIn<T>(data: T, path: Path, value: unknown): T {
  const [key, ...rest] = path;
  if (key === undefined) return value as T;
  const old = getIn(data, [key]);
  if (old == null && value === undefined && rest.length > 0) return data;
  const child = setIn(old, rest, value);
  if (child === old) return data;
  if (Array.isArray(data)) return data.with(Number(key), child) as T;
  const copy: Record<string, unknown> = { ...data, [key]: child };
  if (child === undefined) delete copy[key];
  return copy as T;
}

/** The path as the engine writes it in an issue: `symbols[2].payouts`. */
export const pathText = (path: Path): string =>
  path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i ? `.${key}` : key)).join('');

/** Whether the engine's path `inner` is `outer` or lies inside it. */
export const isWithin = (inner: string, outer: string): boolean =>
  inner.startsWith(outer) && /^$|^[.[]/.test(inner.slice(outer.length));

/** `stem` with the first number that makes it new. */
export function freshId(stem: string, taken: readonly { id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  let n = 1;
  while (ids.has(`${stem}${n}`)) n++;
  return `${stem}${n}`;
}

/** The index of the item of the list at `list` that `path` lies in. */
export const indexIn = (list: string, path: string): number | undefined =>
  path.startsWith(`${list}[`) ? Number.parseInt(path.slice(list.length + 1), 10) : undefined;
