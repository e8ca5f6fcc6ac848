/** Pasted cells as values. */

import { phrase, verbatim } from '../i18n';
import { spellings } from '../i18n/chinese';
import { ambiguityOf, type DecimalMark, marksOf, type Reading, readNumber } from '../input/number';
import { type Column, type Editor, isBlank, isWritable } from './column';
import { fold, type Layout } from './layout';
import type { Questions } from './questions';

export function write<Row>(row: Row, editor: Editor<Row>, text: string, mark?: DecimalMark): Reading<Row> {
  if (editor.kind === 'number') {
    const isNone = isBlank(text) || (editor.isOpenEnded && /^(∞|inf|infinity)$/i.test(text));
    const number = readNumber(isNone ? '' : text, editor.rule, mark);
    return 'value' in number ? { value: editor.set(row, number.value) } : number;
  }
  if (editor.kind === 'text') {
    const word = editor.read?.(text) ?? { value: text };
    return 'value' in word ? { value: editor.set(row, word.value) } : word;
  }
  if (isBlank(text)) return { value: row };
  const choice = editor.choices.find(({ value, label }) =>
    [value, ...spellings(label)].some((name) => fold(name) === fold(text)),
  );
  if (choice) return { value: editor.set(row, choice.value) };
  const names = editor.choices.flatMap(({ value }) => value || []).join(', ');
  return { problem: phrase('“{0}” is not one of {1}.', text, names) };
}

/** The numbers in the columns that pass `test`. A cell such as a range holds several. */
function numbersIn<Row>({ lines, targets }: Layout<Row>, test: (column: Column<Row>) => boolean): string[] {
  const holdsNumbers = targets.map(
    (column) => column && (column.numeric || column.editor?.kind === 'number') && test(column),
  );
  return lines
    .flatMap(({ cells }) => cells.filter((_, i) => holdsNumbers[i]))
    .flatMap((cell) => (marksOf(cell).length > 0 ? cell : (cell.match(/\d[\d.,]*/g) ?? [])));
}

/** The decimal mark that the numbers agree on. If none shows it and it matters, the user is asked. */
export function decimalMark<Row>(layout: Layout<Row>, questions: Questions): Reading<DecimalMark | undefined> | null {
  const numbers = numbersIn(layout, () => true);
  const only = (mark: DecimalMark) => numbers.find((text) => marksOf(text).join('') === mark);
  const [point, comma] = [only('.'), only(',')];
  if (point && comma) return { problem: phrase('“{0}” and “{1}” use different decimal marks.', point, comma) };
  if (point || comma) return { value: point ? '.' : ',' };
  const unclear = numbersIn(layout, isWritable).map(ambiguityOf).find(Boolean);
  if (!unclear) return { value: undefined };
  const choices = (['.', ','] as const).map((value) => ({ value, label: verbatim(unclear.values[value]) }));
  const answer = questions.ask({ id: 'mark', text: unclear.problem, choices });
  return answer ? { value: answer as DecimalMark } : null;
}

/** The lines with their positions, which run from 1 to `last`, counted from 1. Programs often count them from 0. */
export function countedFromOne<Row>(layout: Layout<Row>, last: number, questions: Questions): Layout<Row> | null {
  const numbers = numbersIn(layout, isWritable).map(Number);
  if (numbers.includes(last) && !numbers.includes(0)) return layout;
  const first = questions.ask({
    id: 'first',
    text: phrase('Which number is the top row in this paste?'),
    choices: ['0', '1'].map((value) => ({ value, label: verbatim(value) })),
    answer: numbers.includes(0) ? '0' : undefined,
  });
  if (first !== '0') return first ? layout : null;
  const raise = (cell: string) => (/^\d+(\.0*)?$/.test(cell) ? String(Number(cell) + 1) : cell);
  return { ...layout, lines: layout.lines.map((line) => ({ ...line, cells: line.cells.map(raise) })) };
}
