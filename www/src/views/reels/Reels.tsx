/** How boards are dealt: from strips, by cell weights, or from one of several reel sets. */

import { Layers, Trash2 } from 'lucide-preact';
import { keepFocus } from '../../browser/focus';
import { stripOwners } from '../../design/counts';
import { isSetAside } from '../../design/kind';
import { hasSource, isReelGame, isWeighted, ownerOf, ownRules, SOURCES } from '../../design/read';
import { withFirstSets } from '../../design/reel-sets';
import { fieldOf, originOf, type Scope, setsOf, withoutOwnSource } from '../../design/scope';
import { type Dealing, dealingOf, withDealing } from '../../design/strips';
import { type Phrase, phrase, t } from '../../i18n';
import type { Choice } from '../../input/choices';
import { findings } from '../../store/analysis';
import { design, edit, openedAt } from '../../store/design';
import { notify } from '../../store/notices';
import { viewOf } from '../../store/places';
import { dealtScope, hasSharedSource } from '../../store/state';
import { incomingStrips } from '../../store/strips';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Segmented } from '../../ui/fields';
import { Card, Empty } from '../../ui/layout';
import { StateSwitch } from '../../ui/StateSwitch';
import { Breakdown } from './Breakdown';
import { CellWeights } from './CellWeights';
import { Counts } from './Counts';
import { CountsDialog } from './CountsDialog';
import { KindSwitch, switchKind } from './KindSwitch';
import { ReelSets } from './ReelSets';
import { Combinations } from './Statistics';
import { StripSolver } from './StripSolver';
import { Strips, StripTools } from './Strips';
import { StripsDialog } from './StripsDialog';

function NoStrips({ scope }: { scope: Scope }) {
  const start = () => {
    if (isReelGame(design.peek())) edit((now) => withDealing(now, scope, 'strips'));
    else switchKind('reels');
    keepFocus();
  };
  const tools = (
    <>
      {scope.set === undefined && <StateSwitch />}
      <StripTools scope={scope} />
    </>
  );
  const text = hasSource(design.value)
    ? t('These spins have no strips yet.')
    : t(
        'This design has no strips, so every symbol is as likely in every cell. With strips, boards are windows on them.',
      );
  return (
    <Card title={t('Reel strips')} tools={tools}>
      <Empty text={text}>
        <Button
          look="primary"
          label={isSetAside(design.value, 'strips') ? t('Bring back the strips') : t('Start with simple strips')}
          onClick={start}
        />
      </Empty>
    </Card>
  );
}

const DEALINGS: Choice<Dealing>[] = [
  { value: 'strips', label: phrase('Even stops') },
  { value: 'weightedStrips', label: phrase('Weighted stops') },
  { value: 'cells', label: phrase('Cell weights') },
];

/** What a change in the way of dealing removes. */
function lossOf(from: Dealing, to: Dealing): Phrase | undefined {
  if (to === 'cells') return phrase('Cell weights replace the strips. Undo brings the strips back.');
  if (from === 'cells') return phrase('Simple strips replace the cell weights. Undo brings the weights back.');
  return to === 'strips' ? phrase('The stop weights are removed. Undo brings them back.') : undefined;
}

const hasOwnSource = (scope: Scope) => SOURCES.some((key) => originOf(design.value, scope, key) === 'own');

function noteOn(scope: Scope, dealing: Dealing): string {
  const now = design.value;
  const key = dealing === 'cells' ? 'cellWeights' : 'reels';
  if (originOf(now, scope, key) === 'own')
    return dealing === 'cells' ? '' : t('Type a symbol ID into a stop; empty a cell to remove its stop.');
  if (scope.set !== undefined) return t('This set uses what is shared until you change it here.');
  const owner = ownerOf(now, scope.state, key) ?? 'BASE';
  if (scope.state !== 'FREE') return t('{0} is dealt as {1} until you change that here.', scope.state, owner);
  return owner === 'BASE'
    ? t('Free spins use the base strips until you change them here.')
    : t('Free spins use the strips of {0} until you change them here.', owner);
}

