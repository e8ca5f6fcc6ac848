// The distribution of a round's win.
import { number } from '../../format.js';
import type { WinBand } from '../../generated/types.js';
import { type Cell, estimate, figure, oneIn, type Sheet, sum, type Table } from './document.js';
import type { Facts } from './facts.js';

export const DISTRIBUTION = 'Win distribution';

const CAVEATS = {
  exact: '',
  binned: ' Pays were too fine to table one by one, so the bands are estimates, ± a bound on their error.',
  sampled:
    ' The game is too large to count, so the bands are estimates, ± their standard error. Where pays are put in bins, the ± also holds a bound on that error, which can be far larger.',
};

export function bandLabel({ from, to }: WinBand): string {
  if (to === null) return `${number(from)}x and up`;
  return from === 0 ? `above 0, under ${number(to)}x` : `${number(from)}x to under ${number(to)}x`;
}

function withOdds(label: Cell, probability: number, error: number | undefined, ...rest: Cell[]): Cell[] {
  const chance = estimate(probability, 'chance', error);
  return [label, chance, oneIn(chance), ...rest];
}

/** Whether a band's chance stands clear of the tail that the distribution leaves out. */
export const isKnown = ({ rounds }: Facts, { probability }: WinBand) =>
  probability === 0 || probability > rounds.omitted;

export function winsSheet(facts: Facts): Sheet {
  const { rounds } = facts;
  const rows = [
    withOdds('no win', 1 - rounds.hitRate, rounds.stdErrors.hitRate, estimate(0, 'percent', 0)),
    ...rounds.rtpByWin.map((band) =>
      isKnown(facts, band)
        ? withOdds(
            bandLabel(band),
            band.probability,
            band.probabilityStdError,
            estimate(band.rtp, 'percent', band.rtpStdError),
          )
        : [bandLabel(band), 'too rare to tell', null, null],
    ),
  ];
  const tables: Table[] = [
    {
      title: DISTRIBUTION,
      note: `The whole win of a round, with its free spins and under any cap.${CAVEATS[rounds.method]}`,
      header: ['Win', 'Probability', '1 in', 'RTP'],
      rows,
      total: ['Total', sum(rows, 1, 'chance'), null, { ...sum(rows, 3, 'percent'), error: rounds.stdErrors.rtp }],
    },
    {
      title: 'Large wins',
      header: ['At least', 'Probability', '1 in'],
      rows: rounds.odds.map(({ atLeast, probability, stdError }) => {
        const win = figure(atLeast, 'times');
        return probability === null ? [win, 'too rare to tell', null] : withOdds(win, probability, stdError);
      }),
    },
    {
      title: 'Percentiles',
      header: ['Share of rounds', 'Win at most'],
      rows: rounds.percentiles.map(({ level, win, stdError }) => [
        figure(level, 'percent'),
        estimate(win, 'times', stdError),
      ]),
    },
  ];
  return { name: 'Wins', tables };
}
