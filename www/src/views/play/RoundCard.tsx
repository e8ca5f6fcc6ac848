/** The plays of the round, its token, and the way to replay another. */

import { useState } from 'preact/hooks';
import type { Round } from 'slotmath';
import { isComposing } from '../../browser/focus';
import { BASE_MODE, BONUS_MODE } from '../../design/modes';
import { t } from '../../i18n';
import { amount, times } from '../../i18n/format';
import { replay, session, showSpin } from '../../store/play';
import { Button } from '../../ui/Button';
import { Card, Labelled, Pager } from '../../ui/layout';
import { useCurrentInView } from './parts';

const PER_PAGE = 100;

function PlayList({ round: { plays }, titles, at }: { round: Round; titles: string[]; at: number }) {
  const list = useCurrentInView(plays, at);
  const page = Math.floor(at / PER_PAGE);
  return (
    <>
      <ol ref={list} class="spins" aria-label={t('Spins of this round')}>
        {plays.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map(({ winAmount }, offset) => {
          const index = page * PER_PAGE + offset;
          return (
            <li key={index}>
              <button type="button" aria-current={index === at || undefined} onClick={() => showSpin(index)}>
                <span class="note">{titles[index]}</span> <strong>{amount(winAmount, 4)}</strong>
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

function startOf({ mode, cost, forcedFeature }: Round): string {
  if (forcedFeature != null) return t('Jumped to {0}, and not counted in the session', forcedFeature);
  if (mode === BONUS_MODE) return t('Bought for {0} the bet', times(cost));
  return mode === BASE_MODE ? '' : t('Mode {0}, for {1} the bet', mode, times(cost));
}

export function RoundCard({ titles }: { titles: string[] }) {
  const { round, at, isReplay } = session.value;
  const notes = [
    round && startOf(round),
    round?.capped && t('Reached the cap'),
    isReplay && round?.forcedFeature == null && t('Replayed, and not counted in the session'),
  ];
  return (
    <Card title={t('This round')} note={notes.filter(Boolean).join(' · ')}>
      <Token key={round?.replay} ofRound={round?.replay ?? ''} />
      {round && round.plays.length > 1 && <PlayList round={round} titles={titles} at={at} />}
    </Card>
  );
}
