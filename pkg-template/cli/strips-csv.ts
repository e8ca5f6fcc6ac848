// Strips as the CSV that `slotmath strips` reads: a column per reel.

/** A spreadsheet must not take an id for a formula. */
function cell(id: string): string {
  const text = /^(\s*[-=+@]|[\t\r])/.test(id) ? `'${id}` : id;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function stripsCsv(reels: string[][]): string[] {
  const stops = Array.from({ length: Math.max(...reels.map(({ length }) => length)) }, (_, stop) =>
    reels.map((reel) => cell(reel[stop] ?? '')),
  );
  return [reels.map((_, reel) => `Reel ${reel + 1}`), ...stops].map((row) => row.join());
}
