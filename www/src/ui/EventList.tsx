import type { WinEvent } from 'slotmath';
import { betOf } from '../design/read';
import { t } from '../i18n';
import { amount } from '../i18n/format';
import { design } from '../store/design';
import { Chip } from './Board';
import { Listing } from './layout';

function ruleOf({ ruleType, paylineIndex, metadata }: WinEvent): string {
  if (ruleType === 'LINE') return t('Line {0}', (paylineIndex ?? 0) + 1);
  if (ruleType === 'WAYS') return t('Ways: {0}', amount(metadata.ways));
  return ruleType === 'SCATTER' ? t('Scatter') : t('Any position');
}

/** The wins on one board. */
export function EventList({ events }: { events: readonly WinEvent[] }) {
  if (events.length === 0) return <p class="note">{t('This board has no win.')}</p>;
  return (
    <Listing
      head={[t('Pays by'), t('Symbol'), t('Count'), t('Win at a bet of {0}', amount(betOf(design.value), 4))]}
      rows={events.map((event) => [
        ruleOf(event),
        <Chip key="symbol" id={event.paidSymbolId} />,
        event.matchCount,
        event.winAmount > 0 ? amount(event.winAmount, 4) : t('by outcome'),
      ])}
    />
  );
}
