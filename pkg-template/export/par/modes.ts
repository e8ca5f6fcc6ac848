// All bet modes side by side.
import type { ModeRow } from '../../generated/types.js';
import { startText } from './awards.js';
import { type Cell, figure, optional, present, type Sheet, type Table } from './document.js';
import type { Facts, ModeFacts } from './facts.js';
import { warnings } from './summary.js';

function modeRow({ stdErrors, ...row }: ModeRow, mode: ModeFacts | undefined): Cell[] {
  const rate = (name: 'rtp' | 'roundHitRate' | 'triggerRate') => optional(row[name], 'percent', stdErrors[name]);
  return [
    ...[
      row.id,
      mode ? startText(mode) : null,
      figure(row.cost, 'times'),
      row.maxWin === null ? 'none' : figure(row.maxWin, 'times'),
    ],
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
      header: ['Mode', 'Starts with', 'Cost', 'Cap', 'RTP', 'Hit rate', 'Round hit rate', 'Feature odds', 'Deviation'],
      rows: allModes.modes.map((row, index) => modeRow(row, modes[index])),
    },
  ];
}

export function modeSheets(facts: Facts): Sheet[] {
  const tables = [...comparison(facts), ...warnings(facts, 'Warnings on the bet modes', facts.allModes?.issues ?? [])];
  return present(tables.length > 0 && { name: 'Bet modes', tables });
}
