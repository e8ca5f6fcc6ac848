/** The grid, how it pays, and its paylines. */

import { Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { GridSize, State, StateRules } from 'slotmath';
import { viewOf } from '../app/places';
import { withGrid, withRules } from '../design/edits';
import { type Line, USUAL_COUNTS, usualLines } from '../design/paylines';
import { gridOf, linesOf, ruleOf } from '../design/read';
import { phrase, say, t, verbatim } from '../i18n';
import { amount } from '../i18n/format';
import { findings } from '../store/analysis';
import { design, edit, set } from '../store/design';
import { notify } from '../store/notices';
import type { Choice, Sheet } from '../table/column';
import { Table } from '../table/Table';
import { TableTools } from '../table/TableTools';
import { cellsOfLine, through } from '../ui/Board';
import { Button } from '../ui/Button';
import { Findings, rowNotes } from '../ui/Findings';
import { Check, Segmented, Select } from '../ui/fields';
import { Card, Empty, Labelled, Pager } from '../ui/layout';
import { StateSwitch, shownState } from '../ui/StateSwitch';
import { SYMBOL_TYPES } from './Symbols';

const PER_PAGE = 50;
const SIZES = Array.from({ length: 10 }, (_, i) => ({ value: String(i + 1), label: verbatim(i + 1) }));
const REGULAR = SYMBOL_TYPES.slice(0, 3);

export const DIRECTIONS: Choice<'LTR' | 'RTL' | 'BOTH'>[] = [
  { value: 'LTR', label: phrase('Left to right') },
  { value: 'RTL', label: phrase('Right to left') },
  { value: 'BOTH', label: phrase('Both ways') },
];

const setRules = (state: State, rules: StateRules) => edit((now) => withRules(now, state, rules));

function resize(state: State, grid: GridSize): void {
  const before = linesOf(design.peek(), state).length;
  edit((now) => withGrid(now, state, grid));
  const after = linesOf(design.peek(), state).length;
  if (before > 0)
    notify({
      title: phrase(
        'The lines were fitted to the new grid: {0} of {1} remain. Undo brings back the old ones.',
        after,
        before,
      ),
    });
}

function GridCard({ state }: { state: State }) {
  const now = design.value;
  const grid = gridOf(now, state);
  const wilds = ruleOf(now, state, 'wildConfig');
  const standsFor = wilds?.substitutableTypes ?? REGULAR.map(({ value }) => value);
  const size = (key: keyof GridSize, label: string) => (
    <Labelled label={label}>
      <Select
        label={label}
        value={String(grid[key])}
        choices={SIZES}
        onChange={(n) => resize(state, { ...grid, [key]: Number(n) })}
      />
    </Labelled>
  );
  const payBy = (winCondition: 'payline' | 'ways') => {
    const needsLines = winCondition === 'payline' && linesOf(now, state).length === 0;
    setRules(state, { winCondition, ...(needsLines && { paylines: usualLines(grid.rows, grid.cols, 10) }) });
  };
  const tools = (
    <>
      {state === 'FREE' && now.gameRules?.FREE && (
        <Button label={t('Use the base rules')} onClick={() => set(['gameRules', 'FREE'], undefined)} />
      )}
      <StateSwitch />
    </>
  );
  return (
    <Card
      title={t('Grid')}
      note={state === 'FREE' && t('Free games follow the base game except for what you change here.')}
      tools={tools}
    >
      <div class="row">
        {size('cols', t('Reels'))}
        {size('rows', t('Rows'))}
        <Labelled label={t('Pays by')}>
          <Segmented
            label={t('Pays by')}
            value={ruleOf(now, state, 'winCondition') ?? 'payline'}
            choices={[
              { value: 'payline', label: phrase('Paylines') },
              { value: 'ways', label: phrase('Ways') },
            ]}
            onChange={payBy}
          />
        </Labelled>
        <Labelled label={t('Direction')}>
          <Select
            label={t('Direction')}
            value={ruleOf(now, state, 'payDirection') ?? 'LTR'}
            choices={DIRECTIONS}
            onChange={(payDirection) => setRules(state, { payDirection })}
          />
        </Labelled>
        <Labelled label={t('Wilds stand for')}>
          <div class="row tight">
            {REGULAR.map(({ value, label }) => (
              <Check
                key={value}
                label={say(label)}
                checked={standsFor.includes(value)}
                onChange={(isOn) => {
                  const substitutableTypes = isOn ? [...standsFor, value] : standsFor.filter((type) => type !== value);
                  setRules(state, { wildConfig: { ...wilds, substitutableTypes } });
                }}
              />
            ))}
          </div>
        </Labelled>
      </div>
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'paylines')} />
    </Card>
  );
}

