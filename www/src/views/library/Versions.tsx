/** The history of the document in view. */

import { Pin } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { compareWith } from '../../store/compared';
import { keepVersion, renameVersion, restoreVersion } from '../../store/library/actions';
import type { Version } from '../../store/library/format';
import { useMissingRtps } from '../../store/library/rtp';
import { versions } from '../../store/library/tab';
import { show } from '../../store/route';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/layout';
import { Facts, reasonText, timeText, versionText } from './labels';

interface Props {
  /** Is called when the user goes on to compare or restore. */
  onLeave?(): void;
}

function Row({ version, onLeave }: Props & { version: Version }) {
  const [typed, setTyped] = useState<string | null>(null);
  const compare = async () => {
    onLeave?.();
    await compareWith(version.id, versionText(version));
    show('compare');
  };
  const restore = () => {
    onLeave?.();
    void restoreVersion(version);
  };
  return (
    <li>
      <input
        type="text"
        data-local
        aria-label={t('Name of the version of {0}', timeText(version.savedAt))}
        placeholder={reasonText(version.reason)}
        value={typed ?? version.name}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          renameVersion(version.id, currentTarget.value);
        }}
      />
      <Facts {...version} />
      <div class="push">
        <Button label={t('Compare')} onClick={compare} />
        <Button label={t('Restore')} onClick={restore} />
      </div>
    </li>
  );
}

export function Versions({ onLeave }: Props) {
  const [name, setName] = useState('');
  useMissingRtps(versions.value);
  const keep = (event?: Event) => {
    event?.preventDefault();
    keepVersion(name.trim());
    setName('');
  };
  return (
    <>
      <form class="row" onSubmit={keep}>
        <input
          type="text"
          class="grow"
          data-local
          aria-label={t('Name of the new version')}
          placeholder={t('Name of the new version')}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Button icon={Pin} label={t('Keep this version')} onClick={keep} />
      </form>
      <ul class="records" aria-label={t('Versions')}>
        {versions.value.map((version) => (
          <Row key={version.id} version={version} onLeave={onLeave} />
        ))}
      </ul>
      <p class="note">
        {t('A version is also kept each time you come back to edit, and every ten minutes while you work.')}
      </p>
    </>
  );
}

export const VersionsDialog = ({ onClose }: { onClose(): void }) => (
  <Dialog title={t('Version history')} onClose={onClose}>
    <Versions onLeave={onClose} />
  </Dialog>
);
