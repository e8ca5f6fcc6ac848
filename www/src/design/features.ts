/** Adding, renaming and removing states and features, with all that names them. */

import type { Design, ListedFeatureConfig, StateRules } from 'slotmath';
import { awardPlaces, awardsAt, featureNames, listedModes, listOf, written } from './awards';
import { modeIdsOf } from './modes';
import { freshId, getIn, setIn } from './path';
import { everyState, namesIn, ownerOf, ownRules, SOURCES } from './read';
import { withFeatureInTables, withoutRoundTable } from './round-tables';
import { statesOf } from './states';
import { isSameData } from './text';
import { withListedTriggers } from './triggers';
import { readyForFeatures } from './version';

export const MOST_STATES = 32;
export const MOST_FEATURES = 32;

/** States and features share their names. FREE is taken while `featureConfig` would act on it. */
export function takenNames(design: Design): { id: string }[] {
  const { multiplier, retriggerSpins } = design.featureConfig ?? {};
  const states = multiplier || retriggerSpins ? everyState(design) : statesOf(design);
  return [...states, ...featureNames(design)].map((id) => ({ id }));
}

export function freshName(design: Design, stem: string): string {
  const taken = takenNames(design);
  return taken.some(({ id }) => id === stem) ? freshId(`${stem}_`, [...taken, { id: `${stem}_1` }]) : stem;
}

export const withState = (design: Design, name: string, rules: StateRules = {}): Design =>
  setIn(readyForFeatures(design), ['gameRules', name], rules);

export const withFeature = (design: Design, name: string, feature: ListedFeatureConfig): Design =>
  setIn(readyForFeatures(design), ['features', name], feature);

export const newPrizes = (): ListedFeatureConfig => ({
  type: 'PRIZES',
  prizes: [
    { id: 'SMALL', weight: 3, award: { pay: 5 } },
    { id: 'BIG', weight: 1, award: { pay: 25 } },
  ],
});

export const newHoldAndWin = ({ symbols }: Design): ListedFeatureConfig => ({
  type: 'HOLD_AND_WIN',
  symbolId:
    (symbols.find(({ type }) => type === 'BONUS') ?? symbols.find(({ type }) => type === 'SCATTER') ?? symbols[0])
      ?.id ?? '',
  chance: 0.05,
  prizes: [
    { id: 'SMALL', weight: 9, pay: 1 },
    { id: 'BIG', weight: 1, pay: 10 },
  ],
});

const sectionOf = (design: Design, name: string) => (featureNames(design).includes(name) ? 'features' : 'gameRules');

/** The short form knows free spins only as FREE, so it is written out before they change their name or go. */
const writtenOut = (design: Design, name: string): Design =>
  name === 'FREE'
    ? withListedTriggers(setIn(design, ['gameRules', name], ownRules(design, name) ?? {}))
    : readyForFeatures(design);

export function withName(design: Design, from: string, to: string): Design {
  const before = withFeatureInTables(writtenOut(design, from), from, to);
  const places = [
    ...awardPlaces(before).flatMap((place) =>
      Array.isArray(getIn(before, place))
        ? awardsAt(before, place).map((_, index) => [...place, index, 'feature'])
        : [[...place, 'feature']],
    ),
    ...everyState(before).map((state) => ['gameRules', state, 'extends']),
    ...listedModes(before).map((_, index) => ['betModes', index, 'state']),
  ];
  const next = places.reduce((now, place) => (getIn(now, place) === from ? setIn(now, place, to) : now), before);
  const section = sectionOf(before, from);
  const entries = Object.entries(next[section] ?? {}).filter(([name]) => name !== to);
  return setIn(next, [section], Object.fromEntries(entries.map(([name, item]) => [name === from ? to : name, item])));
}

/** The states that extend `parent` take over what they had from it, so that they play as before. */
function withInheritedRulesCopied(design: Design, parent: string): Design {
  const { multiplier: _, triggers: __, extends: grandparent, ...fields } = ownRules(design, parent) ?? {};
  const heirs = everyState(design).filter((state) => ownRules(design, state)?.extends === parent);
  return heirs.reduce((now, heir) => {
    const own = ownRules(design, heir) ?? {};
    const taken = Object.entries(fields).filter(([key, value]) => {
      const source = SOURCES.find((each) => each === key);
      return !(key in own) && (!source || value === null || ownerOf(design, heir, source) === parent);
    });
    return setIn(now, ['gameRules', heir], setIn({ ...own, ...Object.fromEntries(taken) }, ['extends'], grandparent));
  }, design);
}

/** Removes a state or a feature, the awards that start it, and the triggers and modes that did nothing else. */
export function withoutStateOrFeature(design: Design, name: string): Design {
  const before = withFeatureInTables(withInheritedRulesCopied(writtenOut(design, name), name), name);
  let next = awardPlaces(before).reduce((now, place) => {
    const [all, isPrize] = [awardsAt(now, place), place[0] === 'features'];
    const kept = all.filter(({ feature }) => feature !== name);
    return kept.length === all.length
      ? now
      : setIn(now, place, isPrize && kept.length === 0 ? undefined : written(kept));
  }, before);
  const put = (path: string[], items: unknown[]) => {
    next = setIn(next, path, items.length > 0 ? items : undefined);
  };
  for (const state of everyState(next)) {
    const [old, triggers] = [before, next].map((of) => ownRules(of, state)?.triggers);
    if (!triggers || triggers === old) continue;
    const kept = triggers.filter(
      (trigger) =>
        old?.includes(trigger) || namesIn(trigger.awards).some((count) => listOf(trigger.awards[count]).length > 0),
    );
    put(['gameRules', state, 'triggers'], kept);
    if (state === 'BASE' && kept.length === 0) next = setIn(next, ['featureConfig', 'buyCost'], undefined);
  }
  put(
    ['betModes'],
    listedModes(next).filter(
      (mode) => mode.state !== name && (listedModes(before).includes(mode) || listOf(mode.award).length > 0),
    ),
  );
  next = setIn(next, [sectionOf(before, name), name], undefined);
  const modesLeft = modeIdsOf(next);
  next = modeIdsOf(before).reduce((now, id) => (modesLeft.includes(id) ? now : withoutRoundTable(now, id)), next);
  return (['features', 'featureConfig'] as const).reduce(
    (now, key) => (isSameData(now[key], {}) ? setIn(now, [key], undefined) : now),
    next,
  );
}
