// What the bridge kept of a game of chance, mode by mode.
import { oddsWithin, within } from '../format.js';
import type { Character, ModeCharacter } from '../node.js';
import { ESTIMATES } from './figures.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';

type Name = Exclude<keyof Character, 'stdErrors'>;
type Show = (value: number, error: number | undefined) => string;

const asPercent: Show = (value, error) => within(error).percent(value);
const asOdds: Show = (value, error) => oddsWithin(value, error, error !== undefined);

const FIGURES: [label: string, name: Name, show: Show][] = [
  ['RTP', 'rtp', asPercent],
  ['Hit rate', 'hitRate', asPercent],
  ['Feature odds', 'triggerRate', asOdds],
  ['Deviation', 'stdDev', (value, error) => within(error).times(value)],
  ['100x or more', 'atLeast100', asOdds],
  ['1,000x or more', 'atLeast1000', asOdds],
  ['The cap', 'atCap', asOdds],
];

export function comparisonTables(modes: ModeCharacter[]): Lines {
  const tables = modes.map(({ mode, before, after }) =>
    section(
      `Mode ${mode}, before and after`,
      ['', 'By chance', 'Weighted'],
      FIGURES.filter(([, name]) => before[name] !== null && after[name] !== null).map(([label, name, show]) => [
        label,
        ...[before, after].map((figures) => show(figures[name] ?? 0, figures.stdErrors[name])),
      ]),
    ),
  );
  const errors = modes.flatMap(({ before, after }) =>
    [before, after].flatMap(({ stdErrors }) => Object.values(stdErrors)),
  );
  return [tables, errors.some(Boolean) && [`± is ${ESTIMATES}.`, '']];
}
