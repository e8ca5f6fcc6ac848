import { EXAMPLES } from '../design/examples';
import { say, t } from '../i18n';
import { open } from '../store/documents';
import { Dialog } from '../ui/layout';

export function ExamplesDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t('Examples')} onClose={onClose}>
      <ul class="choices">
        {EXAMPLES.map(({ design, title, summary }) => (
          <li key={title.template}>
            <button
              type="button"
              onClick={() => {
                onClose();
                open(design, { kind: 'example' });
              }}
            >
              <strong>{say(title)}</strong>
              <span class="note">{say(summary)}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="note">{t('An example joins your library when you edit it.')}</p>
    </Dialog>
  );
}
