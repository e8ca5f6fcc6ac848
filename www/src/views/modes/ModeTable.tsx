/** The main figures of all modes, side by side. */

import type { ModeRow } from 'slotmath';
import { say, t } from '../../i18n';
import { amount, NONE, times } from '../../i18n/format';
import { type Figures, MEASURES, reading } from '../../i18n/measures';
import { slowEngine } from '../../store/analysis';
import { math } from '../../store/revision';
import { useAnswer } from '../../store/useAnswer';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Card, Listing } from '../../ui/layout';
import { Pending } from '../../ui/Pending';
import { useRefinement } from './useRefinement';

const SHOWN = [MEASURES.hitRate, MEASURES.roundHitRate, MEASURES.triggerRate, MEASURES.stdDev, MEASURES.topWin];

const figuresOf = ({ rtp: _, ...row }: ModeRow): Figures => ({
  ...row,
  rtp: {},
  estimated: Object.keys(row.stdErrors),
  issues: [],
});

export function ModeTable() {
  const answer = useAnswer(math.value, () => slowEngine().call('compareModes', math.peek()));
  const refinement = useRefinement();
  const { modes = [], issues = [] } = refinement.value ?? answer.value ?? {};
  const worst = Math.max(0, ...modes.map(({ stdErrors }) => stdErrors.rtp ?? 0));
  // Half the error takes four times as long.
  const precision = Number((worst / 2).toPrecision(1));
  const tools = refinement.isRunning ? (
    <>
      <progress aria-label={t('Progress')} />
      <Button label={t('Cancel')} onClick={refinement.cancel} />
    </>
  ) : (
    worst > 0 && (
      <Button
        label={t('Refine to ± {0}', amount(precision * 100, 4))}
        disabled={answer.stale}
        onClick={() => refinement.start(precision)}
      />
    )
  );
  const row = (label: string, cell: (mode: ModeRow) => string) => [label, ...modes.map(cell)];
  return (
    <Card title={t('All modes')} note={t('RTP and deviation are per unit staked.')} stale={answer.stale} tools={tools}>
      <Findings findings={issues.map((issue) => ({ ...issue, tone: 'warning' }))} />
      {answer.value ? (
        <Listing
          head={['', ...modes.map(({ id }) => id)]}
          rows={[
            row(t('Price, × bet'), ({ cost }) => times(cost, 5)),
            row(say(MEASURES.rtp.label), ({ rtp, stdErrors }) =>
              rtp === null ? NONE : MEASURES.rtp.show(rtp, stdErrors.rtp),
            ),
            ...SHOWN.map((measure) => row(say(measure.label), (mode) => reading(measure, figuresOf(mode)))),
            row(t('Cap, × bet'), ({ maxWin }) => times(maxWin)),
          ]}
        />
      ) : (
        <Pending answer={answer} />
      )}
    </Card>
  );
}
