/** How documents and versions are named in lists. */

import { language, t } from '../../i18n';
import type { Entry, Origin, Rtp, Version } from '../../store/library/format';
import { Badge } from '../../ui/Problems';

export const timeText = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'medium' });

export function originText({ kind, file }: Origin): string {
  const texts = {
    new: t('Started blank'),
    example: t('From an example'),
    file: t('From the file {0}', file ?? ''),
    link: t('From a link'),
    draft: t('From an earlier autosave'),
    copy: t('Duplicated'),
    fork: t('Split off when two tabs edited at once'),
  };
  return texts[kind];
}

/** The name of each document by its id. Namesakes are numbered in the order in which they were made. */
export function documentNames(entries: Entry[]): Map<string, string> {
  const counts = new Map<string, number>();
  const numbered = ({ id, name }: Entry): [string, string] => {
    const stem = name || t('Untitled');
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return [id, count > 1 ? `${stem} (${count})` : stem];
  };
  return new Map(entries.toSorted((a, b) => a.createdAt - b.createdAt).map(numbered));
}

export function reasonText(reason: Version['reason']): string {
  const texts = {
    opened: t('First version'),
    kept: t('Kept version'),
    restore: t('Before a restore'),
    auto: t('Automatic version'),
  };
  return texts[reason];
}

export const versionText = ({ name, reason, savedAt }: Omit<Version, 'documentId'>): string =>
  `${name || reasonText(reason)} · ${timeText(savedAt)}`;

/** The RTP and the time of a row. */
export function Facts({ rtp, savedAt }: { rtp?: Rtp; savedAt: number }) {
  return (
    <>
      <span class="rtp" title={t('Actual RTP')}>
        {rtp === null ? <Badge tone="error" text={t('Has errors')} /> : (rtp ?? '…')}
      </span>
      <time class="note" dateTime={new Date(savedAt).toISOString()}>
        {timeText(savedAt)}
      </time>
    </>
  );
}
