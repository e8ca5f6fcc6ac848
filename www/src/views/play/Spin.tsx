/** A spin in the machine, and the line under it. */

import type { Award, Design, Play } from 'slotmath';
import { gridOf, linesOf, ruleOf } from '../../design/read';
import { t } from '../../i18n';
import { amount } from '../../i18n/format';
import { design } from '../../store/design';
import { Board, Chip, type Grid } from '../../ui/Board';
import { directPayOf } from './names';
import { Machine, type Shown, Started, Win } from './parts';
import type { useCascade } from './useCascade';
import { stateOf, type useReels } from './useReels';

export type Spin = Extract<Play, { type: 'SPIN' }>;

/** An award that names no board is of the last. */
export const awardsOn = ({ awards, boards }: Spin, depth: number): Award[] =>
  awards.filter(({ board }) => (board ?? boards.length - 1) === depth);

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

interface Props {
  spin: Spin | undefined;
  isFree: boolean;
  reels: ReturnType<typeof useReels>;
  cascade: ReturnType<typeof useCascade>;
}

export function SpinBoard({ spin, isFree, reels, cascade: { depth, ...motion } }: Props) {
  const now = design.value;
  const settled = reels.isRolling ? undefined : spin;
  const board = settled?.boards[depth];
  const grid = board?.grid ?? reels.grid ?? idleGrid(now);
  return (
    <Machine rows={grid.length} cols={grid[0]?.length ?? 1} isFeature={isFree}>
      <Board
        {...board}
        {...motion}
        grid={grid}
        effects={settled?.effectPaylines.map((line) => linesOf(now, stateOf(settled))[line] ?? [])}
        rollingFrom={reels.grid && reels.stopped}
        sticky={spin?.stickyCells ?? []}
        awarding={settled && awardsOn(settled, depth).flatMap(({ positions }) => positions ?? [])}
      />
    </Machine>
  );
}

export function SpinReadout({ round, play, depth }: Shown<Spin>) {
  const { boards, finalMultiplier, keptMultiplier, bookSymbolId } = play;
  const running = boards[depth]?.cascadeMultiplier ?? 1;
  const soFar = boards
    .slice(0, depth + 1)
    .reduce((sum, { win }, index) => sum + win + directPayOf(awardsOn(play, index)), 0);
  const effect = { NONE: '', NEAR_MISS: t('Near miss'), TEASE: t('Tease') }[play.effect];
  const started = new Set(awardsOn(play, depth).flatMap(({ feature }) => feature ?? []));
  return (
    <>
      <Win {...{ round, play, depth, soFar }} />
      {boards.length > 1 && <span class="tag">{t('Board {0} of {1}', depth + 1, boards.length)}</span>}
      {boards.some(({ cascadeMultiplier }) => cascadeMultiplier !== 1) && (
        <span class="tag warning">{t('Cascade ×{0}', amount(running))}</span>
      )}
      {finalMultiplier !== 1 && (
        <span class="tag warning">{t('With ×{0} from the last board', amount(finalMultiplier))}</span>
      )}
      {keptMultiplier != null && <span class="tag warning">{t('Kept: ×{0}', amount(keptMultiplier))}</span>}
      {bookSymbolId != null && (
        <span class="note">
          {t('Symbol of the book')} <Chip id={bookSymbolId} />
        </span>
      )}
      {play.outcomeId && <span class="tag">{play.outcomeId}</span>}
      {effect && <span class="tag warning">{effect}</span>}
      {[...started].map((feature) => (
        <Started key={feature} feature={feature} />
      ))}
      {play.spinsLeft > 0 && <span class="tag ok">{t('Free spins left: {0}', play.spinsLeft)}</span>}
    </>
  );
}
