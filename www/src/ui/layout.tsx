/** The pieces that every view is laid out with. */

import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocus } from '../browser/focus';
import { t } from '../i18n';
import { Button } from './Button';

interface Parent {
  children?: ComponentChildren;
}

interface CardProps extends Parent {
  title: string;
  note?: ComponentChildren;
  tools?: ComponentChildren;
  /** The content is of an earlier design. */
  stale?: boolean;
  /** The content reaches the card's edges. */
  flush?: boolean;
}

export function Card({ title, note, tools, stale, flush, children }: CardProps) {
  return (
    <section class="card" aria-label={title} data-stale={stale || undefined}>
      <header>
        <h2>{title}</h2>
        {note && <span class="note">{note}</span>}
        {stale && <span class="tag stale-tag">{t('Out of date')}</span>}
        {tools && <div class="tools">{tools}</div>}
      </header>
      <div class={flush ? 'body flush' : 'body'}>{children}</div>
    </section>
  );
}

/** A caption above a control, which has a label of its own. */
export function Labelled({ label, hint, error, children }: Parent & { label: string; hint?: string; error?: string }) {
  return (
    <div class="labelled">
      <span aria-hidden="true">{label}</span>
      {children}
      {error ? (
        <small class="error" role="alert">
          {error}
        </small>
      ) : (
        hint && <small>{hint}</small>
      )}
    </div>
  );
}

/** Named figures in a row. */
export function Stats({ items }: { items: [label: string, value: ComponentChildren][] }) {
  return (
    <dl class="stats">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ListProps {
  head: string[];
  rows: ComponentChildren[][];
}

/** A small table of results: a name and then numbers. */
export function Listing({ head, rows }: ListProps) {
  return (
    <table class="listing">
      <thead>
        <tr>
          {head.map((heading, i) => (
            <th key={i} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], i) => (
          <tr key={i}>
            <th scope="row">{name}</th>
            {cells.map((cell, j) => (
              <td key={j}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A figure with a bar behind it that is `share` of the width. */
export function Meter({ share, children }: Parent & { share: number }) {
  return (
    <span class="meter" style={{ backgroundSize: `${Math.round(100 * share || 0)}%` }}>
      {children}
    </span>
  );
}

/** Stands where there is nothing to show, and says what to do. */
export function Empty({ text, children }: Parent & { text: string }) {
  return (
    <div class="empty">
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

interface DialogProps extends Parent {
  title: string;
  isWide?: boolean;
  onClose(): void;
}

export function Dialog({ title, isWide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const find = (selector: string) => dialog?.querySelector<HTMLElement>(selector);
    (find('[data-default]:enabled') ?? find('.body :is(input, textarea, select, button)'))?.focus();
    return () => {
      dialog?.close();
      keepFocus();
    };
  }, []);
  return (
    <dialog ref={ref} class={isWide ? 'wide' : undefined} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button look="icon" icon={X} label={t('Close')} onClick={onClose} />
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}

/** Shows which page of a long list is in view, and turns it. */
export function Pager(props: { page: number; pages: number; onChange(page: number): void }) {
  const { page, pages, onChange } = props;
  if (pages <= 1) return null;
  return (
    <>
      <Button label={t('Previous')} disabled={page === 0} onClick={() => onChange(page - 1)} />
      <span class="note">{`${page + 1} / ${pages}`}</span>
      <Button label={t('Next')} disabled={page >= pages - 1} onClick={() => onChange(page + 1)} />
    </>
  );
}
