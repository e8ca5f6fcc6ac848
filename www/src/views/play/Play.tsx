/** Served rounds of the design, one spin at a time. */

import { useEffect } from 'preact/hooks';
import type { Design, SpinPlay } from 'slotmath';
import { betOf, gridOf, linesOf, ruleOf } from '../../design/read';
import { t } from '../../i18n';
import { amount } from '../../i18n/format';
import { design } from '../../store/design';
import { isPaused, isSearching, nextBoard, playNextBoard, session } from '../../store/play';
import { Board, type Grid } from '../../ui/Board';
import { Card, Stats } from '../../ui/layout';
import { Problems } from '../../ui/Problems';
import { Goals, TeaseNote, Transport } from './Controls';
import { RoundCard } from './RoundCard';
import { SpinCard } from './SpinCard';
import { useCascade } from './useCascade';
import { stateOf, useReels } from './useReels';

const FREE_SPIN_PAUSE_MS = 900;
/** It includes the time in which wins vanish and cells fall. */
const FALL_PAUSE_MS = 1500;

function Readout({ spin, depth, bet }: { spin: SpinPlay; depth: number; bet: number }) {
  const { boards, finalMultiplier } = spin;
  const isLast = depth >= boards.length - 1;
  const running = boards[depth]?.cascadeMultiplier ?? 1;
  const soFar = Math.min(
    spin.win,
    boards.slice(0, depth + 1).reduce((sum, { win }) => sum + win, 0),
  );
  const won = spin.winAmount > 0 ? t('Win {0}', amount(spin.winAmount, 4)) : t('No win');
  const effect = { NONE: '', NEAR_MISS: t('Near miss'), TEASE: t('Tease') }[spin.effect];
  return (
    <>
      <strong>{isLast ? won : t('Win so far {0}', amount(soFar * bet, 4))}</strong>
      {boards.length > 1 && <span class="tag">{t('Board {0} of {1}', depth + 1, boards.length)}</span>}
      {boards.some(({ cascadeMultiplier }) => cascadeMultiplier !== 1) && (
        <span class="tag warning">{t('Cascade ×{0}', amount(running))}</span>
      )}
      {finalMultiplier !== 1 && (
        <span class="tag warning">{t('With ×{0} from the last board', amount(finalMultiplier))}</span>
      )}
      {spin.outcomeId && <span class="tag">{spin.outcomeId}</span>}
      {effect && <span class="tag warning">{effect}</span>}
      {spin.spinsLeft > 0 && <span class="tag ok">{t('Free spins left: {0}', spin.spinsLeft)}</span>}
    </>
  );
}

/** The symbols in turn, to stand in the machine before the first round. */
function idleGrid(now: Design): Grid {
  const { rows, cols } = gridOf(now, 'BASE');
  const heights = ruleOf(now, 'BASE', 'grid')?.rows;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      const height = Array.isArray(heights) && heights[col];
      if (typeof height === 'number' && row >= height) return null;
      return now.symbols[(row * cols + col) % now.symbols.length]?.id ?? '';
    }),
  );
}

export function Play() {
  const now = design.value;
  const { round, at, depth, tally, isAnimated, problems } = session.value;
  const spin = round?.plays[at];
  const { grid, stopped, isRolling } = useReels(spin, now.symbols, isAnimated && depth === 0);
  const { depth: shownDepth, ...motion } = useCascade(spin, depth, isAnimated);
  const movesOn = !isRolling && !isPaused.value && !isSearching.value && nextBoard.value !== undefined;

  useEffect(() => {
    if (!movesOn) return;
    // An effect is cleaned up a frame late, by when the user may have paused or moved on.
    const isDue = () =>
      !isPaused.peek() && session.peek().round === round && session.peek().at === at && session.peek().depth === depth;
    const timer = setTimeout(() => isDue() && playNextBoard(), depth > 0 ? FALL_PAUSE_MS : FREE_SPIN_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [spin, depth, movesOn]);

  const settled = isRolling ? undefined : spin;
  const board = settled?.boards[shownDepth];
  const shown = board?.grid ?? grid ?? idleGrid(now);
  const effects = settled?.effectPaylines.map((line) => linesOf(now, stateOf(settled))[line] ?? []);
  return (
    <div class="columns play">
      <div class="stack">
        <Card title={at > 0 ? t('Free spin {0}', at) : t('Base game')} tools={<Goals />}>
          <Problems problems={problems} />
          <div
            class={at > 0 ? 'machine free' : 'machine'}
            style={{ maxWidth: `${Math.min(640, (380 * (shown[0]?.length ?? 1)) / shown.length)}px` }}
          >
            <Board {...board} {...motion} grid={shown} effects={effects} rollingFrom={grid && stopped} />
          </div>
          <div class="readout" role="status">
            {isSearching.value ? (
              <span class="note">{t('Skipping rounds…')}</span>
            ) : (
              round && settled && <Readout spin={settled} depth={shownDepth} bet={round.bet} />
            )}
            {!spin && !isSearching.value && (
              <span class="note">{t('Each round is played as a server would play it.')}</span>
            )}
          </div>
          <Transport />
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
        <RoundCard />
        {round && settled && <SpinCard round={round} spin={settled} depth={shownDepth} />}
      </div>
    </div>
  );
}
