/** Shows how a table of counts is read, and what it will replace. */

import { useMemo, useState } from 'preact/hooks';
import type { Counts, Design, StripDraft } from 'slotmath';
import { countsOf, withCounts } from '../../design/counts';
import { isSetAside, type Kind, kindOf, withKind, withoutSetAside } from '../../design/kind';
import { gridOf } from '../../design/read';
import { fieldOf, type Scope } from '../../design/scope';
import { type Problem, problemsOf } from '../../engine/failure';
import { phrase, say, t } from '../../i18n';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { dealtScope } from '../../store/state';
import { closePreview, type StripSource } from '../../store/strips';
import { Chip } from '../../ui/Board';
import { Button } from '../../ui/Button';
import { Dialog, Listing } from '../../ui/layout';
import { Callout, Problems } from '../../ui/Problems';
import { scopeName } from '../../ui/scopes';
import { KIND_NOTES, KINDS } from './KindSwitch';
import { changedStops } from './StopEdits';
import { asOption, Picker, readCounts, SETTINGS, useTable, Warnings } from './table-source';
import { useReading } from './useReading';

function tryCounts(now: Design, scope: Scope, read?: Counts): { draft?: StripDraft; faults?: Problem[] } {
  try {
    return { draft: read && withCounts(now, scope, read.counts) };
  } catch (error) {
    return { faults: problemsOf(error) };
  }
}

function Reading({ read: { counts, header }, old, reels }: { read: Counts; old: string[][]; reels: number }) {
  const before = countsOf(old);
  const headings = Array.from({ length: reels }, (_, reel) => {
    const [name, heading] = [t('Reel {0}', reel + 1), header?.[reel]];
    return heading && heading !== name ? `${name}: ${heading}` : name;
  });
  const rows = Object.entries(counts).map(([id, own]) => [
    <Chip key="symbol" id={id} />,
    ...own.map((count, reel) => {
      const was = old.length > 0 ? (before.get(id)?.[reel] ?? 0) : count;
      if (was === count) return count;
      return (
        <span key={reel}>
          {was} → <strong class="proposed">{count}</strong>
        </span>
      );
    }),
  ]);
  return (
    <div class="scrolls">
      <Listing head={[t('Symbol'), ...headings]} rows={rows} />
    </div>
  );
}

export function CountsDialog({ source }: { source: StripSource }) {
  const [now, scope] = [design.value, source.scope ?? dealtScope.value];
  const [old, { cols }] = [fieldOf(now, scope, 'reels'), gridOf(now, scope.state)];
  const { table, heading, sheetPicker, reopen } = useTable(source);
  const [rowPerReel, setRowPerReel] = useState('');
  const [kind, setKind] = useState<Kind>('reels');
  // The first strips of a game change its kind, so the user says to which.
  const asksKind = scope.state === 'BASE' && kindOf(now) === 'tables';
  const options = { symbols: now.symbols.map(({ id }) => id), reels: cols, rowPerReel: asOption(rowPerReel) };
  const { value: read, problems } = useReading(table, options, readCounts);
  const { draft, faults } = useMemo(() => tryCounts(now, scope, read), [now, read]);
  const close = () => closePreview(source);
  const apply = () => {
    if (!draft) return;
    edit(() => (asksKind ? withKind(withoutSetAside(draft.design, 'strips'), kind) : draft.design));
    close();
    notify({ title: phrase('Counts read. {0}', old ? say(changedStops(draft)) : t('The strips are new.')) });
  };
  const isPartial = read && now.symbols.some(({ id }) => !Object.hasOwn(read.counts, id));
  return (
    <Dialog title={t('Counts for “{0}”', say(scopeName(now, scope)))} isWide onClose={close}>
      {heading}
      <div class="row">
        {sheetPicker}
        <Picker label={t('Row per reel')} value={rowPerReel} choices={SETTINGS} onChange={setRowPerReel} />
        {asksKind && (
          <Picker<Kind> label={t('Kind of game')} value={kind} choices={KINDS.slice(1)} onChange={setKind} />
        )}
      </div>
      {!table && 'text' in source && (
        <p class="note">{t('Give a row per symbol: its ID, and then its count on each reel.')}</p>
      )}
      {read && <Reading read={read} old={old ?? []} reels={cols} />}
      {read && <Warnings warnings={read.warnings} />}
      <Problems problems={problems ?? faults ?? []} />
      {draft && (
        <Callout tone="info">
          {old
            ? t('The strips follow with the fewest changes. {0}', say(changedStops(draft)))
            : t('New strips are laid out, with the scatters apart.')}{' '}
          {old && isPartial && t('The symbols that are left out keep their counts.')}{' '}
          {fieldOf(now, scope, 'cellWeights') && t('These strips replace the cell weights.')}{' '}
          {asksKind && say(KIND_NOTES[kind])}{' '}
          {asksKind && kind === 'reels' && t('The outcome tables are set aside until you switch back.')}{' '}
          {asksKind && isSetAside(now, 'strips') && t('These strips replace those that are set aside.')}
        </Callout>
      )}
      <div class="row end">
        {table && <Button look="quiet" label={t('Read as strips')} onClick={() => reopen('strips')} />}
        <Button label={t('Cancel')} onClick={close} />
        <Button look="primary" label={t('Apply')} disabled={!draft} onClick={apply} />
      </div>
    </Dialog>
  );
}
