// All bet modes side by side.
import { NOT_AVAILABLE, oddsWithin, times, within } from '../format.js';
import type { ModeComparison, ModeRow } from '../node.js';
import { prize, uncertainty } from './figures.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';

function describe(mode: ModeRow): string[] {
  const { id, cost, maxWin, rtp, hitRate, roundHitRate, triggerRate, stdDev, topWin, stdErrors } = mode;
  return [
    id,
    times(cost),
    within(stdErrors.rtp).percent(rtp),
    within(stdErrors.hitRate).percent(hitRate, 2),
    within(stdErrors.roundHitRate).percent(roundHitRate, 2),
    triggerRate === null ? NOT_AVAILABLE : oddsWithin(triggerRate, stdErrors.triggerRate, 'triggerRate' in stdErrors),
    within(stdErrors.stdDev).times(stdDev, 2),
    maxWin === null ? 'none' : times(maxWin),
    topWin ? prize(topWin, stdErrors.topWin, uncertainty(mode, maxWin)) : rtp === null ? NOT_AVAILABLE : 'unlimited',
  ];
}

export function modeTable({ modes }: ModeComparison): Lines {
  const header = ['Mode', 'Cost', 'RTP', 'Hit rate', 'Round hit rate', 'Feature odds', 'Deviation', 'Cap', 'Top win'];
  return section('Bet modes', header, modes.map(describe), 'lrrrrrrrl');
}
