import type { RulesDescription } from 'slotmath';
import { sampler } from '../engine/Engine';
import { source } from './design';
import { type Answer, useAnswer } from './useAnswer';

/** The engine's sentence on each modifier, and its figures for each reel set. */
export const useDescription = (isWanted: boolean): Answer<RulesDescription> =>
  useAnswer(isWanted ? source.value : null, () => sampler.call('describeRules', source.peek()));
