/** What a paste would do to a table. It applies whole or not at all, and no value in it is made up. */

import { type Phrase, phrase, say } from '../i18n';
import type { DecimalMark, Reading } from '../input/number';
import { countedFromOne, decimalMark, write } from './cells';
import { type Cell, type Column, isBlank, isWritable, type Sheet } from './column';
import { HEADER_ANSWER, type Layout, layOut, namedColumns } from './layout';
import { type Line, splitLines } from './lines';
import { type Placed, place } from './placing';
import { type Answers, listed, type Question, Questions } from './questions';

export interface Pasted<Row> {
  rows: Row[];
  placed: Placed<Row>[];
  /** The keys, or else the numbers, of the rows that are gone. */
  removed: string[];
}

/** With neither a result nor a problem, a question is still open. */
export interface Plan<Row> {
  layout?: Layout<Row>;
  questions: Question[];
  problem?: Phrase;
  result?: Pasted<Row>;
}

/** A line with its cells by column. */
interface Entry<Row> extends Placed<Row> {
  cells: Map<Column<Row>, string>;
}

const inLine = (line: Line, column: Phrase, problem: Phrase): Phrase =>
  phrase('Line {0}, {1}: {2}', line.number, say(column), say(problem));

/** The first column that restates one which is not pasted itself. Any other is left out. */
const restatingOf = <Row>({ targets }: Layout<Row>): Column<Row> | undefined =>
  targets.find((column) => column?.restates && !targets.includes(column.restates.column)) ?? undefined;

/** Whether the cells for `column` change the table. */
export const isHeeded = <Row>(column: Column<Row> | null | undefined, layout: Layout<Row>): boolean =>
  column?.restates ? column === restatingOf(layout) : Boolean(column && isWritable(column));

function faultOf<Row>(layout: Layout<Row>): Phrase | undefined {
  const { lines, targets, gap } = layout;
  if (lines.length === 0) return phrase('There is nothing to paste.');
  if (!targets.some((column, i) => isHeeded(column, layout) && lines.some(({ cells }) => cells[i]))) {
    return phrase('These columns are computed or left out, so nothing can be pasted into them.');
  }
  if (gap) return phrase('Line {0} is blank. Fill it or close the gap.', gap.number);
  const twice = targets.find((column, i) => column && targets.indexOf(column) < i);
  if (twice) return phrase('Two columns are read as “{0}”. Change one, or leave it out.', say(twice.label));
  const wide = lines.find(({ cells }) => cells.some((cell, i) => cell && targets[i] === undefined));
  if (wide) return phrase('Line {0} has more cells than there are columns.', wide.number);

  const keyAt = targets.findIndex((column) => column?.isKey);
  const seen = new Map<string | undefined, Line>();
  for (const line of keyAt < 0 ? [] : lines) {
    const [key, earlier] = [line.cells[keyAt], seen.get(line.cells[keyAt])];
    if (key && earlier) return phrase('Lines {0} and {1} both have the ID “{2}”.', earlier.number, line.number, key);
    seen.set(key, line);
  }
  return undefined;
}

function entryOf<Row>(placed: Placed<Row>, layout: Layout<Row>, heeded: boolean[]): Entry<Row> {
  const cells = layout.targets.flatMap((column, i) => {
    // Under a header, a short line is one whose last cells are blank.
    const cell = placed.line.cells[i] ?? (layout.header ? '' : undefined);
    return column && heeded[i] && cell !== undefined ? [[column, cell] as const] : [];
  });
  return { ...placed, cells: new Map(cells) };
}

/** Gives new rows the user's answer for what they need and the paste lacks. Returns whether they all have it now. */
function fillNewRows<Row>(entries: Entry<Row>[], column: Column<Row>, questions: Questions): boolean {
  const gives = ([given, cell]: [Column<Row>, string]) =>
    (given.restates?.column ?? given) === column && !isBlank(cell);
  const lacking = entries.filter(({ known, cells }) => !known && ![...cells].some(gives));
  if (lacking.length === 0) return true;
  const [id, label] = [column.label.template, say(column.label)];
  const choices = column.editor?.kind === 'choice' ? column.editor.choices : undefined;
  const text = phrase(
    'The paste has no {0} for the new rows {1}. Give them:',
    label,
    listed(lacking.map((e) => e.name)),
  );
  const shared = questions.ask({ id, text, choices });
  const answers = lacking.map(({ name, cells }) => {
    const own = { id: `${id} of ${name}`, text: phrase('{0} of {1}', label, name), choices, answer: shared };
    const answer = choices && lacking.length > 1 ? questions.ask(own) : shared;
    if (answer) cells.set(column, answer);
    return answer;
  });
  return answers.every(Boolean);
}

/** Asks whether old values stay in those of the sheet's `series` that a header leaves out. Returns whether it is said. */
function settleSeries<Row>(entries: Entry<Row>[], sheet: Sheet<Row>, layout: Layout<Row>, questions: Questions) {
  const { series = [] } = sheet;
  if (!layout.header || !series.some((column) => layout.targets.includes(column))) return true;
  const holdsValues = (column: Column<Row>) => entries.some(({ known }) => known && column.value?.(known, 0) != null);
  const absent = series.filter((column) => !layout.targets.includes(column) && holdsValues(column));
  if (absent.length === 0) return true;
  const answer = questions.ask({
    id: 'series',
    text: phrase('The paste has no column for {0}. The old values there:', listed(absent.map((c) => say(c.label)))),
    choices: [
      { value: 'keep', label: phrase('Keep') },
      { value: 'remove', label: phrase('Remove') },
    ],
  });
  if (answer === 'remove') for (const { cells } of entries) for (const column of absent) cells.set(column, '');
  return Boolean(answer);
}

