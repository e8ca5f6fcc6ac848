import { Copy } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../engine/failure';
import { t } from '../i18n';
import { isInvalid } from '../store/analysis';
import { copyToClipboard } from '../store/clipboard';
import { design } from '../store/design';
import { jsonDraft } from '../store/json-draft';
import { shareHash } from '../store/share';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/layout';
import { Callout, Problems } from '../ui/Problems';

export function ShareDialog({ onClose }: { onClose(): void }) {
  const [link, setLink] = useState('');
  const [problems, setProblems] = useState<Problem[]>([]);
  const { frozenPools, ...shared } = design.value;
  useEffect(() => {
    shareHash(JSON.stringify(shared)).then(
      (hash) => setLink(new URL(hash, location.href).href),
      (error) => setProblems(problemsOf(error)),
    );
  }, [design.value]);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.setSelectionRange(0, link.length, 'backward'), [link]);
  const copy = () => {
    void copyToClipboard(link);
    onClose();
  };
  return (
    <Dialog title={t('Share a link')} onClose={onClose}>
      <p class="note">{t('The whole design is in the link itself. Nothing is uploaded.')}</p>
      {frozenPools && (
        <Callout tone="warning">
          {t(
            'Frozen pools are too large for a link, so it holds the design without them. To share them too, send the file.',
          )}
        </Callout>
      )}
      {isInvalid.value && (
        <Callout tone="warning">
          {t('The design has errors. The designer opens it with them marked, but the engine refuses it.')}
        </Callout>
      )}
      {jsonDraft.value !== null && (
        <Callout tone="warning">{t('The text in the JSON view is not applied yet, so it is not in the link.')}</Callout>
      )}
      <Problems problems={problems} />
      <textarea
        ref={box}
        class="link"
        rows={4}
        readOnly
        aria-label={t('Link')}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row end">
        <Button look="primary" icon={Copy} label={t('Copy the link')} disabled={!link} onClick={copy} />
      </div>
    </Dialog>
  );
}
