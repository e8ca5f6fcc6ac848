/** The stops, pays and rules in which two versions differ. */

import { useMemo } from 'preact/hooks';
import type { Design } from 'slotmath';
import { differences, type FieldEdit } from '../design/differences';
import { pathText } from '../design/path';
import { t } from '../i18n';
import { amount, NONE } from '../i18n/format';
import { compared } from '../store/compared';
import { design, opened } from '../store/design';
import { placeName } from '../store/place-name';
import { Card, Listing } from '../ui/layout';
import { StopEdits } from './reels/StopEdits';

const MOST_ROWS = 200;
const MOST_LETTERS = 160;

function valueText(value: unknown): string {
  if (value === undefined) return NONE;
  const text = typeof value === 'string' ? value : JSON.stringify(value).replaceAll(',', ', ');
  return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
}

function Fields({ title, edits, a, b }: { title: string; edits: FieldEdit[]; a: Design; b: Design }) {
  if (edits.length === 0) return null;
  const rows = edits.slice(0, MOST_ROWS).map(({ path, from, to, isOrder }) => {
    const isItemOfA = to === undefined && typeof path.at(-1) === 'number';
    const name = placeName(pathText(path), isItemOfA ? a : b).replace(/payouts\.(\S+)$/, (_, count) =>
      t('pay for {0}', count),
    );
    return [isOrder ? t('{0}, order', name) : name, valueText(from), <strong key="b">{valueText(to)}</strong>];
  });
  return (
    <Card title={title} note={amount(edits.length)}>
      <div class="field-edits">
        <Listing head={['', 'A', 'B']} rows={rows} />
      </div>
      {edits.length > MOST_ROWS && <p class="note">{t('and {0} more', edits.length - MOST_ROWS)}</p>}
    </Card>
  );
}

export function Differences() {
  const [a, b] = [compared.value?.design ?? opened.value, design.value];
  const { stops, pays, rules } = useMemo(() => differences(a, b), [a, b]);
  if (stops.length + pays.length + rules.length === 0) return <p class="note">{t('No stop, pay or rule differs.')}</p>;
  return (
    <>
      {stops.length > 0 && (
        <Card title={t('Stops that differ')} note={`${amount(stops.length)} · A → B`} flush>
          <StopEdits edits={stops} />
          <p class="note">{t('An added stop has its number in B, and any other its number in A.')}</p>
        </Card>
      )}
      <Fields title={t('Pays that differ')} edits={pays} {...{ a, b }} />
      <Fields title={t('Rules that differ')} edits={rules} {...{ a, b }} />
    </>
  );
}
