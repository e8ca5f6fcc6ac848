import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Problem } from '../engine/failure';
import { say, t } from '../i18n';
import { placeName } from '../store/place-name';
import { Glyph } from './Glyph';

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info, ok: CircleCheck };

export type Tone = keyof typeof ICONS;

/** A sentence with an icon that tells its tone without colour. */
export function Callout({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <div class={`callout ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Glyph of={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Badge({ tone, text, hint }: { tone: Tone; text: string; hint?: string }) {
  return (
    <span class={`badge ${tone}`} title={hint}>
      <Glyph of={ICONS[tone]} size={12} />
      {text}
    </span>
  );
}

const MOST_SHOWN = 6;

/** Why something failed: each cause with its code and place. */
export function Problems({ problems }: { problems: readonly Problem[] }) {
  return (
    <>
      {problems.slice(0, MOST_SHOWN).map((problem, i) => (
        <Callout key={i} tone="error">
          {say(problem)} <code>{`${problem.code} ${problem.path}`}</code>
          {/\[\d/.test(problem.path) && <span class="note"> {placeName(problem.path)}</span>}
        </Callout>
      ))}
      {problems.length > MOST_SHOWN && <p class="note">{t('and {0} more', problems.length - MOST_SHOWN)}</p>}
    </>
  );
}
