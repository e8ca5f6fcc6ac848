import type { WinEvent } from 'slotmath';
import { betOf } from '../design/read';
import { t } from '../i18n';
import { amount } from '../i18n/format';
import { design } from '../store/design';
import { Chip } from './Board';
import { Listing } from './layout';

function ruleOf({ ruleType, paylineIndex, metadata }: WinEvent): string {
  const line = (paylineIndex ?? 0) + 1;
  if (ruleType === 'LINE')
    return metadata.direction === 'RTL' ? t('Line {0}, from the right', line) : t('Line {0}', line);
  if (ruleType === 'WAYS') return t('Ways: {0}', amount(metadata.ways));
  if (ruleType === 'BOOK') return t('Symbol of the book');
  if (ruleType === 'CLUSTER') return t('Cluster');
  if (ruleType === 'ANYWHERE') return t('Anywhere');
  return ruleType === 'SCATTER' ? t('Scatter') : t('Any position');
}

/** The paytable's entry and each factor on it, as the engine lists them. */
function arithmetic({ ruleType, metadata }: WinEvent, spinMultiplier: number, bet: number): string {
  const { pay, coins, multiplier, ways, boardMultiplier, cascadeMultiplier, cellMultiplier, finalMultiplier } =
    metadata;
  if (pay == null) return '';
  const factor = (value: number | null | undefined, name: (size: string) => string) =>
    value == null || value === 1 ? [] : name(amount(value, 6));
  return [
    amount(pay, 6),
    factor(coins, (size) => t('÷ {0} coins', size)),
    factor(multiplier, (size) => t('× {0} (wilds)', size)),
    factor(ways, (size) => (ruleType === 'BOOK' ? t('× {0} (lines)', size) : t('× {0} (ways)', size))),
    factor(boardMultiplier, (size) => t('× {0} (full reels)', size)),
    factor(cellMultiplier, (size) => t('× {0} (cells)', size)),
    factor(cascadeMultiplier, (size) => t('× {0} (cascade)', size)),
    factor(finalMultiplier, (size) => t('× {0} (last board)', size)),
    factor(spinMultiplier, (size) => t('× {0} (spin)', size)),
    factor(bet, (size) => t('× {0} (bet)', size)),
  ]
    .flat()
    .join(' ');
}

interface Props {
  events: readonly WinEvent[];
  /** Of a served spin, whose wins come with their arithmetic. */
  spinMultiplier?: number;
  /** In money. Default: the design's. */
  bet?: number;
}

/** The wins on one board. */
export function EventList({ events, spinMultiplier, bet = betOf(design.value) }: Props) {
  if (events.length === 0) return <p class="note">{t('This board has no win.')}</p>;
  const isServed = spinMultiplier !== undefined;
  const isByOutcome = ({ winAmount, metadata }: WinEvent) => winAmount === 0 && metadata.boardMultiplier !== 0;
  return (
    <Listing
      head={[
        t('Pays by'),
        t('Symbol'),
        t('Count'),
        ...(isServed ? [t('Arithmetic')] : []),
        t('Win at a bet of {0}', amount(bet, 4)),
      ]}
      rows={events.map((event) => [
        ruleOf(event),
        <Chip key="symbol" id={event.paidSymbolId} />,
        event.matchCount,
        ...(isServed
          ? [
              <span key="arithmetic" class="arithmetic">
                {isByOutcome(event) ? '' : arithmetic(event, spinMultiplier, bet)}
              </span>,
            ]
          : []),
        isByOutcome(event) ? t('by outcome') : amount(event.winAmount, 4),
      ])}
    />
  );
}
