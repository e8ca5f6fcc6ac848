// The features of the leading mode: the odds and worth of each, and the awards that lead from one to another.
import type { FeatureRow } from '../../generated/types.js';
import {
  type Cell,
  estimate,
  type Figure,
  f,
  figure,
  isFigure,
  oneIn,
  optional,
  present,
  sumOfEstimates,
  type Table,
} from './document.js';
import { capNote, type Facts } from './facts.js';
import { prizeOdds } from './prizes.js';

const TYPES = { SPINS: 'spins', PRIZES: 'prizes', HOLD_AND_WIN: 'hold-and-win' };

const oddsOf = (chance: Cell) => (isFigure(chance) ? oneIn(chance) : null);

function featureRow(row: FeatureRow, cost: Figure): Cell[] {
  const { stdErrors } = row;
  const chance = optional(row.probability, 'chance', stdErrors.probability);
  const starts = optional(row.perRound, 'chance', stdErrors.perRound);
  const win = optional(row.averageWin, 'times', stdErrors.averageWin);
  const rtp = isFigure(starts) &&
    isFigure(win) && {
      ...figure((starts.value * win.value) / cost.value, 'percent', f`${starts}*${win}/${cost}`),
      error: stdErrors.rtp,
    };
  const spins = optional(row.averageSpins, 'decimal', stdErrors.averageSpins);
  return [row.id, TYPES[row.type], chance, oddsOf(chance), starts, spins, win, rtp || null];
}

/** `rtps` has each feature's part of the RTP, by its id. */
function featureOdds({ analysis, mode }: Facts, cost: Figure) {
  const RTP = 7;
  const rows = analysis.features.map((row) => featureRow(row, cost));
  const isPriced = analysis.features.some(({ rtp }) => rtp !== null);
  const table: Table = {
    title: 'Features',
    note: `In the mode ${analysis.mode}, ${capNote(mode)}. The engine computes the probability that a round starts a feature at least once, its starts per round, and the mean spins and win (× bet) of one, without the features that it starts. RTP = starts × mean win ÷ cost.${isPriced ? '' : ' Only the cap ends these features, so they have no means before it.'}`,
    header: ['Feature', 'Type', 'Probability', '1 in', 'Starts per round', 'Mean spins', 'Mean win', 'RTP'],
    rows,
    total: isPriced ? ['Total', ...Array<Cell>(RTP - 1).fill(null), sumOfEstimates(rows, RTP, 'percent')] : undefined,
  };
  return { table, rtps: new Map(rows.map((row) => [row[0], row[RTP]])) };
}

function linkTable({ analysis, mode }: Facts): Table {
  const rows = analysis.featureLinks.map((link): Cell[] => {
    const perPlay = estimate(link.perPlay, 'chance', link.perPlayStdError);
    return [
      link.from ?? (mode.state === null ? "the mode's award" : 'the paid spin'),
      link.to,
      link.isRetrigger ? 'retrigger' : 'new feature',
      perPlay,
      oneIn(perPlay),
      estimate(link.perRound, 'chance', link.perRoundStdError),
      optional(link.rtp, 'percent', link.rtpStdError),
    ];
  });
  return {
    title: 'Links between features',
    note: `The mean number of awards, computed by the engine, ${capNote(mode)}. A play is one spin, or one whole feature of prizes. The RTP is what the features so started win themselves. Retriggers count even where a limit leaves nothing of them.`,
    header: ['From', 'To', 'Award', 'Per play', '1 in', 'Per round', 'RTP'],
    rows,
  };
}

/** `rtps` are the parts of the RTP that are no spins. `cells` are those of each feature of prizes, by its id. */
export function featureSheets(facts: Facts, cost: Figure) {
  const { features, featureLinks } = facts.analysis;
  const odds = featureOdds(facts, cost);
  const listed = facts.features.map((feature) => {
    const { tables, rtp, cells } = prizeOdds(facts, feature, cost);
    // A full grid's pay is no prize, so only the feature's own row has it.
    return { id: feature.id, tables, cells, rtp: feature.fullPay > 0 ? odds.rtps.get(feature.id) : rtp };
  });
  const tables = present<Table>(
    features.length > 0 && odds.table,
    featureLinks.length > 0 && linkTable(facts),
    ...listed.flatMap(({ tables }) => tables),
  );
  return {
    sheets: present(tables.length > 0 && { name: 'Features', tables }),
    rtps: listed.map(({ rtp }) => rtp).filter(isFigure),
    cells: new Map(listed.map(({ id, cells }) => [id, cells])),
  };
}
