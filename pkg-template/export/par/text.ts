// How cells read, and how text goes safely into XML and HTML.
import { fixed, number, percent, rounded, times, within } from '../../format.js';
import { type Cell, type Figure, type Format, isFigure } from './document.js';

/** Each format as a spreadsheet's code and as text, and the size under which it would show too few digits. */
const FORMATS: Record<Format, { code: string; show(value: number): string; least: number }> = {
  whole: { code: '#,##0', show: (value) => number(value, 0), least: 0 },
  plain: { code: 'General', show: (value) => number(value, 12), least: 1e-9 },
  decimal: { code: '#,##0.0000', show: (value) => fixed(value, 4), least: 1e-4 },
  percent: { code: '0.0000%', show: percent, least: 1e-6 },
  chance: { code: '0.00000000', show: (value) => value.toFixed(8), least: 1e-6 },
  odds: { code: '#,##0.00', show: (value) => fixed(value, 2), least: 0 },
  pay: { code: 'General;General;"–"', show: (value) => (value ? number(value, 8) : '–'), least: 0 },
  times: { code: '#,##0.0###"x"', show: times, least: 1e-4 },
};

const EXPONENT = { code: '0.00E+00', show: (value: number) => value.toExponential(2) };
/** Spreadsheets disagree on an exponent in a percentage. */
const FINE_PERCENT = { code: '0.0000000000%', show: (value: number) => `${(value * 100).toFixed(10)}%` };

/** The error is part of the cell's format, so that the cell stays a number. */
function formatOfEstimate(value: number, format: Format, error: number) {
  const [factor, unit] = format === 'percent' ? [100, '%'] : [1, format === 'times' ? 'x' : ''];
  const shown = rounded(value * factor, error * factor, { odds: 2, chance: 8 }[format as string] ?? 4);
  const isRoughOdds = format === 'odds' && (error >= value / 4 || value >= 1e15);
  const text = isRoughOdds
    ? within(error / value / value)
        .odds(1 / value)
        .replace('1 in ', '')
    : `${shown.value}${unit} ± ${shown.error}${unit}`;
  const digits = `#,##0${shown.decimals > 0 ? `.${'0'.repeat(shown.decimals)}` : ''}`;
  const code = `${digits}${unit === '%' ? '%"' : `"${unit}`} ± ${shown.error}${unit}"`;
  // No format rounds to tens, so such a figure is spelt out.
  return { code: isRoughOdds || shown.decimals < 0 ? `"${text}"` : code, show: () => text };
}

function formatOf({ value, format, error }: Figure) {
  if (error && Number.isFinite(error)) return formatOfEstimate(value, format, error);
  const isExtreme = value !== 0 && (Math.abs(value) < FORMATS[format].least || Math.abs(value) >= 1e15);
  if (isExtreme) return format === 'percent' ? FINE_PERCENT : EXPONENT;
  return FORMATS[format === 'plain' && Number.isInteger(value) ? 'whole' : format];
}

export const formatCode = (cell: Figure) => formatOf(cell).code;

export const shown = (cell: Cell | undefined) =>
  isFigure(cell) ? (cell.text ?? formatOf(cell).show(cell.value)) : (cell ?? '');

/** Control characters, which XML cannot hold, become the replacement character. */
export function escaped(text: string): string {
  const storable = text.replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '\ufffd');
  return storable.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Whether a column holds numbers, and so is set to the right. */
export function isNumeric(rows: Cell[][], column: number): boolean {
  return rows.some((row) => isFigure(row[column]));
}
