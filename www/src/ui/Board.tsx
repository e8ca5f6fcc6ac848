/** Symbols and boards, drawn from the design alone: no artwork. */

import { computed } from '@preact/signals';
import { Lock } from 'lucide-preact';
import type { CSSProperties } from 'preact';
import type { CoveredCell, SymbolType, WinEvent } from 'slotmath';
import { t } from '../i18n';
import { NONE } from '../i18n/format';
import { design } from '../store/design';

type Position = readonly number[];

/** The first hue of each type, the step to the next symbol's, and the strength of the colour. */
const PALETTE: Record<SymbolType, [hue: number, step: number, chroma: number]> = {
  HIGH: [20, 32, 0.085],
  MID: [150, 42, 0.065],
  LOW: [225, 26, 0.028],
  WILD: [100, -14, 0.13],
  SCATTER: [315, 20, 0.11],
  ANY_POSITION: [190, 20, 0.1],
  BONUS: [350, 20, 0.07],
};

const symbols = computed(() => design.value.symbols);

const colours = computed(() => {
  const seen = new Map<SymbolType, number>();
  return new Map(
    symbols.value.map(({ id, type }): [string, CSSProperties] => {
      const [hue, step, chroma] = PALETTE[type] ?? PALETTE.LOW;
      const nth = seen.get(type) ?? 0;
      seen.set(type, nth + 1);
      return [id, { '--hue': hue + nth * step, '--chroma': chroma }];
    }),
  );
});

/** A symbol's id on its colour; with `blank`, the colour alone. */
export function Chip({ id, blank }: { id: string; blank?: boolean }) {
  return (
    <span class="chip" style={colours.value.get(id)}>
      {!blank && id}
    </span>
  );
}

/** The `points` of a polyline through the middles of cells, in a picture one unit to a cell. */
export const through = (cells: readonly Position[]): string =>
  cells.map(([row = 0, col = 0]) => `${col + 0.5},${row + 0.5}`).join(' ');

export const cellsOfLine = (line: readonly number[]): Position[] => line.map((row, col) => [row, col]);

/** `grid[row][col]` is null below a short reel. */
export type Grid = readonly (readonly (string | null)[])[];

interface Props {
  grid: Grid;
  multipliers?: readonly (readonly (number | null)[])[];
  /** These cells are drawn as the symbol that expands over them. */
  covered?: readonly CoveredCell[];
  events?: readonly WinEvent[];
  /** Paylines that carry a near miss or a tease. */
  effects?: readonly (readonly number[])[];
  /** The reels from this one on are still spinning. */
  rollingFrom?: number;
  /** What each position adds to the multiplier of a win on it. */
  positionValues?: readonly (readonly number[])[] | null;
  /** The cells that a cascade is taking away. */
  vanishing?: readonly Position[];
  /** By how many rows each cell is falling into its place. */
  falls?: readonly (readonly number[])[];
  /** The cells that are held from earlier spins. */
  sticky?: readonly Position[];
  /** The cells that give an award. */
  awarding?: readonly Position[];
}

export function Board({
  grid,
  multipliers,
  covered = [],
  events = [],
  effects = [],
  rollingFrom = Infinity,
  positionValues,
  vanishing = [],
  falls,
  sticky = [],
  awarding = [],
}: Props) {
  const gone = new Set(vanishing.map(String));
  const held = new Set(sticky.map(String));
  const awarded = new Set(awarding.map(String));
  const cols = grid[0]?.length ?? 1;
  const hits = new Set(events.flatMap(({ positions }) => positions.map(String)));
  const covers = new Map(covered.map((cell) => [`${cell.row},${cell.col}`, cell]));
  const cells = grid.map((ids, row) =>
    ids.map((own, col) => {
      const place = `${row},${col}`;
      const cover = covers.get(place);
      const multiplier = cover?.multiplier ?? multipliers?.[row]?.[col] ?? 1;
      const [fall, value] = [falls?.[row]?.[col] ?? 0, positionValues?.[row]?.[col] ?? 0];
      const looks = [
        hits.has(place) && 'hit',
        col >= rollingFrom && !held.has(place) && 'rolling',
        held.has(place) && 'sticky',
        awarded.has(place) && 'awarding',
        cover && 'covered',
        gone.has(place) && 'vanishing',
        fall > 0 && 'falling',
      ];
      const look = ['cell', ...looks.filter(Boolean)].join(' ');
      return { place, id: cover?.symbolId ?? own, mark: multiplier > 1 ? `×${multiplier}` : '', look, fall, value };
    }),
  );
  const rows = cells.map((row) =>
    row
      .map(
        ({ place, id, mark, value }) =>
          (id ?? NONE) + mark + (value > 0 ? `[×${value}]` : '') + (held.has(place) ? t('[sticky]') : ''),
      )
      .join(' '),
  );
  const label = t('Board: {0}', rows.join(' / '));
  return (
    <div class={hits.size ? 'board won' : 'board'} role="img" aria-label={label} style={{ '--cols': cols }}>
      {cells.flat().map(({ place, id, mark, look, fall, value }) =>
        id === null ? (
          <div key={place} class="no-cell" />
        ) : (
          <div
            key={place}
            class={look}
            style={{ ...colours.value.get(id), '--type': Math.min(0.33, 1.3 / id.length), '--fall': fall }}
          >
            <span>{id}</span>
            {held.has(place) && <Lock class="lock" aria-hidden="true" />}
            {mark && <small>{mark}</small>}
            {value > 0 && <small class="position-value">×{value}</small>}
          </div>
        ),
      )}
      <svg viewBox={`0 0 ${cols} ${grid.length}`} preserveAspectRatio="none" aria-hidden="true">
        {effects.map((line) => (
          <polyline key={String(line)} class="effect" points={through(cellsOfLine(line))} />
        ))}
        {events.map(
          ({ eventId, ruleType, positions }) =>
            ruleType === 'LINE' && <polyline key={eventId} points={through(positions)} />,
        )}
      </svg>
    </div>
  );
}
