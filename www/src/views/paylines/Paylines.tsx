/** The paylines, under the grid that they lie on. */

import { Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { keepFocus } from '../../browser/focus';
import { withRules } from '../../design/edits';
import { withEligibleLinesKept } from '../../design/eligible-lines';
import { type Line, USUAL_COUNTS, usualLines } from '../../design/paylines';
import { heightsOf, linesOf, ownRules, paysBySize, ruleOf, sizeOf } from '../../design/read';
import { resolved } from '../../design/resolve';
import { phrase, t } from '../../i18n';
import { amount } from '../../i18n/format';
import { design, edit, setRules } from '../../store/design';
import { show } from '../../store/route';
import { shownState } from '../../store/state';
import type { Sheet } from '../../table/column';
import { Table } from '../../table/Table';
import { TableTools } from '../../table/TableTools';
import { Button } from '../../ui/Button';
import { Card, Empty, Pager } from '../../ui/layout';
import { GridCard, Inherited } from './GridCard';
import { LineEditor, LinePicture } from './LineEditor';

const PER_PAGE = 50;
const lineSheet = (lines: Line[], heights: number[]): Sheet<Line> => ({
  rows: lines,
  maxRows: 1000,
  lastPosition: Math.max(...heights),
  create: (all) => usualLines(heights, all.length + 1, [...all])[all.length] ?? heights.map(() => 0),
  columns: heights.map((rows, col) => ({
    label: phrase('Reel {0}', col + 1),
    aliases: [`R${col + 1}`],
    width: 'minmax(56px, 1fr)',
    numeric: true,
    inputs: () => [rows],
    whenMissing: 'refuse',
    value: (line) => (line[col] === undefined ? undefined : line[col] + 1),
    editor: {
      kind: 'number',
      rule: { integer: true, min: 1, max: rows },
      set: (line, row = 1) => Object.assign([...line], { [col]: row - 1 }),
    },
  })),
});

function Lines({ state }: { state: string }) {
  const [heights, lines] = [heightsOf(sizeOf(design.value, state)), linesOf(design.value, state)];
  const [picked, pick] = useState(0);
  const index = Math.max(0, Math.min(picked, lines.length - 1));
  const page = Math.floor(index / PER_PAGE);
  const line = lines[index];
  const sheet = lineSheet(lines, heights);
  const setLines = (paylines: Line[]) => {
    if (paylines.length === lines.length + 1) pick(lines.length);
    edit((now) => withEligibleLinesKept(now, withRules(now, state, { paylines })));
  };
  const sets = (
    <>
      <span class="note">{t('Usual sets')}</span>
      {USUAL_COUNTS.map((count) => (
        <Button
          key={count}
          label={String(count)}
          hint={t('Replace the lines with the usual {0}', count)}
          disabled={usualLines(heights, count).length < count}
          onClick={() => setLines(usualLines(heights, count))}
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
                <LinePicture line={each} heights={heights} withCells />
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
                onClick={() => {
                  setLines(lines.toSpliced(index, 1));
                  keepFocus();
                }}
              />
            }
          >
            <LineEditor line={line} heights={heights} onChange={(next) => setLines(lines.with(index, next))} />
          </Card>
        )}
        <Card
          title={t('Rows')}
          note={t('1 is the top')}
          tools={<TableTools sheet={sheet} addLabel={t('Add line')} onChange={setLines} />}
          flush
        >
          <Table
            label={t('Paylines')}
            sheet={sheet}
            shown={6}
            path={`gameRules.${state}.paylines`}
            onChange={setLines}
            onFocusRow={pick}
          />
        </Card>
      </div>
    </div>
  );
}

/** Stands in for the lines where wins pay by their number of cells. */
function BySize({ state }: { state: string }) {
  const now = design.value;
  const isCluster = ruleOf(now, state, 'winCondition') === 'cluster';
  const kept = ownRules(now, state)?.paylines?.length ?? 0;
  const rule = isCluster
    ? t('A group of one symbol and wilds, joined up, down, left and right, pays by its size.')
    : t('A symbol pays by the number of its cells and of wilds, wherever they are.');
  const drop = () => {
    setRules(state, { paylines: undefined });
    keepFocus();
  };
  return (
    <Card
      title={isCluster ? t('Clusters') : t('Anywhere')}
      note={kept > 0 && t('Paylines kept for a switch back: {0}', kept)}
      tools={kept > 0 && <Button look="quiet" icon={Trash2} label={t('Remove the paylines')} onClick={drop} />}
    >
      <Empty
        text={`${rule} ${t('The counts of the paytable are read as sizes, and the largest holds for all above it.')}`}
      >
        <Button label={t('Set the pays by size')} onClick={() => show('symbols')} />
      </Empty>
    </Card>
  );
}

export function Paylines() {
  const state = shownState.value;
  const [fewest, most] = resolved(design.value, state)?.ways ?? [];
  return (
    <>
      <GridCard state={state} />
      {state !== 'BASE' && <Inherited state={state} />}
      {ruleOf(design.value, state, 'winCondition') === 'ways' ? (
        <Card title={t('Ways')}>
          <Empty
            text={t(
              '{0} ways: a symbol pays on any row of adjacent reels, so there are no lines to draw.',
              fewest === most ? amount(most) : `${amount(fewest)}–${amount(most)}`,
            )}
          />
        </Card>
      ) : paysBySize(design.value, state) ? (
        <BySize state={state} />
      ) : (
        <Lines state={state} />
      )}
    </>
  );
}
