// The rules and the prizes of a wheel, a pick game or a hold-and-win.
import { awardsText, byCount } from './awards.js';
import {
  type Cell,
  estimate,
  type Figure,
  f,
  figure,
  oneIn,
  present,
  ratio,
  sum,
  sumOfEstimates,
  sumProduct,
  type Table,
} from './document.js';
import { capNote, type Facts, type FeatureFacts } from './facts.js';
import { totalWeight } from './odds.js';

/** The cells of a feature that formulas name. */
export interface PrizeCells {
  prizes: { weight: Figure; chance: Figure; pay: Figure }[];
  totalWeight: Figure;
  meanPay: Figure;
  /** Of a hold-and-win, by the coins held. */
  coinChances: Figure[];
  fullPay?: Figure;
}

const isHoldAndWin = ({ chances }: FeatureFacts) => chances.length > 0;

function drawRules({ id, prizes, replace }: FeatureFacts): Table {
  const rows = present<Cell[]>(
    ['Draws', `as many as its award gives${prizes.some(({ ends }) => ends) ? ', or until a prize that ends it' : ''}`],
    [
      'Each draw',
      replace
        ? 'takes one prize by weight, from all of them'
        : 'opens one box, which is then gone. A weight is a number of boxes, and drawing stops when none is left',
    ],
  );
  return { title: `Rules of ${id}`, rows };
}

function respinRules({ design }: Facts, { id, respins }: FeatureFacts, { coinChances, fullPay }: PrizeCells): Table[] {
  const config = design.features?.[id];
  const rows = present<Cell[]>(
    typeof config === 'object' && config && 'symbolId' in config && ['Coin', String(config.symbolId)],
    ['Respins', `${respins}. A respin with a new coin sets those left back to ${respins}; any other uses one`],
    ['Prizes', 'each coin draws one by weight, the first coins too'],
    fullPay ? ['Full grid', fullPay, 'Added to the coins. It ends the feature.'] : ['Full grid', 'ends the feature'],
  );
  return [
    { title: `Rules of ${id}`, rows },
    {
      title: `Coin chances of ${id}`,
      note: 'The chance that an empty cell gets a coin in a respin, by the coins held before that respin.',
      header: ['Coins held', 'Chance', '1 in'],
      rows: byCount(coinChances).map(([counts, chance]) => [counts, chance, oneIn(chance)]),
    },
  ];
}

/** Adjacent counts with the same chance share a cell. */
function chanceCells(chances: number[]): Figure[] {
  const cells: Figure[] = [];
  for (const chance of chances) {
    const last = cells.at(-1);
    cells.push(last?.value === chance ? last : figure(chance, 'chance'));
  }
  return cells;
}

/** `rtp` is what the prizes pay themselves, if the leading mode can start the feature. */
export function prizeOdds(facts: Facts, feature: FeatureFacts, cost: Figure) {
  const [WEIGHT, CHANCE, PAY] = [1, 2, 4];
  const priced = facts.analysis.features.find(({ id }) => id === feature.id);
  const others = feature.prizes.map(({ awards, ends }) => {
    const further = awards.filter(({ kind }) => kind !== 'PAY');
    return present(further.length > 0 && awardsText(further), ends && 'ends the draws').join('; ');
  });
  const hasOthers = others.some((text) => text !== '');
  const [PER_ROUND, RTP] = hasOthers ? [6, 8] : [5, 7];
  const rows: Cell[][] = [];
  const prizes: PrizeCells['prizes'] = [];
  const given = feature.prizes.map(({ weight }) => weight);
  const weights = totalWeight(given, rows, WEIGHT);
  for (const [index, prize] of feature.prizes.entries()) {
    const weight = figure(prize.weight, 'plain');
    const chance = ratio(weight, weights, 'chance');
    const pays = prize.awards.reduce((total, { kind, amount }) => total + (kind === 'PAY' ? (amount ?? 0) : 0), 0);
    const pay = figure(pays, 'times');
    const row: Cell[] = [prize.id, weight, chance, oneIn(chance), pay, ...(hasOthers ? [others[index] ?? null] : [])];
    const drawn = priced?.prizes?.[index];
    if (drawn) {
      const [perRound, scale] = [estimate(drawn.perRound, 'chance', drawn.stdError), pay.value / cost.value];
      const rtp = figure(perRound.value * scale, 'percent', f`${perRound}*${pay}/${cost}`);
      row.push(perRound, oneIn(perRound), { ...rtp, error: drawn.stdError * scale });
    }
    rows.push(row);
    prizes.push({ weight, chance, pay });
  }
  const cells: PrizeCells = {
    prizes,
    totalWeight: weights,
    meanPay: sumProduct(rows, CHANCE, PAY, 'times'),
    coinChances: chanceCells(feature.chances),
    fullPay: feature.fullPay > 0 ? figure(feature.fullPay, 'times') : undefined,
  };
  const rtp = priced?.prizes ? sumOfEstimates(rows, RTP, 'percent') : undefined;
  const draw = isHoldAndWin(feature) ? 'one coin' : feature.replace ? 'one draw' : 'the first draw';
  const note = present(
    `Probability = weight ÷ total weight, for ${draw}, and the total of the pays is their mean. Pays are × bet and never multiplied.`,
    rtp &&
      `The engine computes how often a round draws each prize, ${capNote(facts.mode)}. RTP = per round × pay ÷ cost.`,
    rtp && feature.fullPay > 0 && "The pay of a full grid is in the feature's RTP, and not in this one.",
    !priced && `No round of the mode ${facts.mode.id} has this feature.`,
  );
  const table: Table = {
    title: `Prizes of ${feature.id}`,
    note: note.join(' '),
    header: [
      ...present('Prize', 'Weight', 'Probability', '1 in', 'Pay', hasOthers && 'Other award'),
      ...(rtp ? ['Per round', '1 in (rounds)', 'RTP'] : []),
    ],
    rows,
    total: [
      ...['Total', weights, sum(rows, CHANCE, 'chance'), null, cells.meanPay],
      ...(hasOthers ? [null] : []),
      ...(rtp ? [sumOfEstimates(rows, PER_ROUND, 'chance'), null, rtp] : []),
    ],
  };
  const rules = isHoldAndWin(feature) ? respinRules(facts, feature, cells) : [drawRules(feature)];
  return { tables: [...rules, table].map((each): Table => ({ ...each, isSource: true })), rtp, cells };
}
