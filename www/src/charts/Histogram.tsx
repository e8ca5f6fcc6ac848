/** Probability by pay, both on log scales, with pays of 0 in a lane of their own. */

import type { Bin } from '../engine/bins';
import { within } from '../i18n/estimate';
import { compact, odds, span } from '../i18n/format';
import { useWidth } from './useWidth';

/** A named range of pays, shaded behind the bars. */
export interface Band {
  id: string;
  min: number;
  max?: number | null;
}

interface Props {
  label: string;
  bins: readonly Bin[];
  bands?: readonly Band[];
  height: number;
  /** Whether bins without an error of their own are estimates. */
  isEstimate?: boolean;
}

const [LEFT, TOP, BOTTOM, RIGHT, ZERO_LANE] = [52, 14, 16, 10, 30];
const MOST_BANDS = 40;
const LETTER_WIDTH = 6.6;

const roughly = (probability: number) => `≈ ${odds(1 / Number((1 / probability).toPrecision(1)))}`;

/** The whole numbers from `low` to `high`, thinned to at most about `most`. */
function steps(low: number, high: number, most: number): number[] {
  const stride = Math.max(1, Math.ceil((high - low) / most));
  return Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, i) => low + i * stride);
}

export function Histogram({ label, bins: all, bands = [], height, isEstimate }: Props) {
  const [ref, width] = useWidth();
  const bins = all.filter(({ probability }) => probability > 0);
  const pays = bins.flatMap(({ from, to }) => [from, to]).filter((pay) => pay > 0);
  const [least, most] = pays.length ? [Math.min(...pays), Math.max(...pays)] : [1, 1];
  const [low, high] = [Math.log10(least) - 0.15, Math.log10(most) + 0.15];
  const depth = Math.ceil(0.3 - Math.log10(Math.min(0.1, ...bins.map((bin) => bin.probability))));
  const [start, end, floor] = [LEFT + ZERO_LANE, width - RIGHT, height - BOTTOM];
  const x = (pay: number) => start + (end - start) * Math.max(0, Math.min(1, (Math.log10(pay) - low) / (high - low)));
  const y = (probability: number) => TOP - ((floor - TOP) * Math.log10(probability)) / depth;
  const extent = (from: number, to: number, thinnest: number) => {
    if (to === 0) return { x: LEFT + 8, width: 12 };
    const size = Math.max(thinnest, x(to) - x(from) - 1);
    return { x: (x(from) + x(to) - size) / 2, width: size };
  };
  const decades = steps(Math.ceil(low), Math.floor(high), 8).map((power) => 10 ** power);
  const marks = decades.length > 1 ? decades : [...new Set([least, most])];

  return (
    <div ref={ref} class="chart" style={{ height: `${height}px` }}>
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={label}>
          {bands.length <= MOST_BANDS &&
            bands
              .filter(({ min, max }) => max !== 0 && min <= most)
              .map(({ id, min, max }, i, shown) => {
                const overlaps = shown
                  .slice(0, i)
                  .some((band) => band.min < (max ?? Infinity) && min < (band.max ?? Infinity));
                const box = extent(min, max ?? Infinity, 2);
                const letters = overlaps ? 0 : Math.floor(box.width / LETTER_WIDTH);
                return (
                  <g key={id} class="band">
                    <title>{`${id}: ${span(min, max)}`}</title>
                    <rect {...box} y={0} height={floor} />
                    <text x={box.x + box.width / 2} y={10} text-anchor="middle">
                      {id.length <= letters ? id : letters > 2 && `${id.slice(0, letters - 1)}…`}
                    </text>
                  </g>
                );
              })}
          {steps(0, depth, (floor - TOP) / 26).map((power) => (
            <g key={power}>
              <line class="grid" x1={LEFT} x2={end} y1={y(10 ** -power)} y2={y(10 ** -power)} />
              <text x={LEFT - 6} y={y(10 ** -power) + 3.5} text-anchor="end">
                {power === 0 ? '100%' : `1/${power > 12 ? `1e${power}` : compact(10 ** power)}`}
              </text>
            </g>
          ))}
          {bins.map(({ from, to, probability, stdError }) => (
            <rect key={from} class="bar" {...extent(from, to, 2)} y={y(probability)} height={floor - y(probability)}>
              <title>{`${span(from, to)}: ${isEstimate && stdError === undefined ? roughly(probability) : within(stdError).chance(probability)}`}</title>
            </rect>
          ))}
          <line class="grid" x1={LEFT} x2={end} y1={floor} y2={floor} />
          {[0, ...marks].map((pay) => (
            <text key={pay} x={pay ? x(pay) : LEFT + 14} y={height - 3} text-anchor="middle">
              {`${compact(pay)}×`}
            </text>
          ))}
        </svg>
      )}
    </div>
  );
}
