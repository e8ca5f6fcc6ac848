import type { LucideIcon } from 'lucide-preact';
import { useMemo } from 'preact/hooks';

/** A decorative icon. It is built once, however often its parent is drawn. */
export function Glyph({ of: Icon, size = 15 }: { of: LucideIcon; size?: number }) {
  return useMemo(() => <Icon size={size} aria-hidden="true" />, [Icon, size]);
}
