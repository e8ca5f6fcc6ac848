/** The kinds of game, and the way from one to another that loses nothing. */

import type { Design } from 'slotmath';
import { getIn, type Path, setIn } from './path';
import { hasSource, isWeighted, SOURCES, STATES } from './read';
import { asVersion2 } from './version';

export type Kind = 'tables' | 'tablesOnStrips' | 'reels';

/** A comment key, so that what a kind does not use is saved with the design and means nothing to the engine. */
const SET_ASIDE = '_setAside';

const PARTS = {
  strips: STATES.map((state): Path => ['gameRules', state, 'reels']),
  // The last two name outcomes, which a reel game does not have.
  tables: [
    ['outcomeTables'],
    ['roundTables'],
    ['frozenPools'],
    ['poolConfig', 'algorithm'],
    ['visualConfig', 'tease'],
    ['scatterConfig', 'trigger', 'featureId'],
  ],
};

const ON_REELS: string[] = [...SOURCES, 'cascade', 'modifiers'];

export type Part = keyof typeof PARTS;

const has = (design: unknown, part: Part): boolean => PARTS[part].some((path) => getIn(design, path) != null);

export const kindOf = (design: Design): Kind =>
  !isWeighted(design) ? 'reels' : has(design, 'strips') || hasSource(design) ? 'tablesOnStrips' : 'tables';

export const isSetAside = (design: Design, part: Part): boolean => getIn(design, [SET_ASIDE, part]) != null;

/** Forgets what is set aside of `part`, once something else has taken its place. */
export function withoutSetAside(design: Design, part: Part): Design {
  const next = setIn(design, [SET_ASIDE, part], undefined);
  return Object.keys(getIn(next, [SET_ASIDE]) ?? {}).length > 0 ? next : setIn(next, [SET_ASIDE], undefined);
}

function setAside(design: Design, part: Part): Design {
  return PARTS[part].reduce((now, path) => {
    const value = getIn(now, path);
    return value == null ? now : setIn(setIn(now, [SET_ASIDE, part, ...path], value), path, undefined);
  }, design);
}

/** What the design has gained meanwhile stays, and what was set aside for the same place then stays aside. */
function bringBack(design: Design, part: Part): Design {
  const held = PARTS[part].filter((path) => getIn(design, [SET_ASIDE, part, ...path]) != null);
  const free = held.filter((path) => getIn(design, path) == null);
  const next = free.reduce((now, path) => {
    const place = [SET_ASIDE, part, ...path];
    return setIn(setIn(now, path, getIn(now, place)), place, undefined);
  }, design);
  return free.length === held.length ? withoutSetAside(next, part) : next;
}

/** Sets aside what `kind` does not use, and brings back what it does. It makes nothing that the design never had. */
export function withKind(design: Design, kind: Kind): Design {
  const withStrips = (kind === 'tables' ? setAside : bringBack)(design, 'strips');
  const next = (kind === 'reels' ? setAside : bringBack)(withStrips, 'tables');
  // Round tables that come back are fields only in version 2.
  return next.roundTables && !design.roundTables ? asVersion2(next) : next;
}

/** Whether a design of version 2 would have no game without its strips: its rules, or its round tables, rest on them. */
export function needsReels(design: Design): boolean {
  const bare = withKind(design, 'tables');
  const rules = Object.values(bare.gameRules ?? {}).flatMap((state) => Object.keys(state ?? {}));
  return bare.roundTables != null || rules.some((key) => ON_REELS.includes(key));
}
