/** What the readers of strips and of counts share: the pasted text, the file or the sheet that they read. */

import { useState } from 'preact/hooks';
import type { CountsOptions, Issue } from 'slotmath';
import { reader } from '../../engine/Engine';
import { phrase, say, t, verbatim } from '../../i18n';
import type { Choice } from '../../input/choices';
import { previewStrips, type StripSource } from '../../store/strips';
import { PastedText, Select } from '../../ui/fields';
import { Labelled } from '../../ui/layout';
import { Callout } from '../../ui/Problems';

export const SETTINGS: Choice[] = [
  { value: '', label: phrase('Auto') },
  { value: 'yes', label: phrase('Yes') },
  { value: 'no', label: phrase('No') },
];

export const asOption = (setting: string) => (setting ? setting === 'yes' : undefined);

export const readCounts = (table: string | ArrayBuffer, options: CountsOptions) =>
  reader.call('readCounts', table, options);

export function Picker<T extends string>(props: {
  label: string;
  value: T;
  choices: Choice<T>[];
  onChange(value: T): void;
}) {
  return (
    <Labelled label={props.label}>
      <Select {...props} />
    </Labelled>
  );
}

export function Warnings({ warnings }: { warnings: Issue[] }) {
  return (
    <>
      {warnings.map((warning) => (
        <Callout key={warning.path + warning.message} tone="warning">
          {say(warning)} {warning.path && <code>{warning.path}</code>}
        </Callout>
      ))}
    </>
  );
}

export function useTable(source: StripSource) {
  const sheets = 'sheets' in source ? source.sheets : [];
  const [text, setText] = useState('text' in source ? source.text : '');
  const [sheet, setSheet] = useState(source.sheet ?? 0);
  const table = 'bytes' in source ? source.bytes : 'sheets' in source ? sheets[sheet]?.table : text;
  const choices = sheets.map(({ name }, i) => ({ value: String(i), label: verbatim(name) }));
  return {
    table,
    heading: (
      <>
        {'text' in source ? <PastedText text={text} onChange={setText} /> : <p>{source.name}</p>}
        {'sheets' in source && !table && <Callout tone="error">{t('Every sheet is empty.')}</Callout>}
      </>
    ),
    sheetPicker: sheets.length > 1 && (
      <Picker label={t('Sheet')} value={String(sheet)} choices={choices} onChange={(next) => setSheet(Number(next))} />
    ),
    /** Hands the table, as it is now, to the other reader. */
    reopen: (readAs: StripSource['readAs']) =>
      previewStrips({ ...source, ...('text' in source && { text }), sheet, readAs }),
  };
}
