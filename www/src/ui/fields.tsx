/** Form controls. Each holds what is being typed, and hands on only what can be read. */

import type { InputHTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { isComposing, isOnScreen } from '../browser/focus';
import { type Phrase, phrase, say, t } from '../i18n';
import type { Choice } from '../input/choices';
import { type NumberRule, type Reading, readTyped, writeNumber } from '../input/number';
import { history } from '../store/design';
import { notify } from '../store/notices';

interface Common {
  label: string;
  placeholder?: string;
  hint?: string;
  testId?: string;
  disabled?: boolean;
}

interface TypedProps<T> extends Common {
  text: string;
  read(text: string): Reading<T>;
  write(value: T): string;
  onChange(value: T): void;
  /** Wait for Enter or for the focus to leave: always, or for some values. */
  lazy?: boolean | ((value: T) => boolean);
  extra?: Pick<InputHTMLAttributes, 'inputMode' | 'class'>;
}

/** Says what is wrong, just under the field before it. It is a popover so that no table clips it. */
function Complaint({ id, problem }: { id: string; problem: Phrase }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [note, field] = [ref.current, ref.current?.previousElementSibling];
    if (!note || !field) return;
    const place = () => {
      const { bottom, left } = field.getBoundingClientRect();
      note.style.top = `${Math.min(bottom + 4, innerHeight - note.offsetHeight)}px`;
      note.style.left = `${Math.min(left, innerWidth - note.offsetWidth - 8)}px`;
    };
    const follow = () => {
      note.togglePopover(isOnScreen(field));
      place();
    };
    note.showPopover();
    place();
    addEventListener('scroll', follow, true);
    return () => removeEventListener('scroll', follow, true);
  });
  return (
    <span ref={ref} id={id} class="complaint" role="alert" popover="manual">
      {say(problem)}
    </span>
  );
}

export function TypedField<T>({ text, read, write, onChange, lazy, extra, ...common }: TypedProps<T>) {
  // `over` is the text that the draft stands in for: an undo or a drag changes that, and ends it.
  const [held, setHeld] = useState<{ typed: string; over: string; problem?: Phrase } | null>(null);
  const draft = held?.over === text ? held : null;
  if (held && !draft) setHeld(null);
  const id = useId();

  // What the field held before this typing began. The "1" and "1,5" on the way to a refused "1,500" must not stay.
  const original = useRef(text);

  const apply = (field: HTMLInputElement, value: T) => {
    if (write(value) !== text) history.gesture(field, () => onChange(value));
  };
  const restore = (field: HTMLInputElement): string => {
    const reading = read(original.current);
    if (!('value' in reading)) return text;
    apply(field, reading.value);
    return original.current;
  };
  const take = (field: HTMLInputElement, isFinal: boolean) => {
    const typed = field.value;
    const reading = read(typed);
    if (!('value' in reading)) return setHeld({ typed, over: restore(field), problem: reading.problem });
    if (!isFinal && (typeof lazy === 'function' ? lazy(reading.value) : lazy)) return setHeld({ typed, over: text });
    setHeld(isFinal ? null : { typed, over: write(reading.value) });
    apply(field, reading.value);
  };
  const onInput = (field: HTMLInputElement, inserted: string | null) => {
    const isRetyped = inserted === field.value && draft?.typed !== '';
    if (!draft || isRetyped) original.current = text;
    take(field, false);
  };
  const finish = (field: HTMLInputElement) => {
    if (draft) take(field, true);
    history.endGesture(field);
  };

  return (
    <>
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        {...extra}
        value={draft?.typed ?? text}
        placeholder={common.placeholder}
        title={common.hint}
        disabled={common.disabled}
        data-testid={common.testId}
        aria-label={common.label}
        aria-invalid={draft?.problem ? true : undefined}
        aria-describedby={draft?.problem && id}
        onInput={({ currentTarget, data }) => onInput(currentTarget, data)}
        onKeyDown={(event) => {
          if (isComposing(event)) return;
          if (event.key === 'Enter') finish(event.currentTarget);
          if (event.key === 'Escape' && draft) {
            event.preventDefault();
            restore(event.currentTarget);
            history.endGesture(event.currentTarget);
            setHeld(null);
          }
        }}
        onBlur={({ currentTarget }) => {
          finish(currentTarget);
          setHeld(null);
          if (!draft?.problem) return;
          notify({ title: phrase('{0} keeps its last value. {1}', common.label, say(draft.problem)) });
        }}
      />
      {draft?.problem && <Complaint id={id} problem={draft.problem} />}
    </>
  );
}

interface NumberProps extends Common {
  value: number | null | undefined;
  rule?: NumberRule;
  lazy?: boolean;
  onChange(value: number | undefined): void;
}

export function NumberField({ value, rule = {}, ...rest }: NumberProps) {
  return (
    <TypedField
      {...rest}
      text={writeNumber(value, rule)}
      read={(text) => readTyped(text, rule)}
      write={(number) => writeNumber(number, rule)}
      extra={{ inputMode: 'decimal', class: 'number' }}
    />
  );
}

interface TextProps extends Common {
  value: string;
  /** Checks the text. A field that has this waits until the text is complete. */
  read?(text: string): Reading<string>;
  onChange(value: string): void;
}

export function TextField({ value, read, ...rest }: TextProps) {
  const asIs = (text: string) => ({ value: text });
  return <TypedField {...rest} text={value} read={read ?? asIs} write={String} lazy={!!read} />;
}

interface SelectProps<T extends string> extends Common {
  value: string;
  choices: Choice<T>[];
  onChange(value: T): void;
}

export function Select<T extends string>({ value, choices, onChange, ...common }: SelectProps<T>) {
  return (
    <select
      value={value}
      aria-label={common.label}
      disabled={common.disabled}
      onChange={({ currentTarget }) => onChange(currentTarget.value as T)}
    >
      {!choices.some((choice) => choice.value === value) && <option value={value}>{value}</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {say(choice.label)}
        </option>
      ))}
    </select>
  );
}

/** A few choices, all in view. */
export function Segmented<T extends string>({ label, value, choices, onChange }: SelectProps<T>) {
  const name = useId();
  // The browser marks a choice at once. If it is not taken, a render has to put the mark back.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => {
              onChange(choice.value);
              redraw(undefined);
            }}
          />
          {say(choice.label)}
        </label>
      ))}
    </div>
  );
}

/** The text of a paste, which can be corrected where it is. */
export function PastedText({ text, onChange }: { text: string; onChange(text: string): void }) {
  return (
    <textarea
      rows={text ? 4 : 10}
      spellcheck={false}
      aria-label={t('Pasted table')}
      value={text}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export function Check(props: Common & { checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
