import { Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Design } from 'slotmath';
import { EXAMPLES } from '../design/examples';
import { nameOf, outcomesOf } from '../design/read';
import { language, say, t } from '../i18n';
import { listDrafts, removeDraft } from '../store/autosave';
import { open } from '../store/documents';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/layout';

/** The examples, and the drafts that any tab has autosaved. */
export function LibraryDialog({ onClose }: { onClose(): void }) {
  const [drafts, setDrafts] = useState(listDrafts);
  const choice = (design: Design, title: string, summary: string) => (
    <button
      type="button"
      onClick={() => {
        onClose();
        open(design);
      }}
    >
      <strong>{title}</strong>
      <span class="note">{summary}</span>
    </button>
  );
  const remove = (id: string, name: string) => {
    if (!confirm(t('Delete the draft “{0}” from this browser? This cannot be undone.', name))) return;
    removeDraft(id);
    setDrafts(listDrafts());
  };
  return (
    <Dialog title={t('Examples and recent drafts')} onClose={onClose}>
      <ul class="choices">
        {EXAMPLES.map(({ design, title, summary }) => (
          <li key={title.template}>{choice(design, say(title), say(summary))}</li>
        ))}
      </ul>
      {drafts.length > 0 && <h3>{t('Recent drafts')}</h3>}
      <ul class="choices">
        {drafts.map(({ id, design, savedAt }) => {
          const name = nameOf(design) || t('Untitled');
          return (
            <li key={id}>
              {choice(
                design,
                name,
                `${new Date(savedAt).toLocaleString(language.value)} · ${t('Outcomes: {0}', outcomesOf(design, 'BASE').length)}`,
              )}
              <Button look="icon" icon={Trash2} label={t('Remove {0}', name)} onClick={() => remove(id, name)} />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
