// How often each prize of a wheel or a pick game is drawn.
import { type Cell, type Figure, type Formula, f, figure, joined, present, type Table } from '../document.js';
import type { FeatureFacts } from '../facts.js';
import type { PrizeCells } from '../prizes.js';
import { fixedGift } from './awards.js';
import { at, cell, columnSum, productOf, range } from './cells.js';

/** What turns a prize's weight into the times that it is drawn, for one that ends the draws and for any other. */
interface Drawing {
  perWeight(ends: boolean): Formula;
  table: Table;
}

function withReplacement(title: string, draws: number, total: Figure, ending: Formula): Drawing {
  const ends = cell('chance', f`(${ending})/${total}`);
  const mean = cell('decimal', f`IF(${ends}>0,(1-(1-${ends})^${draws})/${ends},${draws})`);
  const rows = [
    ['Chance that a draw ends it', ends],
    ['Mean draws', mean],
  ];
  return { perWeight: () => f`${mean}/${total}`, table: { title: `${title}: draws`, rows } };
}

function withoutReplacement(title: string, draws: number, total: Figure, ending: Formula): Drawing {
  const rows: Cell[][] = [];
  const others = f`(${total}-(${ending}))`;
  let goesOn: Figure | undefined;
  for (const drawn of range(draws)) {
    goesOn = cell('chance', productOf(goesOn, f`MAX(0,${others}-${drawn})/MAX(1,${total}-${drawn})`));
    rows.push([figure(drawn + 1, 'whole'), goesOn]);
  }
  const [mean, last] = [cell('decimal', columnSum(rows, 1)), goesOn ?? 1];
  const note =
    'The chance that a draw is made and opens a box that does not end the draws. The total is the mean number of those.';
  return {
    perWeight: (ends) => (ends ? f`(1-${last})/MAX(1,${ending})` : f`${mean}/MAX(1,${others})`),
    table: { title: `${title}: draws`, note, header: ['Draw', 'Goes on'], rows, total: ['Total', mean] },
  };
}

export function prizeDraws(title: string, feature: FeatureFacts, cells: PrizeCells, draws: number) {
  const ending = joined(
    cells.prizes.filter((_, index) => at(feature.prizes, index).ends).map(({ weight }) => weight),
    '+',
  );
  const drawing = (feature.replace ? withReplacement : withoutReplacement)(title, draws, cells.totalWeight, ending);
  const prizes = feature.prizes.map(({ id, ends, awards }, index) => {
    const { weight, pay } = at(cells.prizes, index);
    const times = cell('chance', productOf(weight, drawing.perWeight(ends)));
    const gifts = awards.filter(({ kind }) => kind !== 'PAY').map((award) => fixedGift(award, times));
    return { row: [id, times, cell('chance', f`${times}*${pay}`)], gifts };
  });
  const rows = prizes.map(({ row }) => row);
  const pay = cell('chance', columnSum(rows, 2));
  const header = ['Prize', 'Times drawn', 'Mean pay'];
  const table = { title: `${title}: prizes`, header, rows, total: ['Total', cell('chance', columnSum(rows, 1)), pay] };
  return { pay, gifts: prizes.flatMap(({ gifts }) => gifts), tables: present<Table>(drawing.table, table) };
}
