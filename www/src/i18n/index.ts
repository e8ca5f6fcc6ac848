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

const AS_IT_IS = '{0}';

/** A text that is the same in every language, such as a name from the design. */
export const verbatim = (text: string | number): Phrase => ({ template: AS_IT_IS, args: [text] });

/** The catalogues for which the engine's messages need not be fetched again. */
const completed = new WeakSet<Catalogue>();

/** Until they arrive, or if they never do, the engine's messages read in English. */
async function addMessages(texts: Catalogue): Promise<void> {
  completed.add(texts);
  const { messages } = await import('./chinese-messages');
  const all = new Map([...texts, ...messages]);
  completed.add(all).delete(texts);
  if (catalogue.peek() === texts) catalogue.value = all;
}

export function say(text: Phrase): string {
  const texts = catalogue.value;
  if (texts && !completed.has(texts) && text.template !== AS_IT_IS && !texts.has(text.template))
    addMessages(texts).catch(() => completed.delete(texts));
  return spell(text, texts);
}

/** The text in the current language. `template` must be a literal, so that tests can find it. */
export const t = (template: string, ...args: Phrase['args']): string => say({ template, args });
