import type { AwardList, Design, StateRules } from 'slotmath';
import { hasFreeGames } from '../../design/read';

/** The states and the features that some award of the design starts. */
export function featureNamesOf(design: Design): string[] {
  const triggers = Object.values({ ...design.gameRules } as Record<string, StateRules | null>).flatMap(
    (state) => state?.triggers ?? [],
  );
  const wheels = Object.values(design.features ?? {}).flatMap((feature) => (feature?.type === 'PRIZES' ? feature : []));
  const lists: (AwardList | null | undefined)[] = [
    ...triggers.flatMap((trigger) => Object.values(trigger?.awards ?? {})),
    ...wheels.flatMap(({ prizes }) => prizes ?? []).map((prize) => prize?.award),
    ...(design.betModes ?? []).map((mode) => mode?.award),
  ];
  const awards = lists.flat();
  return [...new Set([...(hasFreeGames(design) ? ['FREE'] : []), ...awards.flatMap((award) => award?.feature ?? [])])];
}
