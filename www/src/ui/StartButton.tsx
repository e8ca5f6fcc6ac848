import type { ComponentProps } from 'preact';
import { Button } from './Button';

interface Props extends ComponentProps<typeof Button> {
  /** It now stops the work, for which no field matters. */
  stops?: boolean;
}

/**
 * A button that starts work with the values of the fields around it. It ignores the second click of a double click.
 * While a field holds text that is refused, it leaves the focus and the complaint there: leaving the field would bring
 * back its last value, and the work would start with a value that the user did not ask for.
 */
export function StartButton({ stops, ...button }: Props) {
  const holdBack = (event: MouseEvent) => {
    const fields = (event.currentTarget as HTMLElement).closest('[data-local]');
    const isRefused = !stops && fields?.querySelector('[aria-invalid=true]');
    if (!isRefused && event.detail <= 1) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <span style="display: contents" onMouseDownCapture={holdBack} onClickCapture={holdBack}>
      <Button {...button} />
    </span>
  );
}
