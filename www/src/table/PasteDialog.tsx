/** Shows how a paste is read and what it will replace, and asks what it leaves open. */

import { useState } from 'preact/hooks';
import { phrase, say, t } from '../i18n';
import type { Choice } from '../input/choices';
import { Button } from '../ui/Button';
import { Check, PastedText, Select } from '../ui/fields';
import { Dialog } from '../ui/layout';
import { Callout } from '../ui/Problems';
import { type Cell, isWritable, type Sheet } from './column';
import { columnAnswer, HEADER_ANSWER, type Layout, namedColumns } from './layout';
import { applyPaste, changesOf, isReady, omissionsOf } from './pasting';
import { type Pasted, planPaste } from './plan';
import type { Answers, Question } from './questions';

const SHOWN_LINES = 5;
const SHOWN_COLUMNS = 64;
const UNANSWERED: Choice = { value: '', label: phrase('Choose…') };
const LEFT_OUT: Choice = { value: 'none', label: phrase('Leave out') };

type OnAnswer = (id: string, answer: string) => void;

/** The first lines, as they were read, under the column that each of their cells goes to. */
function Columns<Row>(props: { sheet: Sheet<Row>; layout: Layout<Row>; result?: Pasted<Row>; onAnswer: OnAnswer }) {
  const { sheet, layout, result, onAnswer } = props;
  const columns = namedColumns(sheet);
  const choices = columns.flatMap((column, i) => (isWritable(column) ? { value: String(i), label: column.label } : []));
  const targets = layout.targets.slice(0, SHOWN_COLUMNS);
  const cell = (n: number, i: number) => {
    const [column, row] = [targets[i], result?.rows[result.placed[n]?.index ?? -1]];
    return row && column?.editor ? (column.value?.(row, n) ?? column.placeholder?.(row)) : layout.lines[n]?.cells[i];
  };
  const isRead = targets.map((column) => column && isWritable(column));
  return (
    <div class="preview">
      <table aria-label={t('How the columns are read')}>
        <thead>
          <tr>
            {targets.map((column, i) => (
              <th key={i} scope="col">
                <span>{layout.header?.cells[i] || t('Column {0}', i + 1)}</span>
                <Select
                  label={t('Read column {0} as', i + 1)}
                  value={column === undefined ? '' : column && isRead[i] ? String(columns.indexOf(column)) : 'none'}
                  choices={[...(column === undefined ? [UNANSWERED] : []), LEFT_OUT, ...choices]}
                  onChange={(answer) => onAnswer(columnAnswer(i), answer)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {layout.lines.slice(0, SHOWN_LINES).map(({ number }, n) => (
            <tr key={number}>
              {targets.map((_, i) => (
                <td key={i} class={isRead[i] ? undefined : 'outdated'}>
                  {cell(n, i)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Asking({
  question: { id, text, choices, answer = '' },
  onAnswer,
}: {
  question: Question;
  onAnswer: OnAnswer;
}) {
  const label = say(text);
  return (
    <div class="question">
      <span aria-hidden="true">{label}</span>
      {choices ? (
        <Select
          label={label}
          value={answer}
          choices={answer ? choices : [UNANSWERED, ...choices]}
          onChange={(next) => onAnswer(id, next)}
        />
      ) : (
        <input
          type="text"
          aria-label={label}
          value={answer}
          onInput={({ currentTarget }) => onAnswer(id, currentTarget.value)}
        />
      )}
    </div>
  );
}

export interface Paste {
  text: string;
  at: Cell;
}

interface Props<Row> {
  sheet: Sheet<Row>;
  paste: Paste;
  onChange(rows: Row[]): void;
  onClose(): void;
}

const firstLine = (text: string) => text.split('\n', 1)[0];

export function PasteDialog<Row>({ sheet, paste, onChange, onClose }: Props<Row>) {
  const [text, setText] = useState(paste.text);
  const [answers, setAnswers] = useState<Answers>({});
  const plan = planPaste(sheet, text, paste.at, answers);
  const { layout, questions, problem, result } = plan;
  // The other answers depend on whether there is a header.
  const onAnswer: OnAnswer = (id, answer) => setAnswers({ ...(id === HEADER_ANSWER ? {} : answers), [id]: answer });
  const onText = (next: string) => {
    // The answers outlast a corrected cell, but not another table.
    if (firstLine(next) !== firstLine(text)) setAnswers({});
    setText(next);
  };
  const apply = () => {
    onClose();
    if (isReady(plan)) applyPaste(plan, onChange);
  };
  return (
    <Dialog title={t('Paste from a spreadsheet')} isWide onClose={onClose}>
      <PastedText text={text} onChange={onText} />
      {layout ? (
        <>
          {!layout.unclear && (
            <Check
              label={t('It has a header')}
              checked={Boolean(layout.header)}
              onChange={(isOn) => onAnswer(HEADER_ANSWER, isOn ? 'yes' : 'no')}
            />
          )}
          <Columns {...{ sheet, layout, result, onAnswer }} />
        </>
      ) : (
        <p class="note">{t('With a header, columns are matched by name. You see what will change before it does.')}</p>
      )}
      {questions.length > 0 && (
        <div class="questions">
          {questions.map((question) => (
            <Asking key={question.id} {...{ question, onAnswer }} />
          ))}
        </div>
      )}
      {layout &&
        omissionsOf(layout).map((omission) => (
          <Callout key="omission" tone="warning">
            {say(omission)}
          </Callout>
        ))}
      {problem && text.trim() && <Callout tone="error">{say(problem)}</Callout>}
      <div role="status">
        {isReady(plan) && (
          <Callout tone={plan.result.removed.length > 0 ? 'warning' : 'info'}>
            {changesOf(plan).map((change) => (
              <p key={change.template}>{say(change)}</p>
            ))}
          </Callout>
        )}
      </div>
      <div class="row end">
        {layout && !problem && !result && <span class="note">{t('Answer the questions above first.')}</span>}
        <Button label={t('Cancel')} onClick={onClose} />
        <Button look="primary" label={t('Apply')} disabled={!result} isDefault={Boolean(paste.text)} onClick={apply} />
      </div>
    </Dialog>
  );
}
