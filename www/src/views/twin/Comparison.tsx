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

/** An estimate of 0 has no error, yet does not show that the win never comes. */
function figure(side: Character, field: Row[1], format: Row[2]): string {
  if (side[field] === 0 && field in side.stdErrors) return t('not seen');
  return within(side.stdErrors[field])[format](side[field]);
}

export function Comparison({ modes }: { modes: ModeCharacter[] }) {
  return (
    <div class="twin-modes">
      {modes.map(({ mode, before, after }) => (
        <section key={mode} aria-label={t('Mode: {0}', mode)}>
          <Listing
            head={[t('Mode: {0}', mode), t('By chance'), t('Weighted')]}
            rows={ROWS.filter(([, field]) => before[field] !== null).map(([label, field, format]) => [
              say(label),
              ...[before, after].map((side) => figure(side, field, format)),
            ])}
          />
        </section>
      ))}
    </div>
  );
}
