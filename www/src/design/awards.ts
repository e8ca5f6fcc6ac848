/** Awards, and every place in a design that gives them. */

import type { AwardConfig, AwardList, BetModeConfig, Design, ListedFeatureConfig } from 'slotmath';
import { getIn, type Path } from './path';
import { everyState, namesIn, ownRules } from './read';

export const listOf = (award: AwardList | null | undefined): AwardConfig[] => [award ?? []].flat();

/** One award is written without a list around it. */
export const written = (awards: AwardConfig[]): AwardList =>
  awards.length === 1 ? (awards[0] as AwardConfig) : awards;

/** The wheels, pick games and hold-and-wins. In version 1 their key may hold notes. */
export const featureNames = ({ formatVersion, features }: Design): string[] =>
  formatVersion === 2 && !Array.isArray(features)
    ? namesIn(features).filter((name) => Array.isArray(features?.[name]?.prizes))
    : [];

export const featureOf = (design: Design, name: string): ListedFeatureConfig | undefined =>
  featureNames(design).includes(name) ? design.features?.[name] : undefined;

/** The modes under `betModes`. In version 1 that key may hold notes. */
export const listedModes = ({ formatVersion, betModes }: Design): BetModeConfig[] =>
  formatVersion === 2 && Array.isArray(betModes) ? betModes : [];

export function awardPlaces(design: Design): Path[] {
  const ofTriggers = everyState(design).flatMap((state) =>
    (ownRules(design, state)?.triggers ?? []).flatMap(({ awards }, index) =>
      namesIn(awards).map((count) => ['gameRules', state, 'triggers', index, 'awards', count]),
    ),
  );
  const ofPrizes = featureNames(design).flatMap(
    (name) => design.features?.[name]?.prizes.map((_, index) => ['features', name, 'prizes', index, 'award']) ?? [],
  );
  const ofModes = listedModes(design).map((_, index) => ['betModes', index, 'award']);
  return [...ofTriggers, ...ofPrizes, ...ofModes].filter((place) => getIn(design, place) != null);
}

export const awardsAt = (design: Design, place: Path): AwardConfig[] => listOf(getIn(design, place) as AwardList);

export const everyAward = (design: Design): AwardConfig[] =>
  awardPlaces(design).flatMap((place) => awardsAt(design, place));

const USUAL_SPINS = 10;

/** A first award of a state or a feature. Without a board, a hold-and-win must be given its coins. */
export function awardOf(design: Design, feature: string, hasBoard: boolean): AwardConfig {
  const type = featureOf(design, feature)?.type;
  if (!type) return { feature, spins: USUAL_SPINS };
  return type === 'HOLD_AND_WIN' && !hasBoard ? { feature, held: 1 } : { feature };
}
