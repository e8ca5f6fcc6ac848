/** Where the RTP of a game with cascades, clusters or pays anywhere comes from. */

import type { DepthRow } from 'slotmath';
import { paidStateOf } from '../../design/modes';
import { t } from '../../i18n';
import { within } from '../../i18n/estimate';
import { analysis, isStale } from '../../store/analysis';
import { design } from '../../store/design';
import { Chip } from '../../ui/Board';
import { Card, Listing, Meter } from '../../ui/layout';

type Part = Pick<DepthRow, 'rtp' | 'rtpStdError'>;

function Share({ part: { rtp, rtpStdError }, all }: { part: Part; all: Part[] }) {
  const largest = Math.max(...all.map((each) => each.rtp));
  return <Meter share={rtp / largest}>{within(rtpStdError).percent(rtp)}</Meter>;
}

export function Breakdown({ state }: { state: string }) {
  const now = analysis.value;
  if (!now?.breakdown) return null;
  const freeStates = now.features.flatMap(({ id, type }) => (type === 'SPINS' ? id : []));
  const isPaid = state === paidStateOf(design.value, now.mode);
  if (!isPaid && !freeStates.includes(state)) return null;
  const { depths, symbols } = now.breakdown[isPaid ? 'BASE' : 'FREE'];
  const notes = [
    !isPaid && freeStates.length > 1 && t('Of {0} together', freeStates.join(', ')),
    now.maxWin != null && t('Before the cap'),
  ];
  const note = notes.filter(Boolean).join(' · ');
  return (
    <>
      {symbols.length > 0 && (
        <Card title={t('RTP by symbol')} note={note} stale={isStale.value}>
          <Listing
            head={[t('Symbol'), t('Part of RTP')]}
            rows={symbols.map((row) => [
              <Chip key="symbol" id={row.id} />,
              <Share key="rtp" part={row} all={symbols} />,
            ])}
          />
        </Card>
      )}
      {depths.length > 1 && (
        <Card title={t('RTP by cascade depth')} note={note} stale={isStale.value}>
          <div class="depths">
            <Listing
              head={[t('Board'), t('Spins that end on it'), t('Part of RTP')]}
              rows={depths.map((row) => [
                row.depth + 1,
                within(row.probabilityStdError).chance(row.probability),
                <Share key="rtp" part={row} all={depths} />,
              ])}
            />
          </div>
        </Card>
      )}
    </>
  );
}
