/** Each mode as chance plays it, beside the same mode as its tables do. */

import type { Character, ModeCharacter } from 'slotmath';
import { type Phrase, phrase, say, t } from '../../i18n';
import { within } from '../../i18n/estimate';
import { MEASURES } from '../../i18n/measures';
import { Listing } from '../../ui/layout';

type Row = [label: Phrase, field: Exclude<keyof Character, 'stdErrors'>, format: keyof ReturnType<typeof within>];

const ROWS: Row[] = [
  [MEASURES.rtp.label, 'rtp', 'percent'],
  [MEASURES.hitRate.label, 'hitRate', 'chance'],
  [MEASURES.triggerRate.label, 'triggerRate', 'odds'],
  [MEASURES.stdDev.label, 'stdDev', 'fixed'],
  [phrase('100× or more'), 'atLeast100', 'odds'],
  [phrase('1,000× or more'), 'atLeast1000', 'odds'],
  [phrase('At the cap'), 'atCap', 'odds'],
];

export function Comparison({ modes }: { modes: ModeCharacter[] }) {
  return (
    <div class="twin-modes">
      {modes.map(({ mode, before, after }) => (
        <section key={mode} aria-label={t('Mode: {0}', mode)}>
          <Listing
            head={[t('Mode: {0}', mode), t('By chance'), t('Weighted')]}
            rows={ROWS.filter(([, field]) => before[field] !== null).map(([label, field, format]) => [
              say(label),
              ...[before, after].map((side) => within(side.stdErrors[field])[format](side[field])),
            ])}
          />
        </section>
      ))}
    </div>
  );
}
