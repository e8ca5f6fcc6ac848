/** The symbols on each reel, and what each combination pays. */

import type { Analysis } from 'slotmath';
import { BASE_MODE } from '../../design/modes';
import { isReelGame, STATES } from '../../design/read';
import { t } from '../../i18n';
import { within } from '../../i18n/estimate';
import { amount, NONE, odds, percent, times } from '../../i18n/format';
import { analysis, isStale } from '../../store/analysis';
import { design } from '../../store/design';
import { Chip } from '../../ui/Board';
import { Card, Listing, Meter } from '../../ui/layout';
import { Callout } from '../../ui/Problems';
import { BridgeButton } from './BridgeButton';

export function Counts({ reels, ids }: { reels: string[][]; ids: string[] }) {
  const counts = reels.map((strip) => {
    const tally = new Map<string, number>();
    for (const id of strip) tally.set(id, (tally.get(id) ?? 0) + 1);
    return tally;
  });
  return (
    <Card
      title={t('Symbols on each reel')}
      tools={isReelGame(design.value) && design.value.formatVersion !== 2 && <BridgeButton />}
    >
      <Listing
        head={[t('Symbol'), ...reels.map((_, col) => t('Reel {0}', col + 1))]}
        rows={[
          ...ids.map((id) => [<Chip key={id} id={id} />, ...counts.map((tally) => tally.get(id) ?? NONE)]),
          [t('Stops'), ...reels.map(({ length }, col) => <strong key={col}>{amount(length)}</strong>)],
        ]}
      />
    </Card>
  );
}

/** Less than this does not show in the table's four decimals. */
const SMALLEST_CUT = 5e-7;

/** How the rows, which leave the cap out, lead to the actual RTP. */
function CapNote({ now: { combinations, rtp, stdErrors, maxWin, mode } }: { now: Analysis }) {
  if (!combinations || !rtp.actual || maxWin == null) return null;
  const rows = [...combinations.BASE, ...combinations.FREE];
  // Prizes and direct pays are in no row, so the rows of such a game do not add up to its RTP.
  if (mode !== BASE_MODE || rows.some(({ state }) => state)) return <p class="note">{t('Before the win cap')}</p>;
  const uncapped = rows.reduce((sum, row) => sum + (row.contribution ?? 0), 0);
  const cut = uncapped - rtp.actual.total;
  if (cut < SMALLEST_CUT) return null;
  const estimated = within(stdErrors.rtp).percent;
  return (
    <Callout tone="info">
      {t(
        'These parts are before the win cap. Those of the whole game add up to {0}; the cap takes {1}, which leaves the actual RTP of {2}.',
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
