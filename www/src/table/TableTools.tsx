/** The buttons that go with a table: add a row, copy it all, paste into it. */

import { ClipboardPaste, Copy, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../i18n';
import { copyToClipboard } from '../store/clipboard';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/layout';
import type { Sheet } from './column';
import { pasteInto } from './pasting';
import { copyText } from './text';

export function CopyButton<Row>({ sheet }: { sheet: Sheet<Row> }) {
  const hint = t('Copy the table for a spreadsheet');
  return (
    <Button look="quiet" icon={Copy} label={t('Copy')} hint={hint} onClick={() => copyToClipboard(copyText(sheet))} />
  );
}

interface PasteProps {
  help: string;
  onPaste(text: string): void;
}

function PasteButton({ help, onPaste }: PasteProps) {
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState('');
  const apply = () => {
    setOpen(false);
    onPaste(text);
  };
  return (
    <>
      <Button look="quiet" icon={ClipboardPaste} label={t('Paste')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('Paste from a spreadsheet')} onClose={() => setOpen(false)}>
          <p class="note">{help}</p>
          <textarea
            rows={12}
            spellcheck={false}
            aria-label={t('Pasted table')}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <div class="row end">
            <Button look="primary" label={t('Apply')} disabled={!text.trim()} onClick={apply} />
          </div>
        </Dialog>
      )}
    </>
  );
}

interface Props<Row> {
  sheet: Sheet<Row>;
  addLabel: string;
  onChange(rows: Row[]): void;
  /** Another reader of pasted text, and what to say of it. */
  reader?: PasteProps;
  children?: ComponentChildren;
}

export function TableTools<Row>({ sheet, addLabel, onChange, reader, children }: Props<Row>) {
  const { rows, create, maxRows = Infinity } = sheet;
  const latest = useRef(sheet);
  latest.current = sheet;
  const usual: PasteProps = {
    help: t(
      'With a header row, columns are matched by name; if one of them is the ID, the pasted rows replace the table. Without a header, cells land from the top left. You can also paste straight into any cell.',
    ),
    onPaste: (text) => pasteInto(() => latest.current, text, { row: 0, column: 0 }, onChange),
  };
  return (
    <>
      {children}
      <CopyButton sheet={sheet} />
      <PasteButton {...(reader ?? usual)} />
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
