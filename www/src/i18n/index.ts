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

/** The Chinese texts that have arrived. They come in up to three parts: the first screen's, the page's, the engine's. */
const chinese = signal<Catalogue>(new Map());
const shown = signal<Language>('en');

/** The language that is shown: English until another's texts have arrived. */
export const language = computed(() => shown.value);

/** Makes a function that adds a part to the catalogue once. After a failure, its next call tries again. */
function part(fetchTexts: () => Promise<Iterable<[string, string]>>): () => Promise<void> {
  let adding: Promise<void> | undefined;
  return () => {
    adding ??= fetchTexts().then(
      (texts) => {
        chinese.value = new Map([...chinese.peek(), ...texts]);
      },
      (error) => {
        adding = undefined;
        throw error;
      },
    );
    return adding;
  };
}

const addFirstTexts = part(async () => (await import('./chinese-first')).chinese);
const addPageTexts = part(async () => (await import('./chinese')).chinese);
const addMessages = part(async () => (await import('./chinese-messages')).messages);

/** Starts in the user's language, with the texts of the first screen. If they cannot be fetched, it stays in English. */
export async function startLanguage(): Promise<void> {
  if (preferred.peek() !== 'en') await addFirstTexts();
  shown.value = preferred.peek();
}

/** Shows the page in a language, and remembers it. If its texts cannot be fetched, nothing changes. */
export async function showIn(next: Language): Promise<void> {
  if (next !== 'en') await addPageTexts();
  shown.value = next;
  preferred.value = next;
}

/** Waits for code that is fetched on demand, and for its texts in the language that is shown. */
export async function withTexts<Code>(loading: Promise<Code>): Promise<Code> {
  const [code] = await Promise.all([loading, shown.peek() === 'en' ? undefined : addPageTexts()]);
  return code;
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

/** The first message of the engine fetches them all. Until they arrive, or if they never do, they read in English. */
export function say(text: Phrase): string {
  if (shown.value === 'en') return spell(text);
  if (text.template !== AS_IT_IS && !chinese.value.has(text.template)) addMessages().catch(() => {});
  return spell(text, chinese.value);
}

/** The text in the current language. `template` must be a literal, so that tests can find it. */
export const t = (template: string, ...args: Phrase['args']): string => say({ template, args });
