import type { AwardList, Design, StateRules } from 'slotmath';
import { getIn } from '../../design/path';
import { hasFreeSpins } from '../../design/read';

type Awards = AwardList | null | undefined;

/** What the triggers of a state, or the prizes of a feature, give. */
function awardsOf(design: Design, name: string): Awards[] {
  const feature = design.features?.[name];
  if (feature?.type === 'PRIZES') return (feature.prizes ?? []).map((prize) => prize?.award);
  const triggers = getIn(design, ['gameRules', name, 'triggers']) as StateRules['triggers'];
  if (triggers) return triggers.flatMap((trigger) => Object.values(trigger?.awards ?? {}));
  return name === 'BASE' && hasFreeSpins(design) ? [{ feature: 'FREE' }] : [];
}

const startedBy = (awards: Awards[]): string[] => awards.flat().flatMap((award) => award?.feature ?? []);

/** The features to which a mode's awards lead. They are read from the design, so as not to wait for its analysis. */
export function featureNamesOf(design: Design, modeId: string): string[] {
  const mode = design.betModes?.find(({ id }) => id === modeId);
  const names = new Set(startedBy(mode?.award ? [mode.award] : awardsOf(design, mode?.state ?? 'BASE')));
  // The loop also visits the names that it adds.
  for (const name of names) for (const next of startedBy(awardsOf(design, name))) names.add(next);
  return [...names];
}
