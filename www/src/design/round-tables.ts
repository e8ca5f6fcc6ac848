/** Keeps the round tables in step with the modes and features that they name. */

import type { Design } from 'slotmath';
import { getIn, type Path, setIn } from './path';
import { type Outcome, TABLE_HOLDERS } from './read';

type Entry = [mode: string, item: unknown];

/** Changes what is listed by mode at `place`, and removes the list once it is empty. */
function withEntries(design: Design, place: Path, change: (entries: Entry[]) => Entry[]): Design {
  return TABLE_HOLDERS.reduce((now, holder) => {
    const path = [...holder, ...place];
    const map = getIn(now, path);
    if (!map || typeof map !== 'object') return now;
    const entries = change(Object.entries(map));
    return setIn(now, path, entries.length > 0 ? Object.fromEntries(entries) : undefined);
  }, design);
}

const withTablesAndPools = (design: Design, change: (entries: Entry[]) => Entry[]): Design =>
  withEntries(withEntries(design, ['roundTables'], change), ['frozenPools', 'rounds'], change);

export const withoutRoundTable = (design: Design, mode: string): Design =>
  withTablesAndPools(design, (entries) => entries.filter(([id]) => id !== mode));

export const withRoundTableMoved = (design: Design, from: string, to: string): Design =>
  withTablesAndPools(design, (entries) => entries.map(([id, item]) => [id === from ? to : id, item]));

/** Gives the outcomes of a feature its new name. Without one they go, as no round could fall in them. */
export const withFeatureInTables = (design: Design, from: string, to?: string): Design =>
  withEntries(design, ['roundTables'], (entries) =>
    entries.map(([mode, table]) => {
      const outcomes = getIn(table, ['outcomes']) as Outcome[] | undefined;
      if (!Array.isArray(outcomes) || outcomes.every(({ feature }) => feature !== from)) return [mode, table];
      const renamed = (outcome: Outcome) => (to === undefined ? [] : { ...outcome, feature: to });
      const next = outcomes.flatMap((outcome) => (outcome.feature === from ? renamed(outcome) : outcome));
      return [mode, setIn(table, ['outcomes'], next)];
    }),
  );

/** One outcome that holds every round, to be split into ranges. */
export const withFirstRoundTable = (design: Design, mode: string): Design =>
  setIn(design, ['roundTables', mode], { outcomes: [{ id: 'ANY', weight: 1000, multiplierRange: { min: 0 } }] });
