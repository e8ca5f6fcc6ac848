/** The boards behind an outcome, with their winning lines. */

import { useState } from 'preact/hooks';
import type { State } from 'slotmath';
import { isTableState, outcomesOf } from '../design/read';
import { preview } from '../engine/Engine';
import type { PoolOrder } from '../engine/pool-page';
import { phrase, t, verbatim } from '../i18n';
import { amount, chance, NONE, span, times } from '../i18n/format';
import { shape } from '../store/analysis';
import { design, source } from '../store/design';
import { shownState } from '../store/state';
import { useAnswer } from '../store/useAnswer';
import { Board } from '../ui/Board';
import { EventList } from '../ui/EventList';
import { Select } from '../ui/fields';
import { Card, Empty, Pager, Stats } from '../ui/layout';
import { Pending } from '../ui/Pending';
import { StateSwitch } from '../ui/StateSwitch';

const PER_PAGE = 16;

function Browser({ state, ids }: { state: State; ids: string[] }) {
  const outcomes = outcomesOf(design.value, state);
  const firstWin = outcomes.find((outcome) => outcome.multiplierRange?.min || outcome.payoutMultiplier)?.id;
  const [query, setQuery] = useState({ id: firstWin ?? '', order: 'spread' as PoolOrder, page: 0 });
  const [picked, pick] = useState(0);
  const outcomeId = ids.includes(query.id) ? query.id : (ids[0] ?? '');
  const request = { state, outcomeId, order: query.order, page: query.page, perPage: PER_PAGE };
  const answer = useAnswer(JSON.stringify(request) + shape.value, () =>
    preview.call('poolPage', source.peek(), request),
  );
  const pool = answer.value;
  const board = pool?.boards[picked] ?? pool?.boards[0];
  const tools = (
    <>
      <StateSwitch />
      <Select
        label={t('Outcome')}
        value={outcomeId}
        choices={ids.map((id) => ({ value: id, label: verbatim(id) }))}
        onChange={(id) => setQuery({ ...query, id, page: 0 })}
      />
      <Select
        label={t('Order')}
        value={query.order}
        choices={[
          { value: 'spread', label: phrase('A cross-section') },
          { value: 'high', label: phrase('Highest first') },
          { value: 'low', label: phrase('Lowest first') },
        ]}
        onChange={(order) => setQuery({ ...query, order, page: 0 })}
      />
    </>
  );
  return (
    <div class="columns wide-lead">
      <Card title={t('Pool')} tools={tools} stale={answer.stale}>
        {!pool && <Pending answer={answer} />}
        {pool?.size === 0 && <Empty text={t('No board falls in this range.')} />}
        {pool && pool.size > 0 && (
          <>
            <div class="row">
              <Stats
                items={[
                  [t('Boards'), amount(pool.size)],
                  [t('Pays'), span(pool.min ?? 0, pool.max)],
                  [t('Mean pay'), times(pool.avg)],
                  [t('Triggers'), pool.triggerShare ? chance(pool.triggerShare) : NONE],
                ]}
              />
              <div class="push row">
                <Pager page={pool.page} pages={pool.pages} onChange={(page) => setQuery({ ...query, page })} />
              </div>
            </div>
            <div class="gallery">
              {pool.boards.map((each, i) => (
                <button key={i} type="button" aria-pressed={each === board} onClick={() => pick(i)}>
                  <Board grid={each.grid} events={each.events} />
                  <span>
                    <strong>{times(each.pay, 4)}</strong> {each.triggers && <span class="tag">{t('Free games')}</span>}
                  </span>
                </button>
              ))}
            </div>
          </>
        )}
      </Card>
      {board && (
        <Card title={t('This board pays {0}', times(board.pay, 4))} stale={answer.stale}>
          <Board grid={board.grid} events={board.events} />
          {board.events && <EventList events={board.events} />}
        </Card>
      )}
    </div>
  );
}

export function Pools() {
  const state = shownState.value;
  const ids = outcomesOf(design.value, state).map(({ id }) => id);
  if (isTableState(state) && ids.length > 0) return <Browser key={state} state={state} ids={ids} />;
  return (
    <Card title={t('Pool')} tools={<StateSwitch />}>
      <Empty
        text={t('Pools belong to outcomes, and there are none here. The play view shows the boards of a reel game.')}
      />
    </Card>
  );
}
