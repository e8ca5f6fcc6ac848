/** A reel game at several RTPs, each a few stops from its neighbour. */

import { useEffect, useState } from 'preact/hooks';
import type { StripProgress, Variant } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { fileStem } from '../../design/read';
import { Engine, isAbort } from '../../engine/Engine';
import { type Problem, problemsOf } from '../../engine/failure';
import { say, t } from '../../i18n';
import { amount } from '../../i18n/format';
import { MEASURES, reading } from '../../i18n/measures';
import { numbers } from '../../input/notations';
import { source } from '../../store/design';
import { downloadDesign } from '../../store/documents';
import { addVersion, store } from '../../store/library/tab';
import { math } from '../../store/revision';
import { applySolved, solveOptions } from '../../store/strip-solver';
import { noteVariants } from '../../store/variants';
import { Button } from '../../ui/Button';
import { TypedField } from '../../ui/fields';
import { Dialog, Labelled, Listing } from '../../ui/layout';
import { Callout } from '../../ui/Problems';
import { StartButton } from '../../ui/StartButton';
import { OVERTAKEN, Searching } from './StripProposal';

const RTPS = numbers({ percent: true });
const SHOWN = [MEASURES.rtp, MEASURES.hitRate, MEASURES.triggerRate, MEASURES.stdDev];

interface Run {
  /** The design that was given, as `math` writes it. */
  math: string;
  progress?: StripProgress;
  variants?: Variant[];
  problems?: Problem[];
  isKept?: boolean;
}

function useVariants() {
  const [engine] = useState(() => new Engine());
  const [run, setRun] = useState<Run | null>(null);
  useEffect(() => () => engine.stop(), []);
  const start = async (rtps: number[]) => {
    const [asked, { rtp: _, ...options }] = [{ math: math.peek() }, solveOptions.peek()];
    setRun(asked);
    engine.onDraft = (progress) => setRun({ ...asked, progress });
    try {
      const { variants } = await engine.call('stripVariants', source.peek(), { ...options, rtps });
      noteVariants(asked.math, variants);
      setRun({ ...asked, variants });
    } catch (error) {
      setRun(isAbort(error) ? null : { ...asked, problems: problemsOf(error) });
    }
  };
  return { run, setRun, start, cancel: () => engine.stop() };
}

const percentOf = ({ rtp }: Variant) => amount(rtp * 100, 4);

export function StripVariants({ onClose }: { onClose(): void }) {
  const [rtps, setRtps] = useState([0.88, 0.92, 0.94, 0.96]);
  const { run, setRun, start, cancel } = useVariants();
  const isRunning = run !== null && !run.variants && !run.problems;
  const isOvertaken = run?.math !== math.value;
  const keep = () => {
    if (!run?.variants) return;
    for (const variant of run.variants) addVersion('kept', t('Variant for {0}%', percentOf(variant)), variant.design);
    store();
    setRun({ ...run, isKept: true });
    keepFocus(() => document.querySelector('dialog[open] header button'));
  };
  const row = (variant: Variant) => [
    `${percentOf(variant)}%`,
    ...SHOWN.map((measure) => reading(measure, variant.analysis)),
    amount((variant.changes?.length ?? 0) + (variant.weightChanges?.length ?? 0)),
    <div key="actions" class="row end tight variant-actions">
      <Button
        label={t('Save')}
        onClick={() => downloadDesign(variant.design, `${fileStem(variant.design)}-${percentOf(variant)}`)}
      />
      <Button
        label={t('Apply')}
        disabled={isOvertaken}
        onClick={() => applySolved(variant.design, run?.math ?? '') && onClose()}
      />
    </div>,
  ];
  return (
    <Dialog title={t('Strip variants')} isWide onClose={onClose}>
      <p class="note">
        {t('All variants have the same paytable and feature odds, and meet the other targets and locks that you set.')}
      </p>
      <div class="row" data-local>
        <Labelled label={t('RTPs, %')}>
          <TypedField label={t('RTPs, %')} lazy text={RTPS.write(rtps)} {...RTPS} onChange={setRtps} />
        </Labelled>
        <StartButton
          look="primary"
          label={isRunning ? t('Cancel the search') : t('Solve the variants')}
          stops={isRunning}
          onClick={isRunning ? cancel : () => start(rtps)}
        />
      </div>
      {isRunning && <Searching progress={run.progress} />}
      {run?.problems && <Callout tone="error">{run.problems.map(say).join(' ')}</Callout>}
      {run?.variants && (
        <>
          <div class="scrolls roomy">
            <Listing
              head={[t('Solved for'), ...SHOWN.map(({ label }) => say(label)), t('Changed stops'), '']}
              rows={run.variants.map(row)}
            />
          </div>
          {isOvertaken && <Callout tone="warning">{say(OVERTAKEN)}</Callout>}
          <div class="row end">
            <span class="note" role="status">
              {run.isKept && t('They are in the version history, where Compare finds them.')}
            </span>
            <Button label={t('Keep all as versions')} disabled={run.isKept} onClick={keep} />
          </div>
        </>
      )}
    </Dialog>
  );
}
