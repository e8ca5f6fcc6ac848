/** Real rounds of the design, one spin at a time. */

import { Play as PlayIcon } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Spin } from 'slotmath';
import { betOf, gridOf, hasFreeGames, linesOf, outcomesOf } from '../../design/read';
import { preview } from '../../engine/Engine';
import { type Problem, problemsOf } from '../../engine/failure';
import type { Goal, playRound } from '../../engine/play';
import { phrase, t } from '../../i18n';
import { amount } from '../../i18n/format';
import { design, source } from '../../store/design';
import { notify } from '../../store/notices';
import { Board } from '../../ui/Board';
import { Button } from '../../ui/Button';
import { EventList } from '../../ui/EventList';
import { Card, Stats } from '../../ui/layout';
import { Problems } from '../../ui/Problems';
import { useReels } from './useReels';

const FREE_SPIN_PAUSE_MS = 900;

type Played = ReturnType<typeof playRound> & { source: string; at: number };

const winOf = (spins: Spin[]) => spins.reduce((won, { winAmount }) => won + winAmount, 0);

function Readout({ spin }: { spin: Spin }) {
  const effect = { NEAR_MISS: t('Near miss'), TEASE: t('Tease') }[spin.visualAppliedType as string];
  return (
    <>
      <strong>{spin.winAmount > 0 ? t('Win {0}', amount(spin.winAmount, 4)) : t('No win')}</strong>
      {spin.outcomeId && <span class="tag">{spin.outcomeId}</span>}
      {effect && <span class="tag warning">{effect}</span>}
      {spin.stateAfter === 'FREE' && <span class="tag ok">{t('Free spins left: {0}', spin.freeRemainingAfter)}</span>}
    </>
  );
}

function Goals({ onPlay }: { onPlay(goal: Goal): void }) {
  const now = design.value;
  const hasEffects =
    now.visualConfig?.enabled !== false && outcomesOf(now, 'BASE').some(({ multiplierRange }) => !multiplierRange);
  return (
    <>
      <span class="note">{t('Skip to the next')}</span>
      <Button label={t('Win')} onClick={() => onPlay('win')} />
      {hasFreeGames(now) && <Button label={t('Feature')} onClick={() => onPlay('feature')} />}
      {hasEffects && <Button label={t('Near miss')} onClick={() => onPlay('NEAR_MISS')} />}
      {hasEffects && <Button label={t('Tease')} onClick={() => onPlay('TEASE')} />}
    </>
  );
}

export function Play() {
  const [last, setLast] = useState<Played | null>(null);
  const [problems, setProblems] = useState<Problem[]>([]);
  const now = design.value;
  const played = last?.source === source.value ? last : null;
  const spin = played?.round[played.at];
  const { grid, stopped, isRolling } = useReels(spin, now.symbols);
  const hasMore = played !== null && played.at + 1 < played.round.length;
  const advance = () => played && setLast({ ...played, at: played.at + 1 });

  useEffect(() => {
    if (isRolling || !hasMore) return;
    const timer = setTimeout(advance, FREE_SPIN_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [spin, isRolling]);

  const play = async (goal: Goal) => {
    const asked = source.value;
    try {
      const result = await preview.call('playRound', asked, goal);
      const at = result.round.findIndex(({ visualAppliedType }) => visualAppliedType === goal);
      setLast({ ...result, source: asked, at: Math.max(0, at) });
      setProblems([]);
      if (!result.isFound) notify({ title: phrase('None came up in a long run of rounds.') });
    } catch (error) {
      setProblems(problemsOf(error));
    }
  };

  const { rows, cols } = gridOf(now, 'BASE');
  const idle = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => now.symbols[(row * cols + col) % now.symbols.length]?.id ?? ''),
  );
  const shown = grid ?? idle;
  const settled = isRolling ? undefined : spin;
  const lines = linesOf(now, spin?.state ?? 'BASE');
  const effects = settled?.visualApplied
    ? String(settled.visualPaylinesChosen)
        .split(',')
        .map((line) => lines[Number(line)] ?? [])
    : [];
  const roundWin = played ? winOf(played.round.slice(0, played.at + (isRolling ? 0 : 1))) : 0;
  const rounds = played ? played.before.rounds + 1 : 0;
  return (
    <div class="columns wide-lead">
      <Card
        title={spin?.state === 'FREE' ? t('Free spin {0}', played?.at ?? 0) : t('Base game')}
        tools={<Goals onPlay={play} />}
      >
        <Problems problems={problems} />
        <div
          class={spin?.state === 'FREE' ? 'machine free' : 'machine'}
          style={{ maxWidth: `${Math.min(720, (500 * (shown[0]?.length ?? 1)) / shown.length)}px` }}
        >
          <Board grid={shown} events={settled?.winEvents} effects={effects} rollingFrom={grid && stopped} />
        </div>
        <div class="readout" role="status">
          {settled && <Readout spin={settled} />}
          {!spin && <span class="note">{t('Each spin is drawn from the design, exactly as in a simulation.')}</span>}
        </div>
        <div class="readout">
          <Button
            look="primary"
            icon={PlayIcon}
            label={hasMore ? t('Next free spin') : t('Spin')}
            onClick={() => (hasMore ? advance() : play('any'))}
          />
        </div>
      </Card>
      <div class="stack">
        <Card title={t('This session')}>
          <Stats
            items={[
              [t('Rounds'), amount(rounds)],
              [t('Bet'), amount(rounds * betOf(now))],
              [t('Won'), amount((played?.before.won ?? 0) + roundWin)],
              [t('This round'), amount(roundWin)],
            ]}
          />
        </Card>
        {settled && (
          <Card title={t('This spin')}>
            <EventList events={settled.winEvents} />
          </Card>
        )}
      </div>
    </div>
  );
}
