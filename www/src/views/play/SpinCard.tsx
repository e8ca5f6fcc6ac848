/** What one spin drew, and how its win comes about. */

import type { Award, CoveredCell, PlayedBoard } from 'slotmath';
import { t } from '../../i18n';
import { amount, NONE, times } from '../../i18n/format';
import { Board } from '../../ui/Board';
import { EventList } from '../../ui/EventList';
import { Card, Listing, Stats } from '../../ui/layout';
import { awardText, directPayOf } from './names';
import { CapNote, type Shown, StepList } from './parts';
import { awardsOn, type Spin } from './Spin';

function drawsOf({
  reelSetId,
  stops,
  multiplier,
  finalMultiplier,
  keptMultiplier,
  stickyCells,
  awards,
}: Spin): [string, string][] {
  const spins = awards.reduce((sum, award) => sum + (award.spins ?? 0), 0);
  const all: [string, string | null | undefined][] = [
    [t('Reel set'), reelSetId],
    [t('Stops, from 1'), stops?.map((stop) => stop + 1).join(', ')],
    [t('Spin multiplier'), multiplier === 1 ? null : times(multiplier)],
    [t('Multiplier of the last board'), finalMultiplier === 1 ? null : times(finalMultiplier)],
    [t('Multiplier kept after it'), keptMultiplier == null ? null : times(keptMultiplier)],
    [t('Sticky cells held'), stickyCells && amount(stickyCells.length)],
    [t('Free spins won'), spins > 0 ? amount(spins) : null],
  ];
  return all.filter((item): item is [string, string] => item[1] != null);
}

/** The whole of each reel on which the book's symbol pays. */
function bookCover({ grid, events }: PlayedBoard): CoveredCell[] {
  const win = events.find(({ ruleType }) => ruleType === 'BOOK');
  if (!win) return [];
  const reels = [...new Set(win.positions.map(([, col]) => col))];
  return reels.flatMap((col) =>
    grid.flatMap((ids, row) => (ids[col] == null ? [] : { row, col, symbolId: win.paidSymbolId, multiplier: 1 })),
  );
}

/** The board before and after each modifier that changed it. */
function Stages({ board }: { board: PlayedBoard }) {
  const { dealt, grid, multipliers, covered } = board;
  const ofBook = bookCover(board);
  if (!dealt && covered.length === 0 && ofBook.length === 0) return null;
  const stages = [
    dealt && { caption: t('As dealt'), board: { grid: dealt } },
    { caption: dealt ? t('With symbols changed') : t('As dealt'), board: { grid, multipliers } },
    covered.length > 0 && { caption: t('Expanded'), board: { grid, multipliers, covered } },
    ofBook.length > 0 && { caption: t('As the book pays'), board: { grid, covered: ofBook } },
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

function AwardList({ awards, bet }: { awards: Award[]; bet: number }) {
  if (awards.length === 0) return null;
  const wrapping = (text: string) => <span class="arithmetic">{text}</span>;
  return (
    <Listing
      head={[t('Award of this board'), t('Cells, as reel:row')]}
      rows={awards.map((award) => [
        wrapping(awardText(award, bet)),
        wrapping(award.positions?.map(([row, col]) => `${col + 1}:${row + 1}`).join(', ') || NONE),
      ])}
    />
  );
}

export function SpinCard({ round, play, depth }: Shown<Spin>) {
  const [{ bet }, { boards, awards }] = [round, play];
  const board = boards[depth];
  const draws = drawsOf(play);
  const isPaidByOutcome = play.outcomeId !== null && play.win > 0 && boards.every(({ events }) => events.length === 0);
  const withCells = awardsOn(play, depth).filter(({ positions }) => positions != null);
  return (
    <Card title={t('This spin')}>
      {draws.length > 0 && <Stats items={draws} />}
      <StepList
        label={t('Boards of this spin')}
        depth={depth}
        steps={boards.map(({ win }, index) => [t('Board {0}', index + 1), amount(win * bet, 4)])}
      />
      {board && <Stages board={board} />}
      {isPaidByOutcome ? (
        <p class="note">{t('The outcome sets this pay.')}</p>
      ) : (
        <EventList events={board?.events ?? []} spinMultiplier={play.multiplier} bet={bet} />
      )}
      <AwardList awards={withCells} bet={bet} />
      <CapNote {...{ round, play }} worth={boards.reduce((sum, { win }) => sum + win, directPayOf(awards))} />
    </Card>
  );
}
