/** The format version of a design that is being edited. */

import { type Design, resolveStates } from 'slotmath';
import { setIn } from './path';
import { isEngineHere } from './resolve';

/** In version 1 a state's null is as if it were left out. Version 2 would read it as dropping the field. */
export function asVersion2(design: Design): Design {
  if (design.formatVersion === 2) return design;
  const nulls = Object.entries(design.gameRules ?? {}).flatMap(([state, rules]) =>
    Object.entries(rules ?? {}).flatMap(([key, value]) => (value === null ? [['gameRules', state, key]] : [])),
  );
  const { $schema, formatVersion: _, ...rest } = nulls.reduce((now, path) => setIn(now, path, undefined), design);
  return { ...($schema !== undefined && { $schema }), formatVersion: 2, ...rest };
}

const NOTE_KEYS = ['features', 'betModes', 'roundTables'] as const;

/** A file of version 1 may keep its own notes under these keys. They become comments before the keys become fields. */
export function readyForFeatures(design: Design): Design {
  if (design.formatVersion === 2) return design;
  const notes = NOTE_KEYS.filter((key) => design[key] != null);
  return asVersion2(notes.reduce((now, key) => setIn(setIn(now, [`_${key}`], design[key]), [key], undefined), design));
}

const DECIDING = [
  'formatVersion',
  'symbols',
  'gameRules',
  'scatterConfig',
  'features',
  'betModes',
  'poolConfig',
] as const;

/** Of the round tables only their modes decide, so that a dragged weight asks nothing of the engine. */
const roundTablesIn = (design?: Design): string =>
  JSON.stringify(design?.roundTables, (key, value) => (key === 'outcomes' ? [] : value));

/**
 * The design with the version that it needs, faults or not. Every edit passes here, so whatever leaves the page has
 * it. Until the engine is loaded, the views that can add or remove a field of version 2 are not shown.
 */
export function stamped(design: Design, before?: Design): Design {
  const isSame =
    DECIDING.every((key) => design[key] === before?.[key]) && roundTablesIn(design) === roundTablesIn(before);
  if (!isEngineHere.peek() || isSame) return design;
  const deciding = Object.fromEntries([...DECIDING, 'roundTables' as const].map((key) => [key, design[key]]));
  if (resolveStates(JSON.stringify(deciding)).formatVersion !== 2)
    return design.formatVersion === 2 ? { ...design, formatVersion: 1 } : design;
  // What a design of version 1 had under these keys before the edit can only be notes.
  const areNotes = before && before.formatVersion !== 2 && NOTE_KEYS.every((key) => design[key] === before[key]);
  return areNotes ? readyForFeatures(design) : asVersion2(design);
}
