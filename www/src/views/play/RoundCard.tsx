/** The spins of the round, its token, and the way to replay another. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Round } from 'slotmath';
import { isComposing } from '../../browser/focus';
import { t } from '../../i18n';
import { amount, times } from '../../i18n/format';
import { replay, session, showSpin } from '../../store/play';
import { Button } from '../../ui/Button';
import { Card, Labelled, Pager } from '../../ui/layout';

const PER_PAGE = 100;

function SpinList({ round: { plays }, at }: { round: Round; at: number }) {
  const list = useRef<HTMLOListElement>(null);
  const page = Math.floor(at / PER_PAGE);
  // Only the list scrolls: the page must stay where the user has it.
  useLayoutEffect(() => {
    const [box, item] = [list.current, list.current?.querySelector<HTMLElement>('[aria-current]')];
    if (!box || !item) return;
    const least = item.offsetTop + item.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(item.offsetTop, Math.max(box.scrollTop, least));
  }, [plays, at]);
  return (
    <>
      <ol ref={list} class="spins" aria-label={t('Spins of this round')}>
        {plays.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map(({ winAmount }, offset) => {
          const index = page * PER_PAGE + offset;
          return (
            <li key={index}>
              <button type="button" aria-current={index === at || undefined} onClick={() => showSpin(index)}>
                <span class="note">{index > 0 ? t('Free spin {0}', index) : t('Base game')}</span>{' '}
                <strong>{amount(winAmount, 4)}</strong>
              </button>
            </li>
          );
        })}
      </ol>
      {plays.length > PER_PAGE && (
        <div class="row">
          <Pager page={page} pages={Math.ceil(plays.length / PER_PAGE)} onChange={(to) => showSpin(to * PER_PAGE)} />
        </div>
      )}
    </>
  );
}

/** Holds the round's token, until another is pasted over it. */
function Token({ ofRound }: { ofRound: string }) {
  const [typed, setTyped] = useState({ over: ofRound, text: ofRound });
  const token = typed.over === ofRound ? typed.text : ofRound;
  const label = t('Token of the round');
  return (
    <div class="row token" data-local>
      <Labelled label={label}>
        <input
          type="text"
          aria-label={label}
          placeholder={t('Paste a token to replay its round')}
          spellcheck={false}
          value={token}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped({ over: ofRound, text: currentTarget.value })}
          onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && token.trim() && replay(token)}
        />
      </Labelled>
      <Button label={t('Replay')} disabled={!token.trim()} onClick={() => replay(token)} />
    </div>
  );
}

export function RoundCard() {
  const { round, at, isReplay } = session.value;
  const notes = [
    round?.mode === 'bonus' && t('Bought for {0} the bet', times(round.cost)),
    round?.capped && t('Reached the win cap'),
    isReplay && t('Replayed, and not counted in the session'),
  ];
  return (
    <Card title={t('This round')} note={notes.filter(Boolean).join(' · ')}>
      <Token key={round?.replay} ofRound={round?.replay ?? ''} />
      {round && round.plays.length > 1 && <SpinList round={round} at={at} />}
    </Card>
  );
}
