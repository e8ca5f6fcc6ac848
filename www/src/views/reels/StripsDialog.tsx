/** Shows how strips are read and what they will replace. The engine reads them, as it does for the command line. */

import { useEffect, useState } from 'preact/hooks';
import type { Design, StripOptions, Strips } from 'slotmath';
import { isSetAside, type Kind, kindOf, withKind, withoutSetAside } from '../../design/kind';
import { gridOf } from '../../design/read';
import { fieldOf, type Scope } from '../../design/scope';
import { areWeighed, withStrips } from '../../design/strips';
import { reader } from '../../engine/Engine';
import { type Problem, problemsOf } from '../../engine/failure';
import { phrase, say, t, verbatim } from '../../i18n';
import { NONE } from '../../i18n/format';
import type { Choice } from '../../input/choices';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { dealtScope } from '../../store/state';
import { previewStrips, type StripSource } from '../../store/strips';
import { Button } from '../../ui/Button';
import { PastedText, Select } from '../../ui/fields';
import { Dialog, Labelled, Listing } from '../../ui/layout';
import { Callout, Problems } from '../../ui/Problems';
import { scopeName } from '../../ui/scopes';
import { KIND_NOTES, KINDS } from './KindSwitch';

const SHOWN_STOPS = 6;

const SETTINGS: Choice[] = [
  { value: '', label: phrase('Auto') },
  { value: 'yes', label: phrase('Yes') },
  { value: 'no', label: phrase('No') },
];

const asOption = (setting: string) => (setting ? setting === 'yes' : undefined);

type Table = string | ArrayBuffer | undefined;

/** What the engine makes of `table`. It is empty until the engine has answered for this very table and options. */
function useStrips(table: Table, options: StripOptions): { strips?: Strips; problems?: Problem[] } {
  const [last, setLast] = useState<{ table: Table; key: string; strips?: Strips; problems?: Problem[] } | null>(null);
  const key = JSON.stringify(options);
  useEffect(() => {
    if (!table) return;
    reader.call('readStrips', table, options).then(
      (strips) => setLast({ table, key, strips }),
      (error) => setLast({ table, key, problems: problemsOf(error) }),
    );
  }, [table, key]);
  return last && last.table === table && last.key === key ? last : {};
}

function Picker(props: { label: string; value: string; choices: Choice[]; onChange(value: string): void }) {
  return (
    <Labelled label={props.label}>
      <Select {...props} />
    </Labelled>
  );
}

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
      {strips.warnings.map((warning) => (
        <Callout key={warning.path + warning.message} tone="warning">
          {say(warning)} {warning.path && <code>{warning.path}</code>}
        </Callout>
      ))}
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
  const sheets = 'sheets' in source ? source.sheets : [];
  const [text, setText] = useState('text' in source ? source.text : '');
  const [sheet, setSheet] = useState('0');
  const [reel, setReel] = useState('text' in source ? String(source.reel ?? '') : '');
  const [header, setHeader] = useState('');
  const [rowPerReel, setRowPerReel] = useState('');
  const [kind, setKind] = useState<Kind>('reels');
  // The first strips of a game change its kind, so the user says to which.
  const asksKind = !scope.isRefill && state === 'BASE' && kindOf(now) === 'tables';

  const table = 'bytes' in source ? source.bytes : 'sheets' in source ? sheets[Number(sheet)]?.table : text;
  const { strips, problems } = useStrips(table, {
    symbols: now.symbols.map(({ id }) => id),
    reels: reel ? 1 : cols,
    header: asOption(header),
    rowPerReel: asOption(rowPerReel),
  });
  const close = () => previewStrips(null);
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
      {'text' in source ? <PastedText text={text} onChange={setText} /> : <p>{source.name}</p>}
      <div class="row">
        {sheets.length > 1 && (
          <Picker
            label={t('Sheet')}
            value={sheet}
            choices={sheets.map(({ name }, i) => ({ value: String(i), label: verbatim(name) }))}
            onChange={setSheet}
          />
        )}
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
          <Labelled label={t('Kind of game')}>
            <Select<Kind> label={t('Kind of game')} value={kind} choices={KINDS.slice(1)} onChange={setKind} />
          </Labelled>
        )}
      </div>
      {'sheets' in source && !table && <Callout tone="error">{t('Every sheet is empty.')}</Callout>}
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
        <Button label={t('Cancel')} onClick={close} />
        <Button look="primary" label={t('Apply')} disabled={!strips} onClick={apply} />
      </div>
    </Dialog>
  );
}
