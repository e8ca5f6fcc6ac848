// The pictures of the printable page, as inline SVG.
import { number, percent, rounded, within } from '../../format.js';
import type { Facts, StateFacts } from './facts.js';
import type { Drawing } from './html.js';
import { paylinesTitle, statesWithPaylines } from './rules.js';
import { RTP_BANDS } from './summary.js';
import { escaped } from './text.js';
import { bandLabel, DISTRIBUTION, isKnown } from './wins.js';

const [WIDTH, LABELS, VALUES, ROW] = [700, 150, 190, 20];
const CELL = 11;

interface Bar {
  label: string;
  from: number;
  to: number;
  value: string;
}

/** Horizontal bars on one scale, and perhaps a line across them. */
function bars(caption: string, rows: Bar[], mark?: number): string {
  const low = Math.min(...rows.map(({ from }) => from));
  const range = Math.max(...rows.map(({ to }) => to)) - low || 1;
  const x = (value: number) => Math.round(LABELS + ((value - low) / range) * (WIDTH - LABELS - VALUES));
  const shapes = rows.map(({ label, from, to, value }, index) => {
    const y = index * ROW;
    return [
      `<text x="${LABELS - 8}" y="${y + 14}" text-anchor="end">${escaped(label)}</text>`,
      `<rect x="${x(from)}" y="${y + 3}" width="${Math.max(1, x(to) - x(from))}" height="${ROW - 6}"/>`,
      `<text x="${x(to) + 6}" y="${y + 14}">${escaped(value)}</text>`,
    ].join('');
  });
  const height = rows.length * ROW;
  const line = mark === undefined ? '' : `<path d="M${x(mark)} 0v${height}"/>`;
  const svg = `<svg class="bars" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${caption}">${shapes.join('')}${line}</svg>`;
  return rows.length > 0 ? `<figure><figcaption>${caption}</figcaption>${svg}</figure>` : '';
}

function winCharts(facts: Facts): string {
  const bands = facts.rounds.rtpByWin.filter((band) => band.probability > 0 && isKnown(facts, band));
  const floor = Math.min(...bands.map(({ probability }) => Math.log10(probability))) - 0.5;
  const byRtp = bands.map((band) => ({
    label: bandLabel(band),
    from: 0,
    to: band.rtp,
    value: within(band.rtpStdError).percent(band.rtp, 2),
  }));
  const byChance = bands.map((band) => {
    return {
      label: bandLabel(band),
      from: floor,
      to: Math.log10(band.probability),
      value: within(band.probabilityStdError).odds(band.probability),
    };
  });
  return bars('RTP by size of win', byRtp) + bars('Chance by size of win, on a logarithmic scale', byChance);
}

function bandChart({ rounds, rtp }: Facts): string {
  const rows = rounds.rtpBands.map(({ rounds, low, high, stdError }) => {
    const end = (rtp: number) => (stdError ? `${rounded(100 * rtp, 100 * stdError, 2).value}%` : percent(rtp, 2));
    return {
      label: `${number(rounds)} rounds`,
      from: low,
      to: high,
      value: `${end(low)} to ${end(high)}`,
    };
  });
  return bars('Where the measured RTP falls 19 times in 20. The line is the RTP of the game.', rows, rtp.total);
}

function paylineGrids({ grid, heights, paylines }: StateFacts): string {
  const [rows, cols] = grid ?? [0, 0];
  const [width, height] = [cols * CELL, rows * CELL];
  const belowReels = (heights ?? []).map(([first], col) => {
    const top = (first?.[0] ?? rows) * CELL;
    return `<rect class="absent" x="${col * CELL}" y="${top}" width="${CELL}" height="${height - top}"/>`;
  });
  const grids = (paylines ?? []).map((line, index) => {
    const cells = line.map(
      (row, col) => `<rect x="${col * CELL}" y="${row * CELL}" width="${CELL}" height="${CELL}"/>`,
    );
    const shownRows = line.map((row) => row + 1);
    const label = `Rows ${shownRows.join(', ')}`;
    return `<div><svg width="${width}" height="${height}" role="img" aria-label="${label}">${[...belowReels, ...cells].join('')}</svg>${index + 1}: ${shownRows.join(' ')}</div>`;
  });
  return `<div class="paylines">${grids.join('')}</div>`;
}

/** By the title of the table that each belongs to. */
export function drawings(facts: Facts): Map<string, Drawing> {
  const paylines = statesWithPaylines(facts).map(
    (state) => [paylinesTitle(state), { markup: paylineGrids(state), replacesTable: true }] as const,
  );
  return new Map<string, Drawing>([
    [DISTRIBUTION, { markup: winCharts(facts) }],
    [RTP_BANDS, { markup: bandChart(facts) }],
    ...paylines,
  ]);
}
