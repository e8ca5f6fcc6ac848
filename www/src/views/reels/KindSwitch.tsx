/** The kind of game, which decides where the RTP comes from. */

import { computed } from '@preact/signals';
import type { Design } from 'slotmath';
import { withRules } from '../../design/edits';
import { type Kind, kindOf, withKind } from '../../design/kind';
import { gridOf, outcomesOf } from '../../design/read';
import { type Phrase, phrase, say, t } from '../../i18n';
import type { Choice } from '../../input/choices';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { rewrite } from '../../store/rewrite';
import { Segmented } from '../../ui/fields';

export const KINDS: Choice<Kind>[] = [
  { value: 'tables', label: phrase('Outcome tables') },
  { value: 'tablesOnStrips', label: phrase('Tables on strips') },
  { value: 'reels', label: phrase('Reel game') },
];

export const KIND_NOTES: Record<Kind, Phrase> = {
  tables: phrase('The weights of the outcome tables set the RTP.'),
  tablesOnStrips: phrase('The weights of the outcome tables set the RTP. The strips only decide which boards exist.'),
  reels: phrase('Each reel stops at random, so the strips set the RTP.'),
};

export const BRIDGED = phrase('The game now has outcome tables, whose boards are windows of the strips.');
export const SUGGESTED = phrase('The tables now hold suggested ranges. Solve for their weights, or undo.');

const currentKind = computed(() => kindOf(design.value));

function withSimpleStrips(now: Design): Design {
  // An any-position symbol is only ever on the board of its own outcome.
  const ids = now.symbols.filter(({ type }) => type !== 'ANY_POSITION').map(({ id }) => id);
  const reels = Array.from({ length: gridOf(now, 'BASE').cols }, () => [...ids, ...ids, ...ids]);
  return withRules(now, 'BASE', { reels });
}

/** What the kind needs and the design never had is made for it, and the notice says so. */
export function switchKind(kind: Kind): void {
  const next = withKind(design.peek(), kind);
  const hasStrips = Boolean(next.gameRules?.BASE.reels);
  if (kind !== 'reels' && kindOf(design.peek()) === 'reels' && outcomesOf(next, 'BASE').length === 0) {
    void (hasStrips ? rewrite('toOutcomeGame', BRIDGED) : rewrite('suggestRanges', SUGGESTED, () => next));
    return;
  }
  const needsStrips = kind === 'reels' ? !hasStrips : kind !== 'tables' && kindOf(next) === 'tables';
  edit(() => (needsStrips ? withSimpleStrips(next) : next));
  notify({
    title: phrase(
      '{0} Nothing is lost: what this kind does not use comes back when you switch back.',
      say(KIND_NOTES[kind]),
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
