import { Copy, Trash2 } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { t } from '../i18n';
import { showFirstView } from '../store/documents';
import {
  deleteDocument,
  duplicateDocument,
  eraseDocument,
  openDocument,
  undeleteDocument,
} from '../store/library/actions';
import type { Entry } from '../store/library/format';
import { storageFault, unsaved } from '../store/library/queue';
import { useMissingRtps } from '../store/library/rtp';
import { documentId, entries, isShown, save, showUnsaved } from '../store/library/tab';
import { notice } from '../store/notices';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/layout';
import { documentNames, Facts, originText, timeText } from '../views/library/labels';

/** Closes the dialog and opens a document. */
type Choose = (open: () => unknown) => void;

function Stored({ entry, name, choose }: { entry: Entry; name: string; choose: Choose }) {
  const { id } = entry;
  const isCurrent = id === documentId.value;
  const open = () => {
    // What waits to be stored is later than what the library has.
    const change = storageFault.value && unsaved.value.findLast((waiting) => waiting.documentId === id);
    return change && !isCurrent ? showUnsaved(change) : openDocument(id);
  };
  return (
    <li aria-current={isCurrent || undefined}>
      <button type="button" class="title" onClick={() => choose(open)}>
        <strong>{name}</strong>
        <span class="note">
          {originText(entry.origin)} {isCurrent && <span class="tag">{t('In this tab')}</span>}
        </span>
      </button>
      <Facts {...entry} />
      <div class="push">
        <Button
          look="icon"
          icon={Copy}
          label={t('Make a copy of {0}', name)}
          onClick={() => choose(() => duplicateDocument(id))}
        />
        <Button look="icon" icon={Trash2} label={t('Delete {0}', name)} onClick={() => deleteDocument(id)} />
      </div>
    </li>
  );
}

function Deleted({ entry, name }: { entry: Entry; name: string }) {
  const erase = () => {
    if (confirm(t('Erase “{0}” and its versions from this browser? This cannot be undone.', name)))
      eraseDocument(entry.id);
  };
  return (
    <li>
      <span class="title">{name}</span>
      <Facts {...entry} />
      <div class="push">
        <Button label={t('Restore')} onClick={() => undeleteDocument(entry.id)} />
        <Button look="quiet" label={t('Erase')} onClick={erase} />
      </div>
    </li>
  );
}

/** Work that storage refused. It can still be opened, and then saved as a file. */
function NotStored({ choose }: { choose: Choose }) {
  const all = unsaved.value;
  const latest = all.filter(({ revision }) => !all.some(({ base }) => base === revision)).reverse();
  if (!storageFault.value || latest.length === 0) return null;
  return (
    <>
      <h3>{t('Not stored: open each and save it as a file')}</h3>
      <ul class="records" aria-label={t('Not stored: open each and save it as a file')}>
        {latest.map((change) => (
          <li key={change.writer}>
            <button type="button" class="title" onClick={() => choose(() => isShown(change) || showUnsaved(change))}>
              <strong>{change.name || t('Untitled')}</strong>
              <span class="note">{timeText(change.savedAt)}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function LibraryDialog({ onClose }: { onClose(): void }) {
  useEffect(save, []);
  useMissingRtps(entries.value);
  const names = documentNames(entries.value);
  const kept = entries.value.filter(({ deletedAt }) => !deletedAt);
  const deleted = entries.value
    .filter(({ deletedAt }) => deletedAt)
    .sort((a, b) => Number(b.deletedAt) - Number(a.deletedAt));
  const choose: Choose = async (open) => {
    notice.value = null;
    await open();
    onClose();
    showFirstView();
  };
  return (
    <Dialog title={t('Library')} onClose={onClose}>
      <NotStored choose={choose} />
      <ul class="records" aria-label={t('Your designs')}>
        {kept.map((entry) => (
          <Stored key={entry.id} entry={entry} name={names.get(entry.id) ?? ''} choose={choose} />
        ))}
      </ul>
      <p class="note">
        {t('Every design that you edit or open is kept here, in this browser only. Save a file of what matters.')}
      </p>
      {deleted.length > 0 && (
        <>
          <h3>{t('Deleted designs')}</h3>
          <ul class="records" aria-label={t('Deleted designs')}>
            {deleted.map((entry) => (
              <Deleted key={entry.id} entry={entry} name={names.get(entry.id) ?? ''} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
