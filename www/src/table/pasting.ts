/** A paste as the user meets it: applied and reported, refused with its cause, or asked about. */

import { phrase, say } from '../i18n';
import { type DecimalMark, readNumber } from '../input/number';
import { notify } from '../store/notices';
import type { Cell, Sheet } from './column';
import { paste } from './text';

/** `current` gives the table as it is now, since the answer to a question may come after edits. */
export function pasteInto<Row>(
  current: () => Sheet<Row>,
  text: string,
  at: Cell,
  onChange: (rows: Row[]) => void,
  mark?: DecimalMark,
): void {
  const result = paste(current(), text, at, mark);
  if ('value' in result) {
    const { rows, count, skipped, removed } = result.value;
    onChange(rows);
    const done = phrase('Rows pasted: {0}. Rows in the table: {1}.', count, rows.length);
    const title = skipped.length ? phrase('{0} Left out: {1}.', say(done), skipped.join(', ')) : done;
    notify({
      title,
      warnings: removed.length
        ? [phrase('Removed, as the paste replaces the table: {0}.', removed.slice(0, 20).join(', '))]
        : [],
    });
    return;
  }
  const { problem, ambiguous } = result;
  const answer = (choice: DecimalMark) => {
    const reading = readNumber(ambiguous ?? '', { min: -Infinity }, choice);
    return {
      label: phrase('It means {0}', 'value' in reading ? String(reading.value) : ''),
      run: () => pasteInto(current, text, at, onChange, choice),
    };
  };
  const actions = ambiguous ? [answer('.'), answer(',')] : undefined;
  notify({ title: phrase('Nothing was pasted. {0}', say(problem)), isError: true, actions });
}
