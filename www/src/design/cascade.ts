/** Edits to the cascade of a state or a reel set. */

import type { CascadeConfig, Design } from 'slotmath';
import { setIn } from './path';
import { everyState, paysBySize } from './read';
import { fieldOf, inheritedBy, type Scope, scopesOf, withFields, withOrigin } from './scope';
import { withDealing } from './strips';

/** Whether the engine plays spins one by one to price the game, so that its RTP may be an estimate. */
export const hasPlayedOdds = (design: Design): boolean =>
  everyState(design).some((state) => paysBySize(design, state)) ||
  scopesOf(design).some((scope) => fieldOf(design, scope, 'cascade'));

export function withCascading(design: Design, scope: Scope, isOn: boolean): Design {
  if (inheritedBy(design, scope, 'cascade')) return withOrigin(design, scope, 'cascade', isOn ? 'inherited' : 'none');
  return withFields(design, scope, { cascade: isOn ? {} : undefined });
}

export const withCascadeField = (design: Design, scope: Scope, key: keyof CascadeConfig, value: unknown): Design =>
  withFields(design, scope, { cascade: setIn(fieldOf(design, scope, 'cascade') ?? {}, [key], value) });

export type Refill = 'own' | 'strips' | 'cells';

export const refillOf = ({ refill }: CascadeConfig): Refill =>
  refill?.cellWeights ? 'cells' : refill?.reels ? 'strips' : 'own';

/** A new refill starts from the one before it, or else from what the spin is dealt by. */
export function withRefill(design: Design, scope: Scope, kind: Refill): Design {
  if (kind === 'own') return withCascadeField(design, scope, 'refill', undefined);
  const refill: Scope = { ...scope, isRefill: true };
  if (kind === 'cells' && fieldOf(design, refill, 'reels')) return withDealing(design, refill, kind);
  const dealer =
    fieldOf(design, scope, 'reels') || fieldOf(design, scope, 'cellWeights') ? scope : { set: 0, ...scope };
  const key = kind === 'cells' ? 'cellWeights' : 'reels';
  const start = fieldOf(design, dealer, key) ?? fieldOf(withDealing(design, dealer, kind), dealer, key);
  return withCascadeField(design, scope, 'refill', { [key]: start });
}
