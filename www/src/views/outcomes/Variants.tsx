import { useEffect, useState } from 'preact/hooks';
import type { SolveOptions, Variant } from 'slotmath';
import { fileStem, isWeighted } from '../../design/read';
import { preview } from '../../engine/Engine';
import { say, t } from '../../i18n';
import { amount } from '../../i18n/format';
import { MEASURES, reading } from '../../i18n/measures';
import { numbers } from '../../input/notations';
import { design, edit, source } from '../../store/design';
import { downloadDesign } from '../../store/documents';
import { math } from '../../store/revision';
import { useAnswer } from '../../store/useAnswer';
import { noteVariants } from '../../store/variants';
import { Button } from '../../ui/Button';
import { TypedField } from '../../ui/fields';
import { Dialog, Labelled, Listing } from '../../ui/layout';
import { Pending } from '../../ui/Pending';

const RTPS = numbers({ percent: true });

/** The game at several RTPs, all on the same pools. */
export function Variants({ options, onClose }: { options: SolveOptions; onClose(): void }) {
  const [rtps, setRtps] = useState([0.92, 0.94, 0.96]);
  const { rtp: _, ...others } = options;
  const answer = useAnswer(rtps + source.value, () =>
    preview.call('solveVariants', source.peek(), { ...others, rtps }),
  );
  useEffect(() => {
    if (answer.value && !answer.stale) noteVariants(math.peek(), answer.value.variants);
  }, [answer.value]);
  const measures = [MEASURES.rtp, MEASURES.hitRate, MEASURES.triggerRate, MEASURES.stdDev];
  const actions = ({ rtp, design: variant }: Variant) => (
    <div class="row end tight">
      <Button
        label={t('Save')}
        disabled={answer.stale}
        onClick={() => downloadDesign(variant, `${fileStem(variant)}-${amount(rtp * 100)}`)}
      />
      <Button
        label={t('Apply')}
        disabled={answer.stale}
        onClick={() => {
          edit(() => variant);
          onClose();
        }}
      />
    </div>
  );
  return (
    <Dialog title={t('RTP variants')} onClose={onClose}>
      <Labelled
        label={t('RTPs, %')}
        hint={
          !isWeighted(design.value)
            ? undefined
            : t('All variants share their pools, and meet the other targets and locks that you set.')
        }
      >
        <TypedField label={t('RTPs, %')} lazy text={RTPS.write(rtps)} {...RTPS} onChange={setRtps} />
      </Labelled>
      {answer.value ? (
        <div class={answer.stale ? 'outdated roomy' : 'roomy'}>
          <Listing
            head={[...measures.map(({ label }) => say(label)), '']}
            rows={answer.value.variants.map((variant) => [
              ...measures.map((measure) => reading(measure, variant.analysis)),
              actions(variant),
            ])}
          />
        </div>
      ) : (
        <Pending answer={answer} />
      )}
    </Dialog>
  );
}
