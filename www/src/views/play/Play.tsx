/** Served rounds of the design, one step at a time. */

import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Play as AnyPlay } from 'slotmath';
import { betOf } from '../../design/read';
import { language, t } from '../../i18n';
import { amount } from '../../i18n/format';
import { design } from '../../store/design';
import { isPaused, isSearching, nextBoard, playNextBoard, session } from '../../store/play';
import { Card, Stats } from '../../ui/layout';
import { Problems } from '../../ui/Problems';
import { Goals, Jumps, TeaseNote, Transport } from './Controls';
import { CoinGrid, RespinCard, RespinReadout } from './HoldAndWin';
import { hasPaidSpin, titlesOf } from './names';
import { PrizeCard, PrizeMachine, PrizeReadout } from './Prizes';
import { type Shown, Win } from './parts';
import { RoundCard } from './RoundCard';
import { SpinBoard, SpinReadout } from './Spin';
import { SpinCard } from './SpinCard';
import { useCascade } from './useCascade';
import { useReels } from './useReels';

const STEP_PAUSE_MS = 900;
/** For a board of a cascade, whose time includes its fall, and for a prize, which has to be read. */
const LONG_PAUSE_MS = 1500;

/** What stands in the machine in place of the reels, the line under it, and the card beside it. */
function partsOf({ play, ...rest }: Shown<AnyPlay>): Partial<Record<'machine' | 'readout' | 'card', JSX.Element>> {
  switch (play.type) {
    case 'SPIN':
      return { readout: <SpinReadout play={play} {...rest} />, card: <SpinCard play={play} {...rest} /> };
    case 'PRIZES':
      return {
        machine: <PrizeMachine play={play} {...rest} />,
        readout: <PrizeReadout play={play} {...rest} />,
        card: <PrizeCard play={play} {...rest} />,
      };
    case 'HOLD_AND_WIN':
      return {
        machine: <CoinGrid play={play} {...rest} />,
        readout: <RespinReadout play={play} {...rest} />,
        card: <RespinCard play={play} {...rest} />,
      };
    case 'AWARD':
      return {
        machine: <p class="machine free direct-pay">{t('The mode {0} pays this without a spin.', rest.round.mode)}</p>,
        readout: <Win play={play} {...rest} soFar={0} />,
      };
  }
}

export function Play() {
  const now = design.value;
  const { round, at, depth, tally, isAnimated, problems } = session.value;
  const play = round?.plays[at];
  const spin = play?.type === 'SPIN' ? play : undefined;
  const isFree = round !== undefined && (at > 0 || !hasPaidSpin(now, round));
  const reels = useReels(spin, isFree ? 'FREE' : 'BASE', now.symbols, isAnimated && depth === 0);
  const cascade = useCascade(spin, depth, isAnimated);
  const movesOn = !reels.isRolling && !isPaused.value && !isSearching.value && nextBoard.value !== undefined;

  useEffect(() => {
    if (!movesOn) return;
    // An effect is cleaned up a frame late, by when the user may have paused or moved on.
    const isDue = () =>
      !isPaused.peek() && session.peek().round === round && session.peek().at === at && session.peek().depth === depth;
    const isLong = play?.type === 'PRIZES' || (spin !== undefined && depth > 0);
    const timer = setTimeout(() => isDue() && playNextBoard(), isLong ? LONG_PAUSE_MS : STEP_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [play, depth, movesOn]);

  const titles = useMemo(() => (round ? titlesOf(now, round) : []), [round, language.value]);
  const parts = round && play && !reels.isRolling ? partsOf({ round, play, depth: cascade.depth }) : {};
  return (
    <div class="columns play">
      <div class="stack">
        <Card title={titles[at] ?? t('Base game')} tools={<Goals />}>
          <Problems problems={problems} />
          {parts.machine ?? <SpinBoard {...{ spin, isFree, reels, cascade }} />}
          <div class="readout" role="status">
            {isSearching.value ? <span class="note">{t('Skipping rounds…')}</span> : parts.readout}
            {!play && !isSearching.value && (
              <span class="note">{round ? t('No win') : t('Each round is played as a server would play it.')}</span>
            )}
          </div>
          <Transport />
          <Jumps />
          <TeaseNote />
        </Card>
        <Card title={t('This session')}>
          <Stats
            items={[
              [t('Rounds'), amount(tally.rounds)],
              [t('Bet'), amount(tally.cost * betOf(now))],
              [t('Won'), amount(tally.won)],
              [t('This round'), amount(round?.winAmount ?? 0)],
            ]}
          />
        </Card>
      </div>
      <div class="stack">
        <RoundCard titles={titles} />
        {parts.card}
      </div>
    </div>
  );
}
