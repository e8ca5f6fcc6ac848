/** The score distribution: what boards pay by the paytable alone, before any weight. */

import { useMemo } from 'preact/hooks';
import type { Distribution } from 'slotmath';
import { Histogram } from '../charts/Histogram';
import { hasPaytable, hasSearchedPools, isReelGame, outcomesOf } from '../design/read';
import { preview, sampler } from '../engine/Engine';
import { t } from '../i18n';
import { within } from '../i18n/estimate';
import { percent, span, times } from '../i18n/format';
import { methodName } from '../i18n/method';
import { shape } from '../store/analysis';
import { design, source } from '../store/design';
import { shownState } from '../store/state';
import { type Answer, useAnswer } from '../store/useAnswer';
import { Card, Empty, Stats } from '../ui/layout';
import { Pending } from '../ui/Pending';
import { Callout } from '../ui/Problems';
import { StateSwitch } from '../ui/StateSwitch';

/** Pays bunch up when this many values make up this share of all boards. */
const BUNCH = { values: 3, share: 0.9 };

/** The last distribution asked of each state, which all views share. */
const asked = new Map<string, { key: string; scores: Promise<Distribution> }>();

function scoresOf(state: string, mode: string | undefined, key: string): Promise<Distribution> {
  const last = asked.get(state);
  if (last?.key === key) return last.scores;
  // Coverage comes from the search for pools, which only one worker has made.
  const engine = hasSearchedPools(design.peek()) ? preview : sampler;
  const scores = engine.call('estimateDistribution', source.peek(), mode ? { mode } : { stateName: state });
  asked.set(state, { key, scores });
  scores.catch(() => asked.delete(state));
  return scores;
}

/** With the `mode` of a round table, it is of that mode's whole rounds. */
export function useScores(state: string, isWanted = true, mode?: string): Answer<Distribution> {
  const key = `${state} ${mode} ${shape.value}`;
  return useAnswer(isWanted ? key : null, () => scoresOf(state, mode, key));
}

export function ScoreChart({
  scores,
  state,
  mode,
  height,
}: {
  scores: Distribution;
  state: string;
  mode?: string;
  height: number;
}) {
  const label = t('Score distribution');
  // A weight moves neither bars nor bands.
  return useMemo(() => {
    const bands = outcomesOf(design.peek(), state, mode).flatMap(({ id, type, multiplierRange }) =>
      multiplierRange && type !== 'FEATURE' ? { id, ...multiplierRange } : [],
    );
    return <Histogram label={label} bins={scores.histogram} bands={bands} height={height} />;
  }, [scores, shape.value, state, mode, label, height]);
}

function BunchingHint({ scores }: { scores: Distribution }) {
  const common = scores.mostCommon.slice(0, BUNCH.values);
  const share = common.reduce((sum, { probability }) => sum + probability, 0);
  if (share < BUNCH.share) return null;
  const values = common.map(({ value }) => times(value, 4)).join(', ');
  return (
    <Callout tone="info">
      {t(
        'Pays bunch up: {0} of boards are worth one of {1}. More varied pays or more lines give ranges more to choose from.',
        percent(share, 0),
        values,
      )}
    </Callout>
  );
}

export function ScoresCard() {
  const state = shownState.value;
  const hasPays = hasPaytable(design.value) || isReelGame(design.value);
  const answer = useScores(state, hasPays);
  const scores = answer.value;
  return (
    <Card
      title={t('Score distribution')}
      note={scores && methodName(scores.method)}
      stale={answer.stale}
      tools={<StateSwitch />}
    >
      {scores ? (
        <>
          <Stats
            items={[
              [t('Mean'), within(scores.stdErrors.avg).times(scores.avg, 4)],
              [t('Deviation'), within(scores.stdErrors.stdDev).times(scores.stdDev)],
              [scores.method === 'exact' ? t('Range') : t('Range found'), span(scores.min, scores.max)],
            ]}
          />
          <ScoreChart scores={scores} state={state} height={360} />
          <p class="note">
            {t('The share of all boards by value, in multiples of the bet.')}{' '}
            {outcomesOf(design.value, state).length > 0 && t('Shaded: the ranges of the outcomes.')}
          </p>
          <BunchingHint scores={scores} />
        </>
      ) : (
        hasPays && <Pending answer={answer} />
      )}
      {!hasPays && <Empty text={t('There is no paytable: each fixed outcome sets its own pay.')} />}
    </Card>
  );
}
