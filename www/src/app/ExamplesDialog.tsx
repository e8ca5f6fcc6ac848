/** The designs that a new document can start from. */

import type { Design } from 'slotmath';
import { BLANK, BLANK_REELS, EXAMPLES, type Example, FEATURE_GAMES } from '../design/examples';
import { phrase, say, t } from '../i18n';
import { open } from '../store/documents';
import { notify } from '../store/notices';
import { Dialog } from '../ui/layout';

async function start(example: Example): Promise<void> {
  const { design } = example;
  if (typeof design !== 'function')
    return open(design, { kind: [BLANK, BLANK_REELS].includes(example) ? 'new' : 'example' });
  const file = await design().catch(() => null);
  if (file) open(file.default as Design, { kind: 'example' });
  else notify({ title: phrase('This could not be loaded. Check your connection and reload the page.') });
}

function Choices({ examples, onClose }: { examples: Example[]; onClose(): void }) {
  return (
    <ul class="choices">
      {examples.map((example) => (
        <li key={example.title.template}>
          <button
            type="button"
            onClick={() => {
              onClose();
              void start(example);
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
