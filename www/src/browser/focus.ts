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
