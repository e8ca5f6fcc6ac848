import type { LucideIcon } from 'lucide-preact';
import { Glyph } from './Glyph';

interface Props {
  label: string;
  icon?: LucideIcon;
  /** `icon` shows the label only as a tooltip. */
  look?: 'primary' | 'quiet' | 'icon';
  hint?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** In a dialog, it has the focus at first. */
  isDefault?: boolean;
  testId?: string;
  onClick(): void;
}

export function Button({ label, icon, look, hint, pressed, disabled, isDefault, testId, onClick }: Props) {
  const isIcon = look === 'icon';
  return (
    <button
      type="button"
      class={`button ${look ?? ''}`}
      title={hint ?? (isIcon || look === 'quiet' ? label : undefined)}
      aria-label={isIcon ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      data-default={isDefault || undefined}
      data-testid={testId}
      onClick={() => onClick()}
    >
      {icon && <Glyph of={icon} />}
      {!isIcon && <span>{label}</span>}
    </button>
  );
}
