/** The designs that a new document can start from. */

import { BLANK, BLANK_REELS, EXAMPLES, type Example, FEATURE_GAMES } from '../design/examples';
import { say, t } from '../i18n';
import { open } from '../store/documents';
import { Dialog } from '../ui/layout';

const start = (example: Example): void =>
  open(example.design, { kind: [BLANK, BLANK_REELS].includes(example) ? 'new' : 'example' });

function Choices({ examples, onClose }: { examples: Example[]; onClose(): void }) {
  return (
    <ul class="choices">
      {examples.map((example) => (
        <li key={example.title.template}>
          <button
            type="button"
            onClick={() => {
              onClose();
              start(example);
            }}
          >
            <strong>{say(example.title)}</strong>
            <span class="note">{say(example.summary)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function NewDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t('Start a new design')} onClose={onClose}>
      <Choices examples={[BLANK, BLANK_REELS, ...FEATURE_GAMES]} onClose={onClose} />
    </Dialog>
  );
}

export function ExamplesDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t('Examples')} onClose={onClose}>
      <Choices examples={EXAMPLES} onClose={onClose} />
      <p class="note">{t('An example joins your library when you edit it.')}</p>
    </Dialog>
  );
}
