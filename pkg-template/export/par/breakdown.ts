// Where the RTP of a game with cascades, clusters or pays anywhere comes from: by board and by symbol.
import type { StateBreakdown } from '../../generated/types.js';
import {
  type Cell,
  estimate,
  type Format,
  figure,
  isFigure,
  oneIn,
  present,
  type Sheet,
  sum,
  type Table,
} from './document.js';
import type { SetFacts } from './facts.js';

const SAMPLED = 'A figure with ± is an estimate from a sample of spins, with its standard error.';

/** `error` is that of each total, in which the rows' errors partly cancel. */
export function breakdownSheet(
  { state, sets }: { state: string; sets: SetFacts[] },
  { depths, symbols }: StateBreakdown,
  error: number | undefined,
): Sheet {
  const hasSampledLengths = depths.some((row) => row.probabilityStdError > 0);
  const hasErrors = hasSampledLengths || [...depths, ...symbols].some((row) => row.rtpStdError > 0);
  const basis = hasErrors ? SAMPLED : 'Every figure is exact.';
  // A 0 in a sample has no spread, and so would pass for exact.
  const cell = (value: number, format: Format, error: number): Cell =>
    hasSampledLengths && value === 0 ? 'none in the sample' : estimate(value, format, error);
  const total = (rows: Cell[][], column: number) => ({ ...sum(rows, column, 'percent'), error: hasErrors ? error : 0 });

  const byDepth = depths.map((row): Cell[] => {
    const chance = cell(row.probability, 'chance', row.probabilityStdError);
    return [
      ...[figure(row.depth + 1, 'whole'), figure(row.depth, 'whole')],
      ...[chance, isFigure(chance) ? oneIn(chance) : null, cell(row.rtp, 'percent', row.rtpStdError)],
    ];
  });
  const bySymbol = symbols.map((row): Cell[] => [row.id, estimate(row.rtp, 'percent', row.rtpStdError)]);
  const tables = present<Table>(
    sets.some(({ cascade }) => cascade) && {
      title: `${state} cascade lengths and RTP by board`,
      note: `The probability is that of a spin ending on this board. The RTP is what this board pays in all spins that reach it, with every multiplier and before any cap. ${basis}${hasSampledLengths ? ' Longer cascades may be possible.' : ''}`,
      header: ['Board', 'Falls before it', 'Probability', '1 in', 'RTP'],
      rows: byDepth,
      total: ['Total', null, sum(byDepth, 2, 'chance'), null, total(byDepth, 4)],
    },
    {
      title: `${state} RTP by symbol`,
      note: `Over all the boards of a spin, with every multiplier and before any cap. ${basis}`,
      header: ['Symbol', 'RTP'],
      rows: bySymbol,
      total: ['Total', total(bySymbol, 1)],
    },
  );
  return { name: `${state} breakdown`, tables };
}
