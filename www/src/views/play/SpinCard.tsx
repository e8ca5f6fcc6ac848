/** What one spin drew, and how its win comes about. */

import type { PlayedBoard, Round, SpinPlay } from 'slotmath';
import { t } from '../../i18n';
import { amount, times } from '../../i18n/format';
import { session, showBoard } from '../../store/play';
import { Board } from '../../ui/Board';
import { EventList } from '../../ui/EventList';
import { Card, Stats } from '../../ui/layout';
import { Callout } from '../../ui/Problems';

function drawsOf({ reelSetId, stops, multiplier, finalMultiplier, awards }: SpinPlay): [string, string][] {
  const spins = awards.reduce((sum, award) => sum + award.spins, 0);
  const all: [string, string | null | undefined][] = [
    [t('Reel set'), reelSetId],
    [t('Stops, from 1'), stops?.map((stop) => stop + 1).join(', ')],
    [t('Spin multiplier'), multiplier === 1 ? null : times(multiplier)],
    [t('Multiplier of the last board'), finalMultiplier === 1 ? null : times(finalMultiplier)],
    [t('Free spins won'), spins > 0 ? amount(spins) : null],
  ];
  return all.filter((item): item is [string, string] => item[1] != null);
}

/** The board before and after each modifier that changed it. */
function Stages({ board: { dealt, grid, multipliers, covered } }: { board: PlayedBoard }) {
  if (!dealt && covered.length === 0) return null;
  const stages = [
    dealt && { caption: t('As dealt'), board: { grid: dealt } },
    { caption: dealt ? t('With symbols changed') : t('As dealt'), board: { grid, multipliers } },
    covered.length > 0 && { caption: t('Expanded'), board: { grid, multipliers, covered } },
  ];
  return (
    <div class="stages">
      {stages.map(
        (stage) =>
          stage && (
            <figure key={stage.caption}>
              <figcaption class="note">{stage.caption}</figcaption>
              <Board {...stage.board} />
            </figure>
          ),
      )}
    </div>
  );
}

function CapNote({ spin: { boards, win } }: { spin: SpinPlay }) {
  const worth = boards.reduce((sum, board) => sum + board.win, 0);
  return (
    <Callout tone="info">
      {worth > win
        ? t('The win cap cuts this spin from {0} to {1} the bet, and ends the round.', times(worth, 4), times(win, 4))
        : t('This spin reaches the win cap, which ends the round.')}
    </Callout>
  );
}

function BoardList({ boards, depth, bet }: { boards: PlayedBoard[]; depth: number; bet: number }) {
  const show = (index: number) => showBoard({ at: session.peek().at, depth: index });
  return (
    <ol class="spins" aria-label={t('Boards of this spin')}>
      {boards.map(({ win }, index) => (
        <li key={index}>
          <button type="button" aria-current={index === depth || undefined} onClick={() => show(index)}>
            <span class="note">{t('Board {0}', index + 1)}</span> <strong>{amount(win * bet, 4)}</strong>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function SpinCard({ round, spin, depth }: { round: Round; spin: SpinPlay; depth: number }) {
  const [{ bet }, { boards }] = [round, spin];
  const board = boards[depth];
  const draws = drawsOf(spin);
  const isPaidByOutcome = spin.win > 0 && boards.every(({ events }) => events.length === 0);
  return (
    <Card title={t('This spin')}>
      {draws.length > 0 && <Stats items={draws} />}
      {boards.length > 1 && <BoardList {...{ boards, depth, bet }} />}
      {board && <Stages board={board} />}
      {isPaidByOutcome ? (
        <p class="note">{t('The outcome sets this pay.')}</p>
      ) : (
        <EventList events={board?.events ?? []} spinMultiplier={spin.multiplier} bet={bet} />
      )}
      {round.capped && spin === round.plays.at(-1) && <CapNote spin={spin} />}
    </Card>
  );
}