function faultOfEntry<Row>({ line, known, cells }: Entry<Row>, sheet: Sheet<Row>): Phrase | undefined {
  const needed = !known && sheet.columns.find((column) => column.whenMissing === 'refuse' && !cells.has(column));
  const problem = needed ? phrase('A new row needs a value for {0}.', say(needed.label)) : sheet.check?.(cells, known);
  return problem && phrase('Line {0}: {1}', line.number, say(problem));
}

/** Writes the entries into `rows`, each in the order of the table's own columns. */
function writeAll<Row>(rows: Row[], entries: Entry<Row>[], sheet: Sheet<Row>, mark?: DecimalMark): Reading<Row[]> {
  const used = namedColumns(sheet).filter((column) => entries.some(({ cells }) => cells.has(column)));
  // A key that is pasted replaces the one that `create` gives, so one new row serves for all.
  const fresh = used.some(({ isKey }) => isKey) ? sheet.create?.([]) : undefined;
  const restated = new Map<number, number>();
  for (const { line, index, known, cells } of entries) {
    let row = (known ?? fresh ?? sheet.create?.(rows)) as Row;
    for (const column of used) {
      const { editor, restates, read } = column;
      const cell = cells.get(column);
      if (cell === undefined || (!editor && isBlank(cell))) continue;
      const number = restates?.read(cell, mark);
      if (number && !('value' in number)) return { problem: inLine(line, column.label, number.problem) };
      if (number) restated.set(index, number.value);
      const written: Reading<Row> = editor
        ? write(row, editor, cell, mark)
        : (read?.(row, cell, mark) ?? { value: row });
      if (!('value' in written)) return { problem: inLine(line, column.label, written.problem) };
      row = written.value;
    }
    rows[index] = row;
  }
  const restates = used.find((column) => column.restates)?.restates;
  return restates && restated.size > 0 ? restates.set(rows, restated) : { value: rows };
}

function resultOf<Row>(sheet: Sheet<Row>, rows: Row[], placed: Placed<Row>[]): Reading<Pasted<Row>> {
  const key = sheet.columns.find(({ isKey }) => isKey);
  const namesOf = (all: readonly Row[]) => all.map((row, i) => String(key?.value?.(row, i) ?? i + 1));
  const names = namesOf(rows);
  const counts = new Map<string | undefined, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const duplicate = placed.find(({ index, known }) => {
    const isRenamed = !known || String(key?.value?.(known, index)) !== names[index];
    return isRenamed && counts.get(names[index]) !== 1;
  });
  if (duplicate && key)
    return { problem: inLine(duplicate.line, key.label, phrase('“{0}” is taken.', duplicate.name)) };
  const named = placed.map(({ line, index, known }) => ({ line, index, known, name: names[index] ?? '' }));
  return { value: { rows, placed: named, removed: namesOf(sheet.rows).filter((name) => !counts.has(name)) } };
}

function askHeader({ number, cells }: Line, questions: Questions): string | undefined {
  return questions.ask({
    id: HEADER_ANSWER,
    text: phrase('Line {0} ({1}) could be a header or values. Read it as:', number, listed(cells.filter(Boolean))),
    choices: [
      { value: 'yes', label: phrase('A header') },
      { value: 'no', label: phrase('Row values') },
    ],
  });
}

/** It is null while a question is open. */
function read<Row>(sheet: Sheet<Row>, given: Layout<Row>, at: Cell, questions: Questions): Reading<Pasted<Row>> | null {
  if (given.unclear && !askHeader(given.unclear, questions)) return null;
  const fault = faultOf(given);
  if (fault) return { problem: fault };
  const layout = sheet.lastPosition ? countedFromOne(given, sheet.lastPosition, questions) : given;
  if (!layout) return null;
  const mark = decimalMark(layout, questions);
  if (!mark || !('value' in mark)) return mark;

  const { placed, keepsOthers } = place(sheet, layout, at, questions);
  const room = sheet.create ? (sheet.maxRows ?? Infinity) : sheet.rows.length;
  if (placed.some(({ index }) => index >= room)) return { problem: phrase('This table holds at most {0} rows.', room) };
  const heeded = layout.targets.map((column) => isHeeded(column, layout));
  const entries = placed.map((each) => entryOf(each, layout, heeded));
  const problem = entries.map((entry) => faultOfEntry(entry, sheet)).find(Boolean);
  if (problem) return { problem };

  const asked = sheet.columns.filter(({ whenMissing }) => whenMissing === 'ask');
  const isSettled = settleSeries(entries, sheet, layout, questions);
  const isComplete = asked.map((column) => fillNewRows(entries, column, questions)).every(Boolean);
  if (!isSettled || !isComplete) return null;
  const rows = writeAll(keepsOthers ? [...sheet.rows] : [], entries, sheet, mark.value);
  return 'value' in rows ? resultOf(sheet, rows.value, placed) : rows;
}

export function planPaste<Row>(sheet: Sheet<Row>, text: string, at: Cell, answers: Answers = {}): Plan<Row> {
  const split = splitLines(text);
  if (!('value' in split)) return { questions: [], problem: split.problem };
  const questions = new Questions(answers);
  const layout = layOut(split.value, sheet, at, answers);
  const reading = read(sheet, layout, at, questions);
  const outcome = reading && ('value' in reading ? { result: reading.value } : { problem: reading.problem });
  return { layout, questions: questions.asked, ...outcome };
}
