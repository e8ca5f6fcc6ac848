// The sheets of the bet modes whose rounds are drawn whole, by the weights of a round table.
import { span } from '../../format.js';
import { calculated } from './calculate.js';
import { type Cell, type Figure, f, figure, lasting, oneIn, ratio, sum, sumProduct, type Table } from './document.js';
import type { Facts, RoundTableFacts } from './facts.js';
import { totalWeight } from './odds.js';
import { poolTables } from './pools.js';
import { fitsSheetName } from './states.js';
import { checkRows, type OddsSheets } from './table-rtp.js';

function roundOdds(facts: Facts, { analysis, pools }: RoundTableFacts, tab: string) {
  const [WEIGHT, CHANCE, WIN, FEATURE, RTP] = [4, 5, 7, 8, 9];
  const { mode } = analysis;
  const outcomes = facts.design.roundTables?.[mode]?.outcomes ?? [];
  const histograms = poolTables(`Mode ${mode}:`, pools, 'a whole round, with its features and under its cap');
  const cost = figure(analysis.cost, 'times');
  const rows: Cell[][] = [];
  const weights = totalWeight(
    outcomes.map(({ weight }) => weight),
    rows,
    WEIGHT,
  );
  for (const [index, { id, name, feature, multiplierRange, ...outcome }] of outcomes.entries()) {
    const row = analysis.outcomes.BASE[index];
    const weight = figure(outcome.weight, 'plain');
    const chance = ratio(weight, weights, 'chance');
    const win = histograms.meanOf(id);
    // An outcome without a round can have no weight.
    const rtp = win ? f`${chance}*${win}/${cost}` : f`IF(${weight}>0,NA(),0)`;
    rows.push([
      ...[
        id,
        name ?? null,
        `${row?.type}${feature ? ` ${feature}` : ''}`,
        span(multiplierRange.min, multiplierRange.max),
      ],
      ...[
        weight,
        chance,
        oneIn(chance),
        win ?? 'no rounds',
        lasting(row?.triggerShare ?? 0, 'percent'),
        calculated('percent', rtp),
      ],
    ]);
  }
  const [trigger, rtp] = [sumProduct(rows, CHANCE, FEATURE, 'percent'), sum(rows, RTP, 'percent')];
  const total = calculated('percent', f`${rtp}`);
  const table: Table = {
    title: `Round table of the mode ${mode}`,
    note: "A round draws one outcome, and then one entry of its pool. Probability = weight ÷ total weight. The mean win (× bet) is that of the outcome's pool, under the cap. RTP = probability × mean win ÷ cost.",
    header: ['Outcome', 'Name', 'Type', 'Wins', 'Weight', 'Probability', '1 in', 'Mean win', 'Has a feature', 'RTP'],
    rows,
    total: [
      'Total',
      null,
      null,
      null,
      weights,
      sum(rows, CHANCE, 'chance'),
      null,
      sumProduct(rows, CHANCE, WIN, 'decimal'),
      trigger,
      rtp,
    ],
    isSource: true,
  };
  const engine = { value: analysis.rtp.actual?.total ?? 0, error: 0 };
  const about: Table = {
    title: `Rounds of the mode ${mode}`,
    rows: [['Cost', cost], ['RTP of the table', total], ...checkRows(total, engine, 'Both start from the same pools.')],
    isSource: true,
    results: [total],
    followsInputs: true,
  };
  const sheets = [
    { name: `${tab} rounds`, tables: [about, table] },
    { name: `${tab} pools`, tables: histograms.tables },
  ];
  return { sheets, rtp, trigger, engine };
}

/** `rtp` is what the table of the leading mode adds up to, if it has one. */
export function roundTableSheets(facts: Facts): OddsSheets {
  const ids = facts.modes.map(({ id }) => id);
  const all = facts.roundTables.map((table) => {
    const { mode } = table.analysis;
    return { ...roundOdds(facts, table, `Mode ${fitsSheetName(mode, ids) ? mode : ids.indexOf(mode) + 1}`), mode };
  });
  const leading = all.find(({ mode }) => mode === facts.mode.id);
  const shown = (total: Figure) => calculated('percent', f`${total}`);
  return {
    sheets: all.flatMap(({ sheets }) => sheets),
    rtp: leading && {
      mode: leading.mode,
      total: shown(leading.rtp),
      remark: "Each outcome's probability × the mean win of its pool ÷ cost.",
      after: [['Feature odds from the tables', shown(leading.trigger)]],
      check: { engine: leading.engine, remark: 'Both start from the same pools.' },
      isUnderCap: true,
    },
  };
}
