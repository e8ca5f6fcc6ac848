/** The states and features of a game: how they lead to each other, what they pay, and their rules. */

import { Plus } from 'lucide-preact';
import type { Design } from 'slotmath';
import { featureNames, featureOf } from '../../design/awards';
import {
  freshName,
  MOST_FEATURES,
  MOST_STATES,
  newHoldAndWin,
  newPrizes,
  withFeature,
  withState,
} from '../../design/features';
import { isReelGame } from '../../design/read';
import { t } from '../../i18n';
import { analysis, type Finding, findings, isStale } from '../../store/analysis';
import { design, edit } from '../../store/design';
import { viewOf } from '../../store/places';
import { chosenFeature, shownState, states } from '../../store/state';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Card } from '../../ui/layout';
import { switchKind } from '../reels/KindSwitch';
import { Rules } from '../rules/Rules';
import { FeatureCard } from './FeatureCard';
import { FeatureTable } from './FeatureTable';
import { GameMap } from './GameMap';
import { choosePart } from './parts';
import { StateCard } from './StateCard';

function add(stem: string, change: (now: Design, name: string) => Design): void {
  const name = freshName(design.peek(), stem);
  edit((now) => change(now, name));
  choosePart(name);
}

function Adders() {
  const isFull = featureNames(design.value).length >= MOST_FEATURES;
  return (
    <>
      <Button
        icon={Plus}
        label={t('Add state')}
        hint={t('Spins with rules of their own')}
        disabled={states.value.length >= MOST_STATES}
        onClick={() => add('FREE', withState)}
      />
      <Button
        icon={Plus}
        label={t('Add prizes')}
        hint={t('A wheel, a pick game or fixed jackpots')}
        disabled={isFull}
        onClick={() => add('WHEEL', (now, name) => withFeature(now, name, newPrizes()))}
      />
      <Button
        icon={Plus}
        label={t('Add hold-and-win')}
        hint={t('Coins stay while the empty cells respin.')}
        disabled={isFull}
        onClick={() => add('HOLD', (now, name) => withFeature(now, name, newHoldAndWin(now)))}
      />
    </>
  );
}

/** That nothing starts a state is said of the state as a whole, and is put right here. */
const belongsHere = ({ path, code }: Finding) =>
  viewOf(path) === 'rules' || (['UNUSED', 'ENDLESS_FEATURE'].includes(code) && /^gameRules\.[^.]+$/.test(path));

export function Features() {
  const now = design.value;
  const isChance = isReelGame(now);
  const name = chosenFeature.value ?? '';
  const feature = featureOf(now, name);
  const tools = isChance ? (
    <Adders />
  ) : (
    <>
      <span class="note">{t('Other features need a game of chance.')}</span>
      <Button label={t('Make it a game of chance')} onClick={() => switchKind('reels')} />
    </>
  );
  return (
    <>
      <div class="overview">
        <Card title={t('Map of the game')} tools={tools} stale={isStale.value}>
          <GameMap chosen={isChance ? (feature ? name : shownState.value) : null} />
        </Card>
        {analysis.value && <FeatureTable now={analysis.value} />}
      </div>
      <Findings findings={findings.value.filter(belongsHere)} />
      {feature ? <FeatureCard name={name} feature={feature} /> : isChance && <StateCard state={shownState.value} />}
      <Rules />
    </>
  );
}
