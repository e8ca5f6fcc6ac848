/** Has the focused field hand on what is typed in it, as it does when the focus leaves. */
export function settleField(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/** Whether the middle of an element can be seen: it is neither scrolled away nor covered. */
export function isOnScreen(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}

/** Whether a key belongs to an input method. Safari marks the Enter that picks a character only by its key code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** If the coming render removes or disables the focused control, gives the focus to what `next` finds. */
export function keepFocus(next: () => Element | null | undefined = () => undefined): void {
  setTimeout(() => {
    if (!document.activeElement?.matches('body, :disabled')) return;
    const control =
      next() ?? document.querySelector('main :is(button, input[type=text], [type=checkbox]:checked):enabled');
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  });
}
