// The summary of one bet mode of any game, and all modes side by side.
import type { ModeRow } from '../../generated/types.js';
import { startText } from './awards.js';
import {
  type Cell,
  estimate,
  type Figure,
  figure,
  oneIn,
  optional,
  present,
  product,
  type Sheet,
  type Table,
} from './document.js';
import type { Facts, ModeFacts } from './facts.js';
import { bands, game, line, prize, simulation, warnings } from './summary.js';

const BY_ENGINE = 'Computed by the engine, unless a remark gives the formula.';

function modeTable({ mode, analysis }: Facts, cost: Figure): Table {
  const rows = [
    ['Mode', mode.id],
    ['Cost', cost, 'RTPs and deviations are per unit staked. Wins and caps are multiples of the bet.'],
    ['A round starts with', startText(mode)],
    ['Win cap', optional(analysis.maxWin, 'times') ?? 'none'],
  ];
  return { title: 'Bet mode of this sheet', rows };
}

function rtp(facts: Facts, fromTables: Figure | undefined): Table {
  const { analysis, rtp, mode } = facts;
  const errors = analysis.rtp.stdErrors;
  const capped = analysis.maxWin === null ? '' : ' Under the cap.';
  const part = (label: string, name: 'base' | 'free', remark: string) => {
    const error = errors?.[name] ?? analysis.stdErrors.rtp;
    return line(facts, error ? 'rtp' : '', label, estimate(rtp[name], 'percent', error), `${remark}${capped}`);
  };
  const rows = present<Cell[]>(
    line(
      facts,
      'rtp',
      'RTP',
      estimate(rtp.total, 'percent', analysis.stdErrors.rtp),
      `All wins ÷ all stakes.${capped}`,
    ),
    mode.state !== null && part('From paid spins', 'base', "Their wins and their triggers' pays."),
    part('From features', 'free', 'All the rest of a round.'),
    fromTables && [
      capped ? 'RTP from the tables, before the cap' : 'RTP from the tables',
      fromTables,
      'The sum of the RTP of all combinations and prizes.',
    ],
  );
  return { title: 'Return to player', note: BY_ENGINE, rows };
}

function spread(facts: Facts): Table {
  const { analysis, rounds } = facts;
  const { stdErrors, topWin, topIsUncertain } = analysis;
  const rate = (name: 'hitRate' | 'roundHitRate' | 'triggerRate', label: string, remark: string) => {
    const value = analysis[name];
    if (value === null) return [];
    const chance = estimate(value, 'percent', stdErrors[name]);
    return [line(facts, name, label, chance, remark), line(facts, name, `${label}, 1 in`, oneIn(chance) ?? 'never')];
  };
  const [deviation, z] = [
    estimate(analysis.stdDev ?? 0, 'decimal', stdErrors.stdDev),
    figure(rounds.volatility.z, 'decimal'),
  ];
  const isOnlyFound = topIsUncertain && topWin?.win !== analysis.maxWin;
  const top = (): Cell[][] => {
    if (!topWin) return [['Top win', 'unlimited', 'Features can add to a round without end.']];
    if (!topIsUncertain) return prize(facts, 'topWin', 'Top win', topWin);
    const remark = isOnlyFound ? 'A larger one may be possible.' : 'The cap. The sample says too little of its odds.';
    return [[isOnlyFound ? 'Largest win found' : 'Top win', figure(topWin.win, 'times'), remark]];
  };
  const rows = [
    ...rate('hitRate', 'Hit rate', 'Paid spins whose own pay is above 0.'),
    ...rate('roundHitRate', 'Round hit rate', 'Rounds that win anything.'),
    ...rate('triggerRate', 'Trigger rate', 'Rounds that have a feature.'),
    line(facts, 'stdDev', 'Standard deviation', deviation, "Of a whole round's win ÷ its cost."),
    ['z for 95% confidence', z],
    line(facts, 'stdDev', 'Volatility index', product('decimal', z, deviation), 'z × standard deviation.'),
    ...top(),
  ];
  return { title: 'Hits and volatility', note: BY_ENGINE, rows };
}

function modeRow({ stdErrors, ...row }: ModeRow, mode: ModeFacts | undefined): Cell[] {
  const rate = (name: 'rtp' | 'roundHitRate' | 'triggerRate') => optional(row[name], 'percent', stdErrors[name]);
  return [
    ...[row.id, mode ? startText(mode) : null, figure(row.cost, 'times'), optional(row.maxWin, 'times') ?? 'none'],
    ...[rate('rtp') ?? 'see the warnings', optional(row.hitRate, 'percent', stdErrors.hitRate)],
    ...[rate('roundHitRate'), rate('triggerRate'), optional(row.stdDev, 'decimal', stdErrors.stdDev)],
  ];
}

function comparison({ modes, allModes, isRefined }: Facts): Table[] {
  if (!allModes) return [];
  const effort = isRefined ? ' These are not refined, so their errors can be larger than those of the summary.' : '';
  return [
    {
      title: 'Bet modes',
      note: `Computed by the engine, each under its own cap. A figure with ± is an estimate, with its standard error.${effort}`,
      header: ['Mode', 'Starts with', 'Cost', 'Cap', 'RTP', 'Hit rate', 'Round hit rate', 'Trigger rate', 'Deviation'],
      rows: allModes.modes.map((row, index) => modeRow(row, modes[index])),
    },
  ];
}

/** `cost` is the mode's, for other sheets to name. `fromTables` is their RTP, if they hold all of it. */
export function modeSheets(facts: Facts, cost: Figure, fromTables?: Figure): Sheet[] {
  const modeIssues = facts.allModes?.issues ?? [];
  const about = game(facts);
  const tables = [
    { ...about, rows: about.rows.filter(([label]) => label !== 'Win cap') },
    ...[modeTable(facts, cost), rtp(facts, fromTables), spread(facts), simulation(facts), bands(facts)],
    ...warnings(facts, 'Warnings', facts.analysis.issues),
  ];
  const modes = [...comparison(facts), ...warnings(facts, 'Warnings on the bet modes', modeIssues)];
  return present({ name: 'Summary', tables }, modes.length > 0 && { name: 'Bet modes', tables: modes });
}
