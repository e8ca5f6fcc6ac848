/** One payline, as a picture and as cells to click. */
import type { Line } from '../../design/paylines';
import { t } from '../../i18n';
import { cellsOfLine, through } from '../../ui/Board';

export function LinePicture({ line, heights, withCells }: { line: Line; heights: number[]; withCells?: boolean }) {
  const [rows, cols] = [Math.max(...heights), heights.length];
  const gaps = (withCells ? heights : []).flatMap((height, col) =>
    Array.from({ length: height }, (_, row) => `M${col + 0.07} ${row + 0.07}h.86v.86h-.86z`),
  );
  return (
    <svg
      class="line-picture"
      viewBox={`0 0 ${cols} ${rows}`}
      preserveAspectRatio="none"
      style={{ aspectRatio: `${cols * 5} / ${rows * 4}` }}
      aria-hidden="true"
    >
      <path d={gaps.join('')} />
      <polyline points={through(cellsOfLine(line))} />
    </svg>
  );
}

export function LineEditor({ line, heights, onChange }: { line: Line; heights: number[]; onChange(line: Line): void }) {
  const [rows, cols] = [Math.max(...heights), heights.length];
  return (
    <div
      class="line-editor"
      style={{ gridTemplateColumns: `repeat(${cols}, 1fr)`, maxWidth: `${(220 * cols) / rows}px` }}
    >
      {Array.from({ length: rows * cols }, (_, i) => {
        const [row, col] = [Math.floor(i / cols), i % cols];
        const pick = () => onChange(Object.assign([...line], { [col]: row }));
        return (
          <button
            key={i}
            type="button"
            aria-label={t('Reel {0}, row {1}', col + 1, row + 1)}
            aria-pressed={line[col] === row}
            disabled={row >= (heights[col] ?? 0)}
            onClick={pick}
          />
        );
      })}
      <LinePicture line={line} heights={heights} />
    </div>
  );
}
