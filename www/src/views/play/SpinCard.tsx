/** What one spin drew, and how its win comes about. */

import type { PlayedBoard, Round, SpinPlay } from 'slotmath';
import { t } from '../../i18n';
import { amount, times } from '../../i18n/format';
import { Board } from '../../ui/Board';
import { EventList } from '../../ui/EventList';
import { Card, Stats } from '../../ui/layout';
import { Callout } from '../../ui/Problems';

function drawsOf({ reelSetId, stops, multiplier, awards }: SpinPlay): [string, string][] {
  const spins = awards.reduce((sum, award) => sum + award.spins, 0);
  const all: [string, string | null | undefined][] = [
    [t('Reel set'), reelSetId],
    [t('Stops, from 1'), stops?.map((stop) => stop + 1).join(', ')],
    [t('Spin multiplier'), multiplier === 1 ? null : times(multiplier)],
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

export function SpinCard({ round, spin }: { round: Round; spin: SpinPlay }) {
  const [board] = spin.boards;
  const draws = drawsOf(spin);
  // A token from a server has a bet of its own.
  const bet = round.win > 0 ? Number((round.winAmount / round.win).toPrecision(12)) : undefined;
  const isPaidByOutcome = spin.win > 0 && !board?.events.length;
  return (
    <Card title={t('This spin')}>
      {draws.length > 0 && <Stats items={draws} />}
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
