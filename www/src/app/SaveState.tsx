import { t } from '../i18n';
import { downloadUnstored } from '../store/documents';
import { undeleteDocument } from '../store/library/actions';
import { storageFault } from '../store/library/queue';
import { currentEntry, entries } from '../store/library/tab';
import { Button } from '../ui/Button';
import { Badge } from '../ui/Problems';
import { documentNames } from '../views/library/labels';

function State() {
  const [fault, entry] = [storageFault.value, currentEntry.value];
  if (fault) {
    const text = fault === 'full' ? t('Not autosaved: storage is full') : t('Not autosaved: storage is blocked');
    return (
      <>
        <Badge tone="error" text={text} hint={t('Save the design to a file to keep it.')} />
        <Button label={t('Download the file')} onClick={downloadUnstored} />
      </>
    );
  }
  if (entry?.deletedAt) {
    return (
      <>
        <Badge tone="warning" text={t('Deleted from the library')} />
        <Button label={t('Restore')} onClick={() => undeleteDocument(entry.id)} />
      </>
    );
  }
  const name = entry && documentNames(entries.value).get(entry.id);
  const stem = entry?.name || t('Untitled');
  if (name && name !== stem) {
    return (
      <span class="tag" title={t('In the library as “{0}”', name)}>
        {name.slice(stem.length + 1)}
      </span>
    );
  }
  return <span class="note">{t('Autosaves in this browser')}</span>;
}

/** Where the document stands with the library. */
export function SaveState() {
  return (
    <div class="saved" role="status">
      <State />
    </div>
  );
}
