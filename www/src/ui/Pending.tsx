import { ENGINE_DOWN, isEngineDown } from '../engine/Engine';
import { say, t } from '../i18n';
import { isInvalid } from '../store/analysis';
import type { Answer } from '../store/useAnswer';
import { Empty } from './layout';
import { Problems } from './Problems';

/** Why there are no figures yet. */
export function whyNoFigures(): string {
  if (!isInvalid.value) return t('Computing…');
  return isEngineDown.value ? say(ENGINE_DOWN) : t('Fix the errors in the design to see this.');
}

/** Stands in for an answer that has no value: why there is none, or that it is on its way. */
export function Pending({ answer }: { answer: Answer<unknown> }) {
  if (answer.problems) return <Problems problems={answer.problems} />;
  return <Empty text={whyNoFigures()} />;
}
