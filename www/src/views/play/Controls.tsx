/** The buttons that play rounds and move through one. */

import { ChevronLast, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { Design } from 'slotmath';
import { hasFreeGames, outcomesOf } from '../../design/read';
import { fieldOf, scopesOf } from '../../design/scope';
import { t } from '../../i18n';
import { times } from '../../i18n/format';
import { design } from '../../store/design';
import {
  isPaused,
  lastBoardOf,
  nextBoard,
  play,
  playNextBoard,
  previousBoard,
  session,
  showBoard,
} from '../../store/play';
import { Button } from '../../ui/Button';

const hasEffects = (now: Design): boolean =>
  now.visualConfig?.enabled !== false && outcomesOf(now, 'BASE').some(({ multiplierRange }) => !multiplierRange);

const hasTeases = (now: Design): boolean => hasEffects(now) && now.visualConfig?.tease?.enabled !== false;

const limitsTeases = ({ visualConfig }: Design): boolean =>
  Boolean(visualConfig?.tease?.cooldownSpins) || visualConfig?.tease?.maxTriggersPer100Spins != null;

export function Goals() {
  const now = design.value;
  return (
    <>
      <span class="note">{t('Skip to the next')}</span>
      <Button label={t('Win')} onClick={() => play('win')} />
      {hasFreeGames(now) && <Button label={t('Feature')} onClick={() => play('feature')} />}
      {hasEffects(now) && <Button label={t('Near miss')} onClick={() => play('NEAR_MISS')} />}
      {hasTeases(now) && <Button label={t('Tease')} disabled={limitsTeases(now)} onClick={() => play('TEASE')} />}
    </>
  );
}

export function TeaseNote() {
  if (!hasTeases(design.value) || !limitsTeases(design.value)) return null;
  return (
    <p class="note">
      {t(
        'No tease comes up here: a cooldown or a rate limit counts earlier rounds, and a served round stands alone. The spin log of a simulation has them.',
      )}
    </p>
  );
}

export function Transport() {
  const { round } = session.value;
  const [next, previous] = [nextBoard.value, previousBoard.value];
  const hasCascades = scopesOf(design.value).some((scope) => fieldOf(design.value, scope, 'cascade'));
  const last = (round?.plays.length ?? 0) - 1;
  const buyCost = design.value.featureConfig?.buyCost;
  const togglePause = () => {
    isPaused.value = !isPaused.value;
  };
  return (
    <div class="readout">
      <Button
        look="primary"
        icon={Play}
        label={!next ? t('Spin') : next.depth > 0 ? t('Next board') : t('Next free spin')}
        onClick={() => (next ? playNextBoard() : play('any'))}
      />
      {buyCost != null && (
        <Button label={t('Buy the feature for {0}', times(buyCost))} onClick={() => play('any', 'bonus')} />
      )}
      {(hasFreeGames(design.value) || hasCascades || last > 0) && (
        <div class="row">
          <Button
            look="icon"
            icon={StepBack}
            label={t('Step back')}
            disabled={!previous}
            onClick={() => showBoard(previous)}
          />
          <Button
            icon={isPaused.value ? Play : Pause}
            label={isPaused.value ? t('Resume') : t('Pause')}
            onClick={togglePause}
          />
          <Button
            look="icon"
            icon={StepForward}
            label={t('Step forward')}
            disabled={!next}
            onClick={() => showBoard(next)}
          />
          <Button
            look="icon"
            icon={ChevronLast}
            label={hasCascades ? t('Last board') : t('Last spin')}
            disabled={!next}
            onClick={() => round && showBoard(lastBoardOf(round, last))}
          />
        </div>
      )}
    </div>
  );
}
