/** The symbols on each reel, and what each combination pays. */
import type { State } from 'slotmath';
import { isReelGame } from '../../design/read';
import { t } from '../../i18n';
import { amount, NONE, odds, percent, times } from '../../i18n/format';
import { analysis, isStale } from '../../store/analysis';
import { design } from '../../store/design';
import { Chip } from '../../ui/Board';
import { Card, Listing, Meter } from '../../ui/layout';
import { BridgeButton } from './BridgeButton';

export function Counts({ reels, ids }: { reels: string[][]; ids: string[] }) {
  const counts = reels.map((strip) => {
    const tally = new Map<string, number>();
    for (const id of strip) tally.set(id, (tally.get(id) ?? 0) + 1);
    return tally;
  });
  return (
    <Card title={t('Symbols on each reel')} tools={isReelGame(design.value) && <BridgeButton />}>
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

export function Combinations({ state }: { state: State }) {
  const rows = analysis.value?.combinations?.[state] ?? [];
  if (rows.length === 0) return null;
  const largest = Math.max(...rows.map(({ contribution }) => contribution ?? 0));
  return (
    <Card title={t('RTP by symbol and run length')} stale={isStale.value}>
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
