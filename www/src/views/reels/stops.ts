/** Reel strips as a table with a column per reel. */

/** The symbol of each reel at one stop; empty below the end of a shorter strip. */
export type Stop = string[];

export const stopsOf = (reels: string[][]): Stop[] =>
  Array.from({ length: Math.max(0, ...reels.map(({ length }) => length)) }, (_, stop) =>
    reels.map((strip) => strip[stop] ?? ''),
  );

/** An emptied cell closes up. */
export const reelsOf = (stops: readonly Stop[], cols: number): string[][] =>
  Array.from({ length: cols }, (_, col) => stops.flatMap((stop) => stop[col] || []));
