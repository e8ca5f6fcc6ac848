import 'uplot/dist/uPlot.min.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import { NONE } from '../i18n/format';
import { theme } from '../store/theme';
import { useWidth } from './useWidth';

export interface Line {
  label: string;
  values: (number | null)[];
  /** The `lead` is what the chart is about. An `edge` bounds the widest band, and an `inner` one a band within it. */
  role: 'lead' | 'reference' | 'edge' | 'inner';
}

interface Axis {
  label: string;
  format(value: number): string;
  log?: boolean;
  range?: [number, number];
}

interface Props {
  x: Axis & { values: number[] };
  y: Axis;
  lines: Line[];
  /** Pairs of lines, the upper first, with shade between them. */
  bands?: [number, number][];
  height: number;
}

const SWATCHES = { lead: 'solid', reference: 'dashed', inner: 'dashed', edge: 'dotted' } as const;

/** A canvas needs the colour that a custom property has in the present theme. */
function colour(box: HTMLElement, name: string, alpha = 1): string {
  box.style.color = `var(--${name})`;
  const rgb = getComputedStyle(box).color;
  box.style.color = '';
  return rgb.replace(')', `, ${alpha})`);
}

function options(box: HTMLElement, { x, y, lines, bands = [], height }: Props): Plot.Options {
  const font = `11px ${getComputedStyle(box).fontFamily}`;
  const scale = ({ log, range }: Axis): Plot.Scale => ({ time: false, distr: log ? 3 : 1, range });
  const axis = ({ format, log }: Axis, size: number): Plot.Axis => ({
    font,
    size,
    stroke: colour(box, 'muted'),
    grid: { stroke: colour(box, 'line'), width: 1 },
    ticks: { show: false },
    values: (_, marks) => marks.map((mark) => (mark == null ? '' : format(mark))),
    ...(log && {
      filter: (_, marks) =>
        marks.map((m) => ((/^[125]/.test(String(m)) && marks.length < 30) || /^1/.test(String(m)) ? m : null)),
    }),
  });
  // With the pointer elsewhere, the legend gives the values where the lead line ends.
  const legend =
    ({ format }: Axis): Plot.Series.Value =>
    (plot, pointed, series, index) => {
      const lead = plot.data[1 + lines.findIndex(({ role }) => role === 'lead')] as (number | null)[];
      const value = index == null ? plot.data[series]?.[lead.findLastIndex((each) => each != null)] : pointed;
      return value == null ? NONE : format(value);
    };
  const looks = {
    lead: { stroke: colour(box, 'accent'), width: 2 },
    reference: { stroke: colour(box, 'second'), width: 1.5, dash: [6, 4] },
    inner: { stroke: colour(box, 'accent', 0.6), width: 1, dash: [6, 3] },
    edge: { stroke: colour(box, 'muted', 0.7), width: 1, dash: [2, 3] },
  };
  return {
    width: box.clientWidth,
    height,
    padding: [8, 20, 0, 0],
    legend: { markers: { dash: (_, series) => SWATCHES[lines[series - 1]?.role ?? 'lead'] } },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { x: scale(x), y: scale(y) },
    axes: [axis(x, 26), axis(y, 64)],
    series: [
      { label: x.label, value: legend(x) },
      ...lines.map(({ label, role }) => ({
        label,
        value: legend(y),
        spanGaps: true,
        // A line of one point would not be seen.
        points: {
          size: 7,
          show: (plot: Plot, series: number) =>
            (plot.data[series] as unknown[]).filter((each) => each != null).length === 1,
        },
        ...looks[role],
      })),
    ],
    bands: bands.map(([upper, lower]) => ({ series: [upper + 1, lower + 1], fill: colour(box, 'accent', 0.11) })),
  };
}

export function LineChart(props: Props) {
  const { x, y, lines, height } = props;
  const [ref, width] = useWidth();
  const plot = useRef<Plot | null>(null);
  const data: Plot.AlignedData = [x.values, ...lines.map(({ values }) => values)];
  // All that the plot must be built again for; new data alone is only drawn.
  const setup = [theme.value, width, x.label, x.range, y.range, lines.length].join();

  useLayoutEffect(() => {
    if (!ref.current || width === 0) return;
    const made = new Plot(options(ref.current, props), data, ref.current);
    plot.current = made;
    return () => made.destroy();
  }, [setup]);
  useLayoutEffect(() => plot.current?.setData(data));

  return <div ref={ref} class="chart" role="img" aria-label={y.label} style={{ minHeight: `${height + 28}px` }} />;
}
