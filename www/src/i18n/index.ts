/**
 * English and Traditional Chinese. A text is keyed by its English template, in which `{0}`, `{1}`
 * stand for arguments; the engine's messages carry their templates and are looked up the same way.
 */

import { preference } from '../browser/storage';
import { inAgreement } from './plural';

export type Language = 'en' | 'zh-Hant';

/** A text that is not yet in any language. */
export interface Phrase {
  template: string;
  args: readonly (string | number)[];
}

const catalogues = import.meta.glob<Record<string, string>>('./zh-Hant/*.json', { eager: true, import: 'default' });
const chinese = new Map(Object.values(catalogues).flatMap((catalogue) => Object.entries(catalogue)));

/** The first of the browser's languages that we speak. */
export function languageFor(tags: readonly string[]): Language {
  return tags.find((tag) => /^(en|zh)\b/i.test(tag))?.match(/^zh/i) ? 'zh-Hant' : 'en';
}

export const language = preference<Language>(
  'language',
  ['en', 'zh-Hant'],
  languageFor(globalThis.navigator?.languages ?? []),
);

function spell({ template, args }: Phrase, tongue: Language): string {
  const text = (tongue === 'zh-Hant' && chinese.get(template)) || inAgreement(template, args);
  return text.replace(/\{(\d+)\}/g, (mark, index) => String(args[Number(index)] ?? mark));
}

/** Marks a text for translation later. `template` must be a literal, so that tests can find it. */
export const phrase = (template: string, ...args: Phrase['args']): Phrase => ({ template, args });

/** A text that is the same in every language, such as a name from the design. */
export const verbatim = (text: string | number): Phrase => ({ template: '{0}', args: [text] });

export const say = (text: Phrase): string => spell(text, language.value);

/** The text in the current language. `template` must be a literal, so that tests can find it. */
export const t = (template: string, ...args: Phrase['args']): string => say({ template, args });

/** The text in every language. */
export const spellings = (text: Phrase): string[] => [spell(text, 'en'), spell(text, 'zh-Hant')];
