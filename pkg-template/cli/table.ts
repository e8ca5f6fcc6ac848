// Laying text out in columns, by the width that a terminal gives it.
import stringWidth from 'string-width';
import { type Lines, printable } from './terminal.js';

type Row = readonly string[];

/** `alignment` has an `l` or `r` for each column. Its last letter serves for the remaining ones. */
export function table(rows: readonly Row[], alignment: string): string[] {
  const cells = rows.map((row) => row.map(printable).map((text) => ({ text, width: stringWidth(text) })));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, { width }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width);
  }
  return cells.map((row) => {
    const padded = row.map(({ text, width }, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - width);
      return (alignment[column] ?? alignment.at(-1)) === 'r' ? padding + text : text + padding;
    });
    return `  ${padded.join('  ')}`.trimEnd();
  });
}

/** A titled table with a header row, or nothing if it has no rows. */
export function section(title: string, header: Row, rows: readonly Row[], alignment = 'lr'): Lines {
  return rows.length > 0 && [title, table([header, ...rows], alignment), ''];
}

/** A titled list of labels and their values. */
export function facts(title: string, rows: readonly (Row | false | null | undefined)[]): Lines {
  return [
    title,
    table(
      rows.filter((row) => !!row),
      'l',
    ),
    '',
  ];
}
