/**
 * English and Traditional Chinese. A text is keyed by its English template, in which `{0}`, `{1}`
 * stand for arguments; the engine's messages carry their templates and are looked up the same way.
 */

import { computed, signal } from '@preact/signals';
import { preference } from '../browser/storage';
import { inAgreement } from './plural';

export type Language = 'en' | 'zh-Hant';

/** A text that is not yet in any language. */
export interface Phrase {
  template: string;
  args: readonly (string | number)[];
}

/** The first of the browser's languages that we speak. */
export function languageFor(tags: readonly string[]): Language {
  return tags.find((tag) => /^(en|zh)\b/i.test(tag))?.match(/^zh/i) ? 'zh-Hant' : 'en';
}

const preferred = preference<Language>(
  'language',
  ['en', 'zh-Hant'],
  languageFor(globalThis.navigator?.languages ?? []),
);

type Catalogue = ReadonlyMap<string, string>;

const catalogue = signal<Catalogue | undefined>(undefined);

/** The language that is shown: English until another's texts have arrived. */
export const language = computed((): Language => (catalogue.value ? 'zh-Hant' : 'en'));

/** Shows the page in a language, by default the user's. If its texts cannot be fetched, nothing changes. */
export async function showIn(next = preferred.peek()): Promise<void> {
  catalogue.value = next === 'en' ? undefined : (await import('./chinese')).chinese;
  preferred.value = next;
}

/** Without `translations`, the text is in English. */
export function spell({ template, args }: Phrase, translations?: Catalogue): string {
  const text = translations?.get(template) ?? inAgreement(template, args);
  return text.replace(/\{(\d+)\}/g, (mark, index) => String(args[Number(index)] ?? mark));
}

/** Marks a text for translation later. `template` must be a literal, so that tests can find it. */
export const phrase = (template: string, ...args: Phrase['args']): Phrase => ({ template, args });

/** A text that is the same in every language, such as a name from the design. */
export const verbatim = (text: string | number): Phrase => ({ template: '{0}', args: [text] });

export const say = (text: Phrase): string => spell(text, catalogue.value);

/** The text in the current language. `template` must be a literal, so that tests can find it. */
export const t = (template: string, ...args: Phrase['args']): string => say({ template, args });