function LinePicture({ line, grid: { rows, cols }, withCells }: { line: Line; grid: GridSize; withCells?: boolean }) {
  const gaps = Array.from(
    { length: withCells ? rows * cols : 0 },
    (_, i) => `M${(i % cols) + 0.07} ${Math.floor(i / cols) + 0.07}h.86v.86h-.86z`,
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

function LineEditor({ line, grid, onChange }: { line: Line; grid: GridSize; onChange(line: Line): void }) {
  const { rows, cols } = grid;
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
            aria-label={t('Reel {0}, row {1}', col + 1, row)}
            aria-pressed={line[col] === row}
            onClick={pick}
          />
        );
      })}
      <LinePicture line={line} grid={grid} />
    </div>
  );
}

const lineSheet = (lines: Line[], { rows, cols }: GridSize): Sheet<Line> => ({
  rows: lines,
  maxRows: 1000,
  create: (all) => usualLines(rows, cols, all.length + 1, [...all])[all.length] ?? Array(cols).fill(0),
  columns: Array.from({ length: cols }, (_, col) => ({
    label: phrase('Reel {0}', col + 1),
    aliases: [`R${col + 1}`],
    width: 'minmax(56px, 1fr)',
    numeric: true,
    inputs: [rows],
    value: (line) => line[col],
    editor: {
      kind: 'number',
      rule: { integer: true, max: rows - 1 },
      set: (line, row) => Object.assign([...line], { [col]: row }),
    },
  })),
});

function Lines({ state }: { state: State }) {
  const [grid, lines] = [gridOf(design.value, state), linesOf(design.value, state)];
  const [picked, pick] = useState(0);
  const index = Math.max(0, Math.min(picked, lines.length - 1));
  const page = Math.floor(index / PER_PAGE);
  const line = lines[index];
  const sheet = lineSheet(lines, grid);
  const setLines = (paylines: Line[]) => {
    if (paylines.length === lines.length + 1) pick(lines.length);
    setRules(state, { paylines });
  };
  const sets = (
    <>
      <span class="note">{t('Usual sets')}</span>
      {USUAL_COUNTS.map((count) => (
        <Button
          key={count}
          label={String(count)}
          hint={t('Replace the lines with the usual {0}', count)}
          disabled={count > grid.rows ** grid.cols}
          onClick={() => setLines(usualLines(grid.rows, grid.cols, count))}
        />
      ))}
    </>
  );
  return (
    <div class="columns lead">
      <Card
        title={t('Paylines')}
        note={t('Lines: {0}. Coins in a bet: {1}.', lines.length, design.value.betConfig?.coins ?? 1)}
        tools={sets}
      >
        <div class="gallery small">
          {lines.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map((each, i) => {
            const n = page * PER_PAGE + i;
            return (
              <button
                key={n}
                type="button"
                aria-label={t('Line {0}', n + 1)}
                aria-pressed={n === index}
                onClick={() => pick(n)}
              >
                <LinePicture line={each} grid={grid} withCells />
                <span class="note">{n + 1}</span>
              </button>
            );
          })}
        </div>
        <div class="row end">
          <Pager page={page} pages={Math.ceil(lines.length / PER_PAGE)} onChange={(next) => pick(next * PER_PAGE)} />
        </div>
      </Card>
      <div class="stack">
        {line && (
          <Card
            title={t('Line {0}', index + 1)}
            note={t('Click a cell on each reel.')}
            tools={
              <Button
                look="quiet"
                icon={Trash2}
                label={t('Remove')}
                onClick={() => setLines(lines.toSpliced(index, 1))}
              />
            }
          >
            <LineEditor line={line} grid={grid} onChange={(next) => setLines(lines.with(index, next))} />
          </Card>
        )}
        <Card
          title={t('Rows')}
          note={t('0 is the top')}
          tools={<TableTools sheet={sheet} addLabel={t('Add line')} onChange={setLines} />}
          flush
        >
          <Table
            label={t('Paylines')}
            sheet={sheet}
            shown={6}
            notes={rowNotes(`gameRules.${state}.paylines`)}
            onChange={setLines}
            onFocusRow={pick}
          />
        </Card>
      </div>
    </div>
  );
}

export function Paylines() {
  const state = shownState.value;
  const { rows, cols } = gridOf(design.value, state);
  return (
    <>
      <GridCard state={state} />
      {ruleOf(design.value, state, 'winCondition') === 'ways' ? (
        <Card title={t('Ways')}>
          <Empty
            text={t(
              '{0} ways: a symbol pays on any row of adjacent reels, so there are no lines to draw.',
              amount(rows ** cols),
            )}
          />
        </Card>
      ) : (
        <Lines state={state} />
      )}
    </>
  );
}
