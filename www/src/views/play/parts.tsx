/** What the plays of every type are shown with. */

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Play, Round } from 'slotmath';
import { t } from '../../i18n';
import { amount, times } from '../../i18n/format';
import { session, showBoard, stepsOf } from '../../store/play';
import { Callout } from '../../ui/Problems';

/** One step of a play of a round. */
export interface Shown<Kind> {
  round: Round;
  play: Kind;
  depth: number;
}

interface MachineProps {
  rows: number;
  cols: number;
  isFeature: boolean;
  children: ComponentChildren;
}

export function Machine({ rows, cols, isFeature, children }: MachineProps) {
  return (
    <div class={isFeature ? 'machine free' : 'machine'} style={{ maxWidth: `${Math.min(640, (380 * cols) / rows)}px` }}>
      {children}
    </div>
  );
}

/** The play's win at its last step. Before that it is `soFar`, which is × bet and before the cap. */
export function Win({ round, play, depth, soFar }: Shown<Play> & { soFar: number }) {
  if (depth < stepsOf(play) - 1)
    return <strong>{t('Win so far {0}', amount(Math.min(play.win, soFar) * round.bet, 4))}</strong>;
  return <strong>{play.winAmount > 0 ? t('Win {0}', amount(play.winAmount, 4)) : t('No win')}</strong>;
}

export function Started({ feature }: { feature: string }) {
  return <span class="tag ok">{t('Starts {0}', feature)}</span>;
}

/** Keeps a list's current item in view. Only the list scrolls: the page must stay where the user has it. */
export function useCurrentInView(...changes: unknown[]) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, item] = [list.current, list.current?.querySelector<HTMLElement>('[aria-current]')];
    if (!box || !item) return;
    const least = item.offsetTop + item.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(item.offsetTop, Math.max(box.scrollTop, least));
  }, changes);
  return list;
}

interface StepListProps {
  label: string;
  steps: [name: string, result: string][];
  depth: number;
}

export function StepList({ label, steps, depth }: StepListProps) {
  const list = useCurrentInView(depth);
  const show = (index: number) => showBoard({ at: session.peek().at, depth: index });
  if (steps.length < 2) return null;
  return (
    <ol ref={list} class="spins" aria-label={label}>
      {steps.map(([name, result], index) => (
        <li key={index}>
          <button type="button" aria-current={index === depth || undefined} onClick={() => show(index)}>
            <span class="note">{name}</span> <strong>{result}</strong>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The share by which a sum of pays may differ from the engine's through rounding alone. */
const ROUNDING = 1e-12;

/** `worth` is what the play pays before the cap, × bet. */
export function CapNote({ round, play, worth }: { round: Round; play: Play; worth: number }) {
  if (!round.capped || play !== round.plays.at(-1)) return null;
  const isCut = worth > play.win * (1 + ROUNDING);
  const [from, to] = [times(worth, 4), times(play.win, 4)];
  const ofSpin = isCut
    ? t('The cap cuts this spin from {0} to {1} the bet, and ends the round.', from, to)
    : t('This spin reaches the cap, which ends the round.');
  const ofFeature = isCut
    ? t('The cap cuts this feature from {0} to {1} the bet, and ends the round.', from, to)
    : t('This feature reaches the cap, which ends the round.');
  return <Callout tone="info">{play.type === 'SPIN' ? ofSpin : ofFeature}</Callout>;
}
