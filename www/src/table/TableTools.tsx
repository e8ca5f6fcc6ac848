/** The buttons that go with a table: add a row, copy it all, paste into it. */

import { ClipboardPaste, Copy, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { copyToClipboard } from '../store/clipboard';
import { Button } from '../ui/Button';
import type { Sheet } from './column';
import type { Paste } from './PasteDialog';
import { PasteDialog, withExchange } from './withExchange';

const NOTHING_YET: Paste = { text: '', at: { row: 0, column: 0 } };

export function CopyButton<Row>({ sheet, label = t('Copy') }: { sheet: Sheet<Row>; label?: string }) {
  const hint = t('Copy the table for a spreadsheet');
  const copy = () => withExchange(({ copyText }) => copyToClipboard(copyText(sheet)));
  return <Button look="quiet" icon={Copy} label={label} hint={hint} onClick={copy} />;
}

interface Props<Row> {
  sheet: Sheet<Row>;
  addLabel: string;
  /** Makes the row that the button adds, if that is not the sheet's `create`. */
  add?(rows: readonly Row[]): Row;
  onChange(rows: Row[]): void;
  /** Opens another reader in place of the usual one. */
  onPaste?(): void;
  children?: ComponentChildren;
}

export function TableTools<Row>({ sheet, addLabel, add, onChange, onPaste, children }: Props<Row>) {
  const { rows, maxRows = Infinity } = sheet;
  const create = add ?? sheet.create;
  const [isPasting, setPasting] = useState(false);
  return (
    <>
      {children}
      <CopyButton sheet={sheet} />
      <Button look="quiet" icon={ClipboardPaste} label={t('Paste')} onClick={onPaste ?? (() => setPasting(true))} />
      {isPasting && <PasteDialog {...{ sheet, onChange }} paste={NOTHING_YET} onClose={() => setPasting(false)} />}
      {create && (
        <Button
          icon={Plus}
          label={addLabel}
          disabled={rows.length >= maxRows}
          onClick={() => onChange([...rows, create(rows)])}
        />
      )}
    </>
  );
}
