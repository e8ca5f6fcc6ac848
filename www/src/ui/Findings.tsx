/** The design's errors and warnings, each with its remedy where there is one. */

import { indexIn } from '../design/path';
import { roundModesOf } from '../design/read';
import { withoutRoundTable } from '../design/round-tables';
import { say, t } from '../i18n';
import { analysis, type Finding, findings } from '../store/analysis';
import { design, edit, set } from '../store/design';
import { placeName } from '../store/place-name';
import { showPlace } from '../store/places';
import { Button } from './Button';
import { Callout, type Tone } from './Problems';

function Remedy({ code, path }: Finding) {
  const lostMode = code === 'UNKNOWN_FEATURE' && roundModesOf(design.peek()).find((id) => path === `roundTables.${id}`);
  if (lostMode)
    return <Button label={t('Remove its table')} onClick={() => edit((now) => withoutRoundTable(now, lostMode))} />;
  if (code === 'STALE_POOLS')
    return <Button label={t('Unfreeze the pools')} onClick={() => set(['frozenPools'], undefined)} />;
  const value = analysis.value?.poolFeatureValue;
  if (code !== 'STALE_FEATURE_VALUE' || value == null) return null;
  return <Button label={t('Renew it')} onClick={() => set(['poolConfig', 'featureValue'], value)} />;
}

interface Props {
  findings: Finding[];
  most?: number;
  /** Names the place of a finding in place of its path. */
  place?(finding: Finding): string | undefined;
  /** Offers a way to each finding's view, and is called when one is taken. */
  onLeave?(): void;
}

export function Findings({ findings, most = 5, place, onLeave }: Props) {
  const errorsFirst = findings.toSorted((a, b) => a.tone.localeCompare(b.tone));
  const leave = (path: string) => {
    onLeave?.();
    showPlace(path);
  };
  return (
    <>
      {errorsFirst.slice(0, most).map((finding, i) => {
        const name = place?.(finding);
        return (
          <Callout key={i} tone={finding.tone}>
            {name && <strong>{name} · </strong>}
            {say(finding)} {!name && <code title={finding.path}>{placeName(finding.path, design.peek())}</code>}
            <Remedy {...finding} />
            {onLeave && <Button label={t('Show')} onClick={() => leave(finding.path)} />}
          </Callout>
        );
      })}
      {findings.length > most && <p class="note">{t('and {0} more', findings.length - most)}</p>}
    </>
  );
}

export interface RowNote {
  tone: Tone;
  text: string;
}

/** The findings about each row of the list at `path`; an error outranks a warning. */
export function rowNotes(path: string): Map<number, RowNote> {
  const notes = new Map<number, RowNote>();
  for (const finding of findings.value) {
    const index = indexIn(path, finding.path);
    if (index !== undefined && notes.get(index)?.tone !== 'error')
      notes.set(index, { tone: finding.tone, text: say(finding) });
  }
  return notes;
}
