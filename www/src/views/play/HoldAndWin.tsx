/** A hold-and-win, respin by respin. Its first step has the coins that it starts with. */

import type { Coin, Play } from 'slotmath';
import { t } from '../../i18n';
import { amount, NONE } from '../../i18n/format';
import { Card, Listing } from '../../ui/layout';
import { CapNote, Machine, type Shown, StepList, Win } from './parts';

type Props = Shown<Extract<Play, { type: 'HOLD_AND_WIN' }>>;

const heldAt = ({ coins, respins }: Props['play'], depth: number): Coin[] => [
  ...coins,
  ...respins.slice(0, depth).flatMap((respin) => respin.coins),
];

const payOf = (coins: readonly Coin[]): number => coins.reduce((sum, { pay }) => sum + pay, 0);

/** An id such as "5x" says no more than the coin's amount does. */
const jackpotOf = ({ prizeId }: Coin): string => (/^[x×]?[\d.]+[x×]?$/i.test(prizeId) ? '' : prizeId);

export function CoinGrid({ round: { bet }, play, depth }: Props) {
  const { heights, respins } = play;
  const held = new Map(heldAt(play, depth).map((coin) => [`${coin.row},${coin.col}`, coin]));
  const landed = respins[depth - 1]?.coins ?? [];
  const rows = Array.from({ length: Math.max(...heights) }, (_, row) =>
    heights.map((height, col) => {
      const place = `${row},${col}`;
      const coin = held.get(place);
      return { place, isCell: row < height, coin, text: coin ? amount(coin.pay * bet, 4) : NONE };
    }),
  );
  const spoken = rows.map((row) =>
    row.map(({ coin, text }) => (coin && jackpotOf(coin) ? `${text}[${coin.prizeId}]` : text)).join(' '),
  );
  return (
    <Machine rows={rows.length} cols={heights.length} isFeature>
      <div
        class="board coins"
        role="img"
        aria-label={t('Held coins: {0}', spoken.join(' / '))}
        style={{ '--cols': heights.length }}
      >
        {rows.flat().map(({ place, isCell, coin, text }) =>
          coin ? (
            <div
              key={place}
              class={landed.includes(coin) ? 'cell coin landed' : 'cell coin'}
              style={{ '--type': Math.min(0.3, 1.3 / text.length) }}
            >
              {jackpotOf(coin) && <b>{coin.prizeId}</b>}
              <span>{text}</span>
            </div>
          ) : (
            <div key={place} class={isCell ? 'cell' : 'no-cell'} />
          ),
        )}
      </div>
    </Machine>
  );
}

export function RespinReadout({ round, play, depth }: Props) {
  const { respins, left, fullPay } = play;
  return (
    <>
      <Win {...{ round, play, depth }} soFar={payOf(heldAt(play, depth))} />
      {depth > 0 && <span class="tag">{t('Respin {0}', depth)}</span>}
      <span class="tag ok">{t('Respins left: {0}', respins[depth - 1]?.left ?? left)}</span>
      {fullPay != null && depth === respins.length && <span class="tag warning">{t('Full grid')}</span>}
    </>
  );
}

export function RespinCard({ round, play, depth }: Props) {
  const { coins, respins, fullPay } = play;
  const inMoney = (pay: number) => amount(pay * round.bet, 4);
  const held = heldAt(play, depth);
  const rows = [...new Set(held.toSorted((a, b) => b.pay - a.pay).map(({ prizeId }) => prizeId))].map((id) => {
    const same = held.filter(({ prizeId }) => prizeId === id);
    return [id, amount(same.length), inMoney(payOf(same))];
  });
  if (fullPay != null && depth === respins.length) rows.push([t('Full grid'), '', inMoney(fullPay)]);
  return (
    <Card title={t('This feature')}>
      <StepList
        label={t('Respins of this feature')}
        depth={depth}
        steps={[
          [t('First coins'), amount(coins.length)],
          ...respins.map((respin, index): [string, string] => [
            t('Respin {0}', index + 1),
            respin.coins.length > 0 ? `+${respin.coins.length}` : NONE,
          ]),
        ]}
      />
      <Listing head={[t('Prize drawn'), t('Count'), t('Win at a bet of {0}', amount(round.bet, 4))]} rows={rows} />
      <CapNote {...{ round, play }} worth={payOf(heldAt(play, respins.length)) + (fullPay ?? 0)} />
    </Card>
  );
}
