import type { Coverage, OutcomeConfig, OutcomeRow } from 'slotmath';
import { type Phrase, phrase, say, t } from '../../i18n';
import { within } from '../../i18n/estimate';
import { NONE, percent, span, times } from '../../i18n/format';
import { analysis } from '../../store/analysis';
import { Button } from '../../ui/Button';
import { Meter } from '../../ui/layout';
import { Badge } from '../../ui/Problems';
import { type Context, DASH, type OutcomeColumn, setField } from './context';

function CoverageBadge({ coverage, onFix }: { coverage: Coverage; onFix(range: unknown): void }) {
  const { status, probability, stdError, template, args, suggestion } = coverage;
  const hint = template ? say({ template, args: args ?? [] }) : undefined;
  if (status !== 'none' && probability != null) {
    const text = probability < 0.01 ? within(stdError).odds(probability) : within(stdError).percent(probability, 1);
    return (
      <Badge
        tone={status === 'ok' ? 'ok' : 'info'}
        text={text}
        hint={status === 'ok' ? t('Plenty of boards') : t('Rare among all boards, but found')}
      />
    );
  }
  return (
    <>
      <Badge tone="error" text={t('No boards')} hint={hint} />
      {suggestion && (
        <Button
          label={t('Fix')}
          hint={t('Change the range to {0}', span(suggestion.min, suggestion.max))}
          onClick={() => onFix(suggestion)}
        />
      )}
    </>
  );
}

export function coverageColumn({ state, features, scores }: Context): OutcomeColumn {
  const byId = new Map(scores.value?.coverage.map((row) => [row.outcomeId, row]));
  const hasLongOdds = scores.value?.coverage.some(({ probability }) => probability && probability < 1e-4);
  return {
    label: phrase('Coverage'),
    inputs: () => [scores.value, scores.stale],
    hint: features
      ? phrase('How often chance would play a round in the range')
      : phrase('The share of all boards that fall in the range'),
    width: hasLongOdds ? 'minmax(196px, 1.6fr)' : 'minmax(140px, 1.6fr)',
    render({ id, multiplierRange }, index) {
      const coverage = multiplierRange && byId.get(id);
      if (!coverage) return DASH;
      return (
        <span class={scores.stale ? 'cell outdated' : 'cell'}>
          <CoverageBadge coverage={coverage} onFix={(range) => setField(state, index, ['multiplierRange'], range)} />
        </span>
      );
    },
  };
}

export function resultColumns({ state, features, figures, isStale }: Context, hasRanges: boolean): OutcomeColumn[] {
  const byId = new Map(figures.map((row) => [row.id, row]));
  const largest = figures.reduce((most, { contribution }) => Math.max(most, contribution ?? 0), 0);
  const result = (
    label: Phrase,
    width: string,
    of: (row: OutcomeRow) => number | null,
    show: (value: number) => string,
    hasBar = false,
  ): OutcomeColumn => {
    const value = ({ id }: OutcomeConfig) => {
      const row = byId.get(id);
      return row && of(row);
    };
    const inputs = (outcome: OutcomeConfig): [text: string, bar: number | undefined, isStale: boolean] => {
      const figure = value(outcome);
      if (figure == null) return [NONE, undefined, isStale];
      return [show(figure), hasBar ? Math.round((100 * figure) / largest || 0) / 100 : undefined, isStale];
    };
    const render = (outcome: OutcomeConfig) => {
      const [text, bar] = inputs(outcome);
      return (
        <span class={isStale ? 'cell outdated' : 'cell'}>
          {bar === undefined ? text : <Meter share={bar}>{text}</Meter>}
        </span>
      );
    };
    return { label, width, numeric: true, inputs, value, render };
  };
  const ofPools = [
    {
      ...result(phrase('Mean pay'), '76px', (row) => row.actualAvg, times),
      hint: phrase('What the boards of its pool really pay, on average'),
    },
    {
      ...result(
        phrase('Triggers'),
        '66px',
        (row) => row.triggerShare || null,
        (share) => percent(share, share < 1 ? 1 : 0),
      ),
      hint: phrase('The share of its boards that trigger free spins'),
    },
  ];
  const error = state === 'FREE' ? analysis.peek()?.stdErrors.outcomes : 0;
  const share = result(
    phrase('Part of RTP'),
    'minmax(96px, 1fr)',
    (row) => row.contribution,
    within(error).percent,
    true,
  );
  // The type of a round's outcome says whether it has a feature.
  return [...(hasRanges ? ofPools.slice(0, features ? 1 : 2) : []), share];
}
