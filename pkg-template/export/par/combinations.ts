// What a full cycle of one reel set wins: its combinations and its triggers.
import {
  type Cell,
  copy,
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
import type { CombinationFacts, CycleFacts, SetFacts } from './facts.js';

/** A cycle has a fraction of a hit where more than the stops is drawn. */
const formatOf = (counts: (number | null)[]) =>
  counts.every((count) => Number.isInteger(count ?? 0)) ? 'whole' : 'decimal';

export function triggerOdds(name: string, triggers: NonNullable<CycleFacts['triggers']>, cycle: Figure) {
  const [HITS, CHANCE, SPINS] = [1, 2, 4];
  if (triggers.length === 0) return undefined;
  const format = formatOf(triggers.map(({ hits }) => hits));
  const rows = triggers.map((row): Cell[] => {
    const hits = estimate(row.hits, format, 0);
    const chance = ratio(hits, cycle, 'chance');
    return [figure(row.count, 'whole'), hits, chance, oneIn(chance), figure(row.spins, 'whole')];
  });
  const [trigger, spins] = [sum(rows, CHANCE, 'chance'), sumProduct(rows, CHANCE, SPINS, 'decimal')];
  const table: Table = {
    title: `${name} triggers`,
    header: ['Scatters', 'Hits in cycle', 'Probability', '1 in', 'Spins won'],
    rows,
    total: ['Per spin', sum(rows, HITS, format), trigger, oneIn(trigger), spins],
    isSource: true,
  };
  return { table, trigger, spins };
}

/** What the table of a set's combinations takes from the rest of the sheet. */
export interface Setting {
  name: string;
  set: SetFacts;
  isWays: boolean;
  cycle: Figure;
  /** The part of the RTP that a mean pay gives, and that rule in words. */
  rtpOf(meanPay: Figure): Figure;
  rtpNote: string;
}

/** Its `pay` is before every multiplier of the spin. */
export function combinationOdds({ name, set, isWays, cycle, rtpOf, rtpNote }: Setting, all: CombinationFacts[]) {
  const [PAY, HITS] = [4, 5];
  const [MEAN_PAY, RTP] = isWays ? [9, 10] : [8, 9];
  const format = formatOf(all.flatMap(({ hits, ways }) => [hits, ways]));
  const rows = all.map((combination): Cell[] => {
    const [pay, hits] = [figure(combination.pay, 'times'), estimate(combination.hits, format, 0)];
    const chance = ratio(hits, cycle, 'chance');
    const ways = combination.ways === null ? copy(hits) : estimate(combination.ways, format, 0);
    const paid = isWays ? ways : hits;
    const meanPay = figure((pay.value * paid.value) / cycle.value, 'chance', f`${pay}*${paid}/${cycle}`);
    return [
      ...[
        combination.id,
        combination.rule,
        figure(combination.count, 'whole'),
        figure(combination.multiplier, 'whole'),
      ],
      ...[pay, hits, chance, oneIn(chance), ...present(isWays && ways), meanPay, rtpOf(meanPay)],
    ];
  });
  const [pay, rtp] = [sum(rows, MEAN_PAY, 'chance'), sumOfEstimates(rows, RTP, 'percent')];
  const hasFullReels = set.modifiers.some(({ table }) => table?.type === 'FULL_REELS');
  const hasBook = all.some(({ rule }) => rule === 'BOOK');
  const note = present(
    `Hits count every win${all.some(({ rule }) => rule === 'ANYWHERE') ? '' : ' on every line'}, so one spin can have several.`,
    format === 'decimal' && 'They are means over whatever else a spin draws.',
    hasFullReels && "The multiplier is that of a line's wilds × that of the full reels.",
    hasBook &&
      'A BOOK row is one win on all paylines, whose number is its multiplier; its hits allow for the chance of its symbol.',
    'The engine counts them: no formula does for these rules.',
    `Mean pay = pay × ${isWays ? 'ways' : 'hits'} ÷ cycle. ${rtpNote}`,
  );
  const table: Table = {
    title: `${name} combinations`,
    note: note.join(' '),
    header: [
      ...[
        'Symbol',
        'Rule',
        'Count',
        hasFullReels || hasBook ? 'Multiplier' : 'Wild multiplier',
        'Pay',
        'Hits in cycle',
      ],
      ...present('Hits per spin', '1 in', isWays && 'Ways in cycle', 'Mean pay', 'RTP'),
    ],
    rows,
    total: [
      ...['Total', ...Array<Cell>(PAY).fill(null), sum(rows, HITS, format)],
      ...[...Array<Cell>(MEAN_PAY - HITS - 1).fill(null), pay, rtp],
    ],
    isSource: true,
  };
  return { table, pay, rtp };
}
