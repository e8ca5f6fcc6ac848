/** The buttons that play rounds and move through one. */

import { ChevronLast, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { Design, Round } from 'slotmath';
import { listedModes } from '../../design/awards';
import { BASE_MODE, BONUS_MODE } from '../../design/modes';
import { reachableFeatures } from '../../design/reachable';
import { outcomesOf } from '../../design/read';
import { fieldOf, scopesOf } from '../../design/scope';
import { t } from '../../i18n';
import { times } from '../../i18n/format';
import { design } from '../../store/design';
import { mode } from '../../store/mode';
import {
  isPaused,
  jumpTo,
  lastBoardOf,
  nextBoard,
  type Place,
  play,
  playNextBoard,
  previousBoard,
  session,
  showBoard,
} from '../../store/play';
import { Button } from '../../ui/Button';
import { startsWithAward } from './names';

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
      {reachableFeatures(now, mode.value).length > 0 && !startsWithAward(now, mode.value) && (
        <Button label={t('Feature')} onClick={() => play('feature')} />
      )}
      {hasEffects(now) && <Button label={t('Near miss')} onClick={() => play('NEAR_MISS')} />}
      {hasTeases(now) && <Button label={t('Tease')} disabled={limitsTeases(now)} onClick={() => play('TEASE')} />}
    </>
  );
}

export function Jumps() {
  const names = reachableFeatures(design.value, mode.value);
  if (names.length === 0) return null;
  return (
    <div class="row jumps">
      <span class="note">{t('Without a paid spin')}</span>
      {names.map((name) => (
        <Button key={name} label={t('Jump to {0}', name)} onClick={() => jumpTo(name)} />
      ))}
    </div>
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

function startLabel(now: Design, id: string): string {
  if (id === BASE_MODE) return t('Spin');
  const listed = listedModes(now).find((other) => other.id === id);
  return t('Play {0} for {1}', id, times((listed ? listed.cost : now.featureConfig?.buyCost) ?? 1));
}

function nextLabel({ plays }: Round, { at, depth }: Place): string {
  const next = plays[at];
  if (next?.type === 'SPIN') return depth > 0 ? t('Next board') : t('Next free spin');
  if (!next || next.type === 'AWARD') return t('Direct pay');
  if (depth === 0) return t('Go on to {0}', next.feature);
  return next.type === 'PRIZES' ? t('Next draw') : t('Next respin');
}

function lastLabel(round: Round | undefined, hasCascades: boolean): string {
  if ((round?.plays.at(-1)?.type ?? 'SPIN') !== 'SPIN') return t('End of the round');
  return hasCascades ? t('Last board') : t('Last spin');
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
        label={round && next ? nextLabel(round, next) : startLabel(design.value, mode.value)}
        onClick={() => (next ? playNextBoard() : play('any'))}
      />
      {buyCost != null && mode.value !== BONUS_MODE && (
        <Button label={t('Buy the feature for {0}', times(buyCost))} onClick={() => play('any', BONUS_MODE)} />
      )}
      {(reachableFeatures(design.value, mode.value).length > 0 || hasCascades || last > 0) && (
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
            label={lastLabel(round, hasCascades)}
            disabled={!next}
            onClick={() => round && showBoard(lastBoardOf(round, last))}
          />
        </div>
      )}
    </div>
  );
}