function DealingBar({ scope, dealing }: { scope: Scope; dealing: Dealing }) {
  const now = design.value;
  const hasSets = setsOf(now, scope.state).length > 0;
  const deal = (next: Dealing) => {
    edit((current) => withDealing(current, scope, next));
    const title = lossOf(dealing, next);
    if (title) notify({ title });
  };
  const canInherit = scope.set === undefined ? scope.state !== 'BASE' && !hasSets : hasSharedSource.value;
  return (
    <div class="row">
      {!hasSets && <StateSwitch />}
      {(isReelGame(now) || dealing !== 'strips') && (
        <Segmented label={t('Dealt by')} value={dealing} choices={DEALINGS} onChange={deal} />
      )}
      <span class="note">{noteOn(scope, dealing)}</span>
      <div class="push">
        {canInherit && hasOwnSource(scope) && (
          <Button
            look="quiet"
            icon={Trash2}
            label={dealing === 'cells' ? t('Remove the weights') : t('Remove the strips')}
            onClick={() => edit((current) => withoutOwnSource(current, scope))}
          />
        )}
        {isReelGame(now) && !hasSets && (
          <Button
            look="quiet"
            icon={Layers}
            label={t('Use reel sets')}
            hint={t('Several sets of strips, of which each spin draws one')}
            onClick={() => {
              edit((current) => withFirstSets(current, scope.state));
              keepFocus();
            }}
          />
        )}
      </div>
    </div>
  );
}

function SetsOfState({ scope }: { scope: Scope }) {
  const { state } = scope;
  const owner = ownerOf(design.value, state, 'reelSets');
  return (
    <>
      <div class="row scope">
        <StateSwitch />
        {owner !== state && (
          <span class="note">
            {state === 'FREE'
              ? t('Free spins use the reel sets of {0} until you change them here.', owner ?? '')
              : t('{0} is dealt as {1} until you change that here.', state, owner ?? '')}
          </span>
        )}
        {state !== 'BASE' && owner === state && (
          <Button
            look="quiet"
            icon={Trash2}
            label={
              ownRules(design.value, state)?.extends
                ? t('Deal as the state that it extends')
                : t('Deal as the base game')
            }
            onClick={() => edit((now) => withoutOwnSource(now, { state }))}
          />
        )}
      </div>
      <ReelSets scope={scope} />
    </>
  );
}

export function Reels() {
  const [now, scope, source] = [design.value, dealtScope.value, incomingStrips.value];
  const dealing = dealingOf(now, scope);
  const reels = fieldOf(now, scope, 'reels');
  const hasWeights = dealing === 'weightedStrips';
  const key = `${scope.state} ${scope.set}`;
  return (
    <>
      <KindSwitch />
      {!isWeighted(now) && stripOwners(now).length > 0 && <StripSolver />}
      {setsOf(now, scope.state).length > 0 && <SetsOfState scope={scope} />}
      {dealing && <DealingBar scope={scope} dealing={dealing} />}
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'reels')} />
      {dealing ? (
        <div
          class={`${reels ? 'strips-and-counts' : 'columns lead'} ${hasWeights ? 'weighted' : ''}`}
          style={{ '--reels': (reels?.length ?? 0) * (hasWeights ? 1.75 : 1) }}
        >
          {dealing === 'cells' ? <CellWeights key={key} scope={scope} /> : <Strips key={key} scope={scope} />}
          <div class="stack">
            {reels && <Counts key={`${key} ${openedAt.value}`} {...{ scope, reels }} />}
            <Breakdown state={scope.state} />
            <Combinations state={scope.state} />
          </div>
        </div>
      ) : (
        <NoStrips scope={scope} />
      )}
      {source && (source.readAs === 'counts' ? <CountsDialog source={source} /> : <StripsDialog source={source} />)}
    </>
  );
}
