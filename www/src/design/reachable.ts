/** The features that a mode can reach. They are read from the design, so as not to wait for its analysis. */

import type { AwardList, Design } from 'slotmath';
import { featureOf, listedModes, listOf } from './awards';
import { hasFreeSpins, ownRules } from './read';

type Awards = AwardList | null | undefined;

/** What the triggers of a state, or the prizes of a feature, give. */
function awardsOf(design: Design, name: string): Awards[] {
  const feature = featureOf(design, name);
  if (feature?.type === 'PRIZES') return feature.prizes.map(({ award }) => award);
  const triggers = ownRules(design, name)?.triggers;
  if (triggers) return triggers.flatMap((trigger) => Object.values(trigger?.awards ?? {}));
  return name === 'BASE' && hasFreeSpins(design) ? [{ feature: 'FREE' }] : [];
}

const startedBy = (awards: Awards[]): string[] => awards.flatMap(listOf).flatMap((award) => award?.feature ?? []);

export function reachableFeatures(design: Design, modeId: string): string[] {
  const mode = listedModes(design).find(({ id }) => id === modeId);
  const names = new Set(startedBy(mode?.award ? [mode.award] : awardsOf(design, mode?.state ?? 'BASE')));
  // The loop also visits the names that it adds.
  for (const name of names) for (const next of startedBy(awardsOf(design, name))) names.add(next);
  return [...names];
}
