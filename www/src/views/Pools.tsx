/** The boards behind an outcome, with their winning lines. */

import { Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { State } from 'slotmath';
import { hasRoundTable, isTableState, outcomesOf } from '../design/read';
import { preview } from '../engine/Engine';
import type { PoolOrder, poolPage } from '../engine/pool-page';
import { phrase, t, verbatim } from '../i18n';
import { amount, chance, NONE, span, times } from '../i18n/format';
import { shape } from '../store/analysis';
import { design, source } from '../store/design';
import { mode } from '../store/mode';
import { replay } from '../store/play';
import { show } from '../store/route';
import { shownState } from '../store/state';
import { useAnswer } from '../store/useAnswer';
import { Board } from '../ui/Board';
import { Button } from '../ui/Button';
import { EventList } from '../ui/EventList';
import { Select } from '../ui/fields';
import { Card, Empty, Pager, Stats } from '../ui/layout';
import { Pending } from '../ui/Pending';
import { StateSwitch } from '../ui/StateSwitch';

const PER_PAGE = 16;

type PoolEntry = ReturnType<typeof poolPage>['boards'][number];

function Entry({ entry, isRound, stale }: { entry: PoolEntry; isRound: boolean; stale: boolean }) {
  const { grid, events, replay: token, share } = entry;
  const pay = times(entry.pay, 4);
  const title = isRound
    ? t('This round wins {0}', pay)
    : token
      ? t('This spin pays {0}', pay)
      : t('This board pays {0}', pay);
  const watch = token && (
    <Button
      icon={Play}
      label={t('Watch in Play')}
      disabled={stale}
      onClick={() => {
        void replay(token);
        show('play');
      }}
    />
  );
  return (
    <Card title={title} tools={watch} stale={stale}>
      {grid.length > 0 && <Board grid={grid} events={events} />}
      {events && (events.length > 0 || !token) && <EventList events={events} />}
      {token && <p class="note">{t('Its first board is shown. Its chance within the pool: {0}.', chance(share))}</p>}
    </Card>
  );
}

function Browser({ state, ids }: { state: State; ids: string[] }) {
  const outcomes = outcomesOf(design.value, state, mode.value);
  const isRound = hasRoundTable(design.value, mode.value);
  const firstWin = outcomes.find((outcome) => outcome.multiplierRange?.min || outcome.payoutMultiplier)?.id;
  const [query, setQuery] = useState({ id: firstWin ?? '', order: 'spread' as PoolOrder, page: 0 });
  const [picked, pick] = useState(0);
  const outcomeId = ids.includes(query.id) ? query.id : (ids[0] ?? '');
  const request = { state, mode: mode.value, outcomeId, order: query.order, page: query.page, perPage: PER_PAGE };
  const answer = useAnswer(JSON.stringify(request) + shape.value, () =>
    preview.call('poolPage', source.peek(), request),
  );
  const pool = answer.value;
  const board = pool?.boards[picked] ?? pool?.boards[0];
  const tools = (
    <>
      {!isRound && <StateSwitch />}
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
                  [isRound ? t('Rounds') : t('Boards'), amount(pool.size)],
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
                  {each.grid.length > 0 && <Board grid={each.grid} events={each.events} />}
                  <span>
                    <strong>{times(each.pay, 4)}</strong>{' '}
                    {each.triggers && <span class="tag">{isRound ? t('Feature') : t('Free spins')}</span>}
                  </span>
                </button>
              ))}
            </div>
          </>
        )}
      </Card>
      {board && <Entry entry={board} isRound={isRound} stale={answer.stale} />}
    </div>
  );
}

export function Pools() {
  const state = hasRoundTable(design.value, mode.value) ? 'BASE' : shownState.value;
  const ids = outcomesOf(design.value, state, mode.value).map(({ id }) => id);
  if (isTableState(state) && ids.length > 0) return <Browser key={`${state} ${mode.value}`} state={state} ids={ids} />;
  return (
    <Card title={t('Pool')} tools={<StateSwitch />}>
      <Empty
        text={t('Pools belong to outcomes, and there are none here. Play shows the boards of a game of chance.')}
      />
    </Card>
  );
}
