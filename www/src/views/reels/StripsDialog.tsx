/** Shows how strips are read and what they will replace. The engine reads them, as it does for the command line. */

import { useEffect, useState } from 'preact/hooks';
import type { Design, StripOptions, Strips } from 'slotmath';
import { isSetAside, type Kind, kindOf, withKind, withoutSetAside } from '../../design/kind';
import { gridOf } from '../../design/read';
import { fieldOf, type Scope } from '../../design/scope';
import { areWeighed, withStrips } from '../../design/strips';
import { reader } from '../../engine/Engine';
import { phrase, say, t } from '../../i18n';
import { NONE } from '../../i18n/format';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { dealtScope } from '../../store/state';
import { closePreview, type StripSource } from '../../store/strips';
import { Button } from '../../ui/Button';
import { Dialog, Listing } from '../../ui/layout';
import { Callout, Problems } from '../../ui/Problems';
import { scopeName } from '../../ui/scopes';
import { KIND_NOTES, KINDS } from './KindSwitch';
import { asOption, Picker, readCounts, SETTINGS, useTable, Warnings } from './table-source';
import { useReading } from './useReading';

const SHOWN_STOPS = 6;

const readStrips = (table: string | ArrayBuffer, options: StripOptions) => reader.call('readStrips', table, options);

function Reading({ strips, first, old }: { strips: Strips; first: number; old?: string[][] | null }) {
  const rows = strips.reels.map((strip, i) => {
    const [number, heading] = [(strips.sources[i] ?? 0) + 1, strips.header?.[i]];
    const place = strips.rowPerReel ? t('Row {0}', number) : t('Column {0}', number);
    return [
      t('Reel {0}', first + i + 1),
      heading ? `${place}: ${heading}` : place,
      strip.slice(0, SHOWN_STOPS).join(' ') + (strip.length > SHOWN_STOPS ? ' …' : ''),
      old?.[first + i]?.length ?? NONE,
      strip.length,
    ];
  });
  return (
    <>
      <div class="scrolls">
        <Listing head={['', t('Read from'), t('First stops'), t('Stops now'), t('Stops after')]} rows={rows} />
      </div>
      <Warnings warnings={strips.warnings} />
    </>
  );
}

function withImported(now: Design, scope: Scope, reels: string[][], kind?: Kind): Design {
  if (!kind) return withStrips(now, scope, reels);
  return withKind(withStrips(withoutSetAside(now, 'strips'), scope, reels), kind);
}

export function StripsDialog({ source }: { source: StripSource }) {
  const [now, scope] = [design.value, source.scope ?? dealtScope.value];
  const { state } = scope;
  const [old, { cols }] = [fieldOf(now, scope, 'reels'), gridOf(now, state)];
  const { table, heading, sheetPicker, reopen } = useTable(source);
  const [reel, setReel] = useState('text' in source ? String(source.reel ?? '') : '');
  const [header, setHeader] = useState('');
  const [rowPerReel, setRowPerReel] = useState('');
  const [kind, setKind] = useState<Kind>('reels');
  // The first strips of a game change its kind, so the user says to which.
  const asksKind = !scope.isRefill && state === 'BASE' && kindOf(now) === 'tables';

  const symbols = now.symbols.map(({ id }) => id);
  const options = { symbols, reels: reel ? 1 : cols, header: asOption(header), rowPerReel: asOption(rowPerReel) };
  const { value: strips, problems } = useReading(table, options, readStrips);
  const mayBeCounts = problems && !scope.isRefill && !reel;
  const counts = useReading(
    mayBeCounts && !source.readAs ? table : undefined,
    { symbols, reels: cols },
    readCounts,
  ).value;
  useEffect(() => {
    if (counts) reopen('counts');
  }, [counts]);
  const close = () => closePreview(source);
  const apply = () => {
    if (!strips) return;
    const reels = reel && old ? old.toSpliced(Number(reel), 1, ...strips.reels) : strips.reels;
    edit((current) => withImported(current, scope, reels, asksKind ? kind : undefined));
    close();
    notify({ title: phrase('Strips read. Stops on each reel: {0}.', reels.map(({ length }) => length).join(', ')) });
  };
  const reelChoices = (old ?? []).map((_, i) => ({ value: String(i), label: phrase('Reel {0}', i + 1) }));
  const name = say(scopeName(now, scope));
  const title = scope.isRefill ? t('Refill strips for “{0}”', name) : t('Strips for “{0}”', name);

  return (
    <Dialog title={title} isWide onClose={close}>
      {heading}
      <div class="row">
        {sheetPicker}
        {old && (
          <Picker
            label={t('Replace')}
            value={reel}
            choices={[{ value: '', label: phrase('All reels') }, ...reelChoices]}
            onChange={setReel}
          />
        )}
        <Picker label={t('Header')} value={header} choices={SETTINGS} onChange={setHeader} />
        <Picker label={t('Row per reel')} value={rowPerReel} choices={SETTINGS} onChange={setRowPerReel} />
        {asksKind && (
          <Picker<Kind> label={t('Kind of game')} value={kind} choices={KINDS.slice(1)} onChange={setKind} />
        )}
      </div>
      {problems && <Problems problems={problems} />}
      {strips && <Reading strips={strips} first={Number(reel)} old={old} />}
      {strips && areWeighed(now, scope) && (
        <Callout tone="warning">
          {t(
            'Each stop weight stays with its stop number. New stops weigh 1, and the weights past the end of a shorter strip are removed.',
          )}
        </Callout>
      )}
      {strips && fieldOf(now, scope, 'cellWeights') && (
        <Callout tone="warning">{t('These strips replace the cell weights.')}</Callout>
      )}
      {strips && (asksKind || kindOf(now) !== 'reels') && (
        <Callout tone="info">
          {say(KIND_NOTES[asksKind ? kind : 'tablesOnStrips'])}{' '}
          {asksKind && kind === 'reels' && t('The outcome tables are set aside until you switch back.')}{' '}
          {asksKind && isSetAside(now, 'strips') && t('These strips replace those that are set aside.')}
        </Callout>
      )}
      <div class="row end">
        {mayBeCounts && <Button look="quiet" label={t('Read as counts')} onClick={() => reopen('counts')} />}
        <Button label={t('Cancel')} onClick={close} />
        <Button look="primary" label={t('Apply')} disabled={!strips} onClick={apply} />
      </div>
    </Dialog>
  );
}
