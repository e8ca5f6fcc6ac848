/** The ranges of size that head the paytable of clusters and of pays anywhere. */

import { Plus, Trash2 } from 'lucide-preact';
import type { SymbolConfig } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { rangeName, startsOf, withStartsMoved } from '../../design/sizes';
import { phrase, t } from '../../i18n';
import type { Reading } from '../../input/number';
import { readRange } from '../../input/range';
import { notify } from '../../store/notices';
import { Button } from '../../ui/Button';
import { TypedField } from '../../ui/fields';

interface Props {
  symbols: SymbolConfig[];
  starts: number[];
  /** The cells of the grid. */
  cells: number;
  /** `empty` are the starts at which no symbol has a pay. */
  onChange(symbols: SymbolConfig[], empty: number[]): void;
}

/** The starts of all ranges, once the one at `index` is as typed. Its neighbours give way. */
function readStarts(text: string, starts: number[], index: number, cells: number): Reading<number[]> {
  const reading = readRange(text);
  if (!('value' in reading) || ![reading.value.min, reading.value.max ?? 1].every(Number.isInteger))
    return { problem: phrase('Write whole sizes, such as 8, 8-9 or 12+.') };
  const { min, max } = reading.value;
  if (min < 1 || min > cells) return { problem: phrase('A size is from 1 to {0}, the cells of the grid.', cells) };
  const isLast = index === starts.length - 1;
  if (max === undefined && !isLast) return { problem: phrase('Only the last range is open. Give this one an end.') };
  const following = max === undefined || (isLast && max >= cells) ? [] : [max + 1];
  const next = starts.toSpliced(index, 2, min, ...following);
  const isInOrder = next.every((start, i) => start > (next[i - 1] ?? 0));
  return isInOrder ? { value: next } : { problem: phrase('This would cover all of another range. Remove that first.') };
}

export function SizeRanges({ symbols, starts, cells, onChange }: Props) {
  const change = (moves: [number, number | null][], all: number[]) => {
    const next = withStartsMoved(symbols, new Map(moves.filter(([from, to]) => from !== to)));
    const paid = startsOf(next);
    onChange(
      next,
      all.filter((start) => !paid.includes(start)),
    );
  };
  const move = (to: number[]) =>
    change(
      starts.map((start, i) => [start, to[i] ?? start]),
      to,
    );
  const remove = (start: number, index: number) => {
    change([[start, null]], starts.toSpliced(index, 1));
    if (startsOf(symbols).includes(start))
      notify({ title: phrase('The pays for {0} are removed. Undo brings them back.', rangeName(starts, index)) });
    keepFocus();
  };
  const added = Math.min(cells, (starts.at(-1) ?? 3) + 2);
  return (
    <fieldset class="row size-ranges" aria-label={t('Size ranges')}>
      <span class="note">{t('Size ranges')}</span>
      {starts.map((start, index) => (
        <span key={index}>
          <TypedField
            lazy
            label={t('Size range {0}', index + 1)}
            text={rangeName(starts, index)}
            read={(text) => readStarts(text, starts, index, cells)}
            write={(next) => rangeName(next, index)}
            onChange={move}
          />
          <Button
            look="icon"
            icon={Trash2}
            label={t('Remove the range {0}', rangeName(starts, index))}
            onClick={() => remove(start, index)}
          />
        </span>
      ))}
      <Button
        look="quiet"
        icon={Plus}
        label={t('Add range')}
        disabled={added <= (starts.at(-1) ?? 0)}
        onClick={() => change([], [...starts, added])}
      />
    </fieldset>
  );
}
