/** What each combination pays. */

import type { Analysis } from 'slotmath';
import { BASE_MODE } from '../../design/modes';
import { STATES } from '../../design/read';
import { t } from '../../i18n';
import { within } from '../../i18n/estimate';
import { amount, odds, percent, times } from '../../i18n/format';
import { analysis, isStale } from '../../store/analysis';
import { Chip } from '../../ui/Board';
import { Card, Listing, Meter } from '../../ui/layout';
import { Callout } from '../../ui/Problems';

/** Less than this does not show in the table's four decimals. */
const SMALLEST_CUT = 5e-7;

/** How the rows, which leave the cap out, lead to the actual RTP. */
function CapNote({ now: { combinations, rtp, stdErrors, maxWin, mode } }: { now: Analysis }) {
  if (!combinations || !rtp.actual || maxWin == null) return null;
  const rows = [...combinations.BASE, ...combinations.FREE];
  // Prizes and direct pays are in no row, so the rows of such a game do not add up to its RTP.
  if (mode !== BASE_MODE || rows.some(({ state }) => state)) return <p class="note">{t('Before the cap')}</p>;
  const uncapped = rows.reduce((sum, row) => sum + (row.contribution ?? 0), 0);
  const cut = uncapped - rtp.actual.total;
  if (cut < SMALLEST_CUT) return null;
  const estimated = within(stdErrors.rtp).percent;
  return (
    <Callout tone="info">
      {t(
        'These parts are before the cap. Those of the whole game add up to {0}; the cap takes {1}, which leaves the actual RTP of {2}.',
        percent(uncapped),
        estimated(cut),
        estimated(rtp.actual.total),
      )}
    </Callout>
  );
}

export function Combinations({ state }: { state: string }) {
  const rows = STATES.flatMap(
    (part) => analysis.value?.combinations?.[part].filter((row) => (row.state ?? part) === state) ?? [],
  );
  if (rows.length === 0) return null;
  const largest = Math.max(...rows.map(({ contribution }) => contribution ?? 0));
  return (
    <Card title={t('RTP by symbol and run length')} stale={isStale.value}>
      {analysis.value && <CapNote now={analysis.value} />}
      <Listing
        head={[t('Symbol'), t('Count'), t('Pay ×'), t('Per spin'), t('Part of RTP')]}
        rows={rows.map(({ symbolId, count, multiplier, pay, hits, contribution }) => [
          <Chip key="symbol" id={symbolId} />,
          multiplier > 1 ? t('{0}, wild ×{1}', count, multiplier) : count,
          times(pay, 4),
          hits > 1 ? amount(hits) : odds(hits),
          <Meter key="rtp" share={(contribution ?? 0) / largest}>
            {percent(contribution, 4)}
          </Meter>,
        ])}
      />
    </Card>
  );
}
