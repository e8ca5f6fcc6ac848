/** How far the search for strips has come, and then what it proposes. */

import { useMemo } from 'preact/hooks';
import type { StripDraft, StripProgress } from 'slotmath';
import { phrase, say, t } from '../../i18n';
import { amount, percent } from '../../i18n/format';
import { MEASURES, movement, reading } from '../../i18n/measures';
import { analysis, isBusy, isStale } from '../../store/analysis';
import { notify } from '../../store/notices';
import { math } from '../../store/revision';
import { applySolved, discardSearch, question, type Search } from '../../store/strip-solver';
import { Button } from '../../ui/Button';
import { Listing } from '../../ui/layout';
import { Callout } from '../../ui/Problems';
import { changedStops, editsOf, StopEdits } from './StopEdits';

export const OVERTAKEN = phrase('The design has changed since, and these strips would undo that. Solve again.');

export function Searching({ progress }: { progress?: StripProgress }) {
  const sought = progress?.targetRtp;
  return (
    <div class="row progress" aria-live="off">
      <progress aria-label={t('Searching…')} />
      <span class="note">
        {sought ? t('Searching for {0}…', percent(sought)) : t('Searching…')}{' '}
        {progress &&
          t(
            'Changes tried: {0}. {1} The RTP is roughly {2}, not yet analysed.',
            amount(progress.candidates),
            say(changedStops(progress)),
            percent(progress.roughRtp, 0),
          )}
      </span>
    </div>
  );
}

const SHOWN = [MEASURES.rtp, MEASURES.hitRate, MEASURES.triggerRate, MEASURES.featureValue, MEASURES.stdDev];

function BeforeAndAfter({ search, draft }: { search: Search; draft: StripDraft }) {
  const isOfGiven =
    search.math === math.value && !isBusy.value && !isStale.value && analysis.value?.mode === search.mode;
  const [before, after] = [isOfGiven ? analysis.value : null, search.analysis];
  const edits = useMemo(() => editsOf(draft), [draft]);
  const rows = SHOWN.filter((measure) => [before, after].some((of) => of && measure.of(of))).map((measure) => [
    say(measure.label),
    reading(measure, before),
    after ? <strong key="after">{reading(measure, after)}</strong> : t('Computing…'),
    <span key="change" class="proposed">
      {movement(measure, after, before)}
    </span>,
  ]);
  return (
    <div class="columns halves proposal">
      <div class="scrolls">
        <Listing head={['', t('Before'), t('After'), t('Change')]} rows={rows} />
      </div>
      {edits.length > 0 && <StopEdits edits={edits} shown={6} />}
    </div>
  );
}

function Verdict({ search: { status, draft, analysis: after, problems = [] } }: { search: Search }) {
  const changed = draft && say(changedStops(draft));
  return (
    <>
      {problems.length > 0 && <Callout tone="error">{problems.map(say).join(' ')}</Callout>}
      {status === 'met' && <Callout tone="ok">{t('The targets are met. {0}', changed ?? '')}</Callout>}
      {status !== 'met' && changed && (
        <Callout tone="warning">
          {t('The targets are not met. These are the last strips that the search reached. {0}', changed)}
        </Callout>
      )}
      {status === 'cancelled' && !draft && (
        <Callout tone="info">{t('The search was cancelled before it changed a stop.')}</Callout>
      )}
      {after?.issues
        .filter(({ path }) => path.startsWith('options'))
        .map((issue) => (
          <Callout key={issue.message} tone="info">
            {say(issue)}
          </Callout>
        ))}
    </>
  );
}

export function StripProposal({ search, onDone }: { search: Search; onDone(): void }) {
  if (search.status === 'running') return <Searching progress={search.progress} />;
  const { draft } = search;
  const isOvertaken = search.math !== math.value;
  const isOtherQuestion = search.question !== question.value;
  const discard = () => {
    discardSearch();
    onDone();
  };
  const apply = () => {
    if (!draft || !applySolved(draft.design, search.math)) return;
    discard();
    notify({ title: phrase('{0} Undo brings the old strips back.', say(changedStops(draft))) });
  };
  return (
    <>
      <div class={isOvertaken || isOtherQuestion ? 'stack outdated' : 'stack'}>
        <Verdict search={search} />
        {draft && <BeforeAndAfter {...{ search, draft }} />}
      </div>
      {draft && isOvertaken && <Callout tone="warning">{say(OVERTAKEN)}</Callout>}
      {!isOvertaken && isOtherQuestion && (
        <Callout tone="info">
          {t('This answers the earlier targets, locks and mode. Solve again for the present ones.')}
        </Callout>
      )}
      <div class="row end">
        <Button label={t('Discard')} onClick={discard} />
        {draft && (
          <Button
            look="primary"
            label={t('Apply strips')}
            disabled={isOvertaken || editsOf(draft).length === 0}
            onClick={apply}
          />
        )}
      </div>
    </>
  );
}
