/** Which state, and which of its reel sets, the views show. */
import { computed, effect, signal } from '@preact/signals';
import { ruleOf } from '../design/read';
import { type Scope, setsOf } from '../design/scope';
import { statesOf } from '../design/states';
import { design, openedAt } from './design';

export const chosenState = signal('BASE');
/** The wheel, pick game or hold-and-win that the view of the features shows in place of a state. */
export const chosenFeature = signal<string | null>(null);

export const states = computed(() => statesOf(design.value));

export const hasFreeState = computed(() => states.value.includes('FREE'));

/** The state that the views show, one at a time. */
export const shownState = computed(() => (states.value.includes(chosenState.value) ? chosenState.value : 'BASE'));

/** The tab of the reel sets. Each view has a choice of its own, so that a look at one set misleads no later edit. */
export const chosenSet = signal<number | undefined>(undefined);
export const chosenModifierSet = signal<number | undefined>(undefined);
/** Null stands for the design's own symbols. */
export const chosenPaytable = signal<Scope | null>(null);

effect(() => {
  void openedAt.value;
  chosenFeature.value = null;
  chosenSet.value = undefined;
  chosenModifierSet.value = undefined;
  chosenPaytable.value = null;
});

/** Whether the state has strips or cell weights beside its sets, for those that have none. */
export const hasSharedSource = computed(() =>
  (['reels', 'cellWeights'] as const).some((key) => ruleOf(design.value, shownState.value, key)),
);

/** Whose strips or cell weights are shown. */
export const dealtScope = computed((): Scope => {
  const [state, set] = [shownState.value, chosenSet.value];
  const { length } = setsOf(design.value, state);
  if (length === 0 || (set === undefined && hasSharedSource.value)) return { state };
  return { state, set: Math.min(set ?? 0, length - 1) };
});

export const modifiedScope = computed((): Scope => {
  const [state, set] = [shownState.value, chosenModifierSet.value];
  return setsOf(design.value, state)[set ?? -1] ? { state, set } : { state };
});

export const paytableScope = computed((): Scope | null => {
  const scope = chosenPaytable.value;
  if (!scope || !states.value.includes(scope.state)) return null;
  return scope.set === undefined || setsOf(design.value, scope.state)[scope.set] ? scope : null;
});
