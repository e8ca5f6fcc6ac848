/** The kind of game, which decides where the RTP comes from. */

import { computed } from '@preact/signals';
import type { Design } from 'slotmath';
import { withRules } from '../../design/edits';
import { isSetAside, type Kind, kindOf, needsReels, withKind } from '../../design/kind';
import { everyTable, gridOf, hasSource } from '../../design/read';
import { simpleStrips } from '../../design/strips';
import { type Phrase, phrase, say, t } from '../../i18n';
import type { Choice } from '../../input/choices';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { rewrite } from '../../store/rewrite';
import { startTwin } from '../../store/twin';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/fields';
import { Callout } from '../../ui/Problems';

export const KINDS: Choice<Kind>[] = [
  { value: 'tables', label: phrase('Outcome tables') },
  { value: 'tablesOnStrips', label: phrase('Tables on strips') },
  { value: 'reels', label: phrase('Game of chance') },
];

export const KIND_NOTES: Record<Kind, Phrase> = {
  tables: phrase('The weights of the outcome tables set the RTP.'),
  tablesOnStrips: phrase('The weights of the outcome tables set the RTP. The strips only decide which boards exist.'),
  reels: phrase('Each board is dealt at random, so the reels set the RTP.'),
};

export const BRIDGED = phrase('The game now has outcome tables, whose boards are windows of the strips.');
export const SUGGESTED = phrase('The tables now hold suggested ranges. Solve for their weights, or undo.');

const currentKind = computed(() => kindOf(design.value));

const withSimpleStrips = (now: Design): Design =>
  withRules(now, 'BASE', { reels: simpleStrips(now, gridOf(now, 'BASE').cols) });

/** What the kind needs and the design never had is made for it, and the notice says so. */
export function switchKind(kind: Kind): void {
  const now = design.peek();
  const isVersion2 = now.formatVersion === 2;
  // Only the twin's pools can hold the rules of version 2.
  if (isVersion2 && kind !== 'reels' && kindOf(now) === 'reels' && !isSetAside(now, 'tables')) {
    void startTwin();
    return;
  }
  const next = withKind(now, isVersion2 && kind === 'tables' && needsReels(now) ? 'tablesOnStrips' : kind);
  if (kind === 'tables' && kindOf(now) === 'tablesOnStrips' && kindOf(next) === 'tablesOnStrips') {
    notify({ title: phrase('These tables need the reels that deal their boards. The design is unchanged.') });
    return;
  }
  const hasStrips = hasSource(next);
  if (kind !== 'reels' && kindOf(now) === 'reels' && everyTable(next).flat().length === 0) {
    void (hasStrips ? rewrite('toOutcomeGame', BRIDGED) : rewrite('suggestRanges', SUGGESTED, () => next));
    return;
  }
  const needsStrips = kind === 'reels' ? !hasStrips : kind !== 'tables' && kindOf(next) === 'tables';
  edit(() => (needsStrips ? withSimpleStrips(next) : next));
  notify({
    title: phrase(
      '{0} Nothing is lost: what this kind does not use comes back when you switch back.',
      say(KIND_NOTES[currentKind.peek()]),
    ),
    warnings: needsStrips ? [phrase('The game had no strips, so each reel now has every symbol three times.')] : [],
  });
}

export function KindSwitch() {
  const kind = currentKind.value;
  return (
    <div class="row">
      <strong aria-hidden="true">{t('Kind of game')}</strong>
      <Segmented label={t('Kind of game')} value={kind} choices={KINDS} onChange={switchKind} />
      <span class="note">{say(KIND_NOTES[kind])}</span>
    </div>
  );
}

/** Stands above rules that only a game of chance can have. */
export function NeedsChance() {
  if (currentKind.value === 'reels') return null;
  return (
    <Callout tone="info">
      {t(
        'These rules need a game of chance. The tables are kept aside, and a weighted twin can give the new game weights.',
      )}
      <Button label={t('Make it a game of chance')} onClick={() => switchKind('reels')} />
    </Callout>
  );
}
