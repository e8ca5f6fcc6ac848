// Awards, and the plays of a served round that are no spins, as text.
import { plural, times } from '../format.js';
import type { Award, Coin, HoldAndWinPlay, PrizesPlay } from '../node.js';
import { table } from './table.js';
import type { Lines } from './terminal.js';

export function describeAward({ feature, spins, multiplier, draws, held, pay }: Award): string {
  if (pay != null) return `pays ${times(pay)}`;
  if (spins != null) {
    const place = feature && feature !== 'FREE' ? ` in ${feature}` : '';
    return `wins ${plural(spins, feature ? 'free spin' : 'extra spin')}${place}${multiplier ? ` at ${times(multiplier)}` : ''}`;
  }
  if (held != null) return `starts ${feature} with ${plural(held, 'coin')}`;
  return `starts ${feature}${draws && draws > 1 ? ` with up to ${plural(draws, 'draw')}` : ''}`;
}

export function drawPrizes({ prizeIds, awards }: PrizesPlay): Lines {
  const rows = prizeIds.map((id, draw) => [`Draw ${draw + 1}`, id, (awards[draw] ?? []).map(describeAward).join(', ')]);
  return table(rows, 'l').map((row) => `  ${row}`);
}

/** The grid with the coins that have just landed in brackets. */
function drawCoins(heights: number[], held: Coin[], landed: Coin[]): Lines {
  const cells = Array.from({ length: Math.max(...heights) }, (_, row) =>
    heights.map((height): string => (row < height ? ' · ' : '')),
  );
  for (const coin of [...held, ...landed]) {
    const pay = times(coin.pay);
    const label = coin.prizeId === pay ? pay : `${coin.prizeId} ${pay}`;
    cells[coin.row]?.splice(coin.col, 1, landed.includes(coin) ? `[${label}]` : ` ${label} `);
  }
  return table(cells, 'l').map((row) => `  ${row}`);
}

export function drawHoldAndWin({ heights, coins, left, respins, fullPay }: HoldAndWinPlay): Lines {
  const stages = [{ coins, left }, ...respins];
  return [
    stages.map((stage, index) => {
      const held = stages.slice(0, index).flatMap(({ coins }) => coins);
      const count = stage.coins.length;
      const news = index === 0 ? `Start: ${plural(count, 'coin')}` : `Respin ${index}: ${plural(count, 'new coin')}`;
      return [`    ${news}, ${plural(stage.left, 'respin')} left`, count > 0 && drawCoins(heights, held, stage.coins)];
    }),
    fullPay !== null && `    The grid is full, which adds ${times(fullPay)}`,
  ];
}
