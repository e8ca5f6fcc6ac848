import type { LucideIcon } from 'lucide-preact';

interface Props {
  label: string;
  icon?: LucideIcon;
  /** `icon` shows the label only as a tooltip. */
  look?: 'primary' | 'quiet' | 'icon';
  hint?: string;
  pressed?: boolean;
  disabled?: boolean;
  testId?: string;
  onClick(): void;
}

export function Button({ label, icon: Icon, look, hint, pressed, disabled, testId, onClick }: Props) {
  const isIcon = look === 'icon';
  return (
    <button
      type="button"
      class={`button ${look ?? ''}`}
      title={hint ?? (isIcon ? label : undefined)}
      aria-label={isIcon ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      data-testid={testId}
      onClick={() => onClick()}
    >
      {Icon && <Icon size={15} aria-hidden="true" />}
      {!isIcon && <span>{label}</span>}
    </button>
  );
}
