// The distribution of a round's win.
import { number } from '../../format.js';
import type { WinBand } from '../../generated/types.js';
import { type Cell, figure, oneIn, type Sheet, sum, type Table } from './document.js';
import type { Facts } from './facts.js';

export const DISTRIBUTION = 'Win distribution';

const CAVEATS = {
  exact: '',
  binned: ' Pays were too fine to table one by one, so the bands are estimates.',
  sampled: ' The reels were too large to count, so the bands are estimates.',
};

export function bandLabel({ from, to }: WinBand): string {
  if (to === null) return `${number(from)}x and up`;
  return from === 0 ? `above 0, under ${number(to)}x` : `${number(from)}x to under ${number(to)}x`;
}

function withOdds(label: Cell, probability: number, ...rest: Cell[]): Cell[] {
  const chance = figure(probability, 'chance');
  return [label, chance, oneIn(chance), ...rest];
}

/** Whether a band's chance stands clear of the tail that the distribution leaves out. */
export const isKnown = ({ rounds }: Facts, { probability }: WinBand) =>
  probability === 0 || probability > rounds.omitted;

export function winsSheet(facts: Facts): Sheet {
  const { rounds } = facts;
  const rows = [
    withOdds('no win', 1 - rounds.hitRate, figure(0, 'percent')),
    ...rounds.rtpByWin.map((band) =>
      isKnown(facts, band)
        ? withOdds(bandLabel(band), band.probability, figure(band.rtp, 'percent'))
        : [bandLabel(band), 'too rare to tell', null, null],
    ),
  ];
  const tables: Table[] = [
    {
      title: DISTRIBUTION,
      note: `The whole win of a round, with its free spins and under any cap.${CAVEATS[rounds.method]}`,
      header: ['Win', 'Probability', '1 in', 'RTP'],
      rows,
      total: ['Total', sum(rows, 1, 'chance'), null, sum(rows, 3, 'percent')],
    },
    {
      title: 'Large wins',
      header: ['At least', 'Probability', '1 in'],
      rows: rounds.odds.map(({ atLeast, probability }) => {
        const win = figure(atLeast, 'times');
        return probability === null ? [win, 'too rare to tell', null] : withOdds(win, probability);
      }),
    },
    {
      title: 'Percentiles',
      header: ['Share of rounds', 'Win at most'],
      rows: rounds.percentiles.map(({ level, win }) => [figure(level, 'percent'), figure(win, 'times')]),
    },
  ];
  return { name: 'Wins', tables };
}
