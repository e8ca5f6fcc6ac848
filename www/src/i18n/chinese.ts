/** The Traditional Chinese texts, by their English templates. They are fetched only when they are needed. */

import { type Phrase, spell } from '.';

const catalogues = import.meta.glob<Record<string, string>>('./zh-Hant/*.json', { eager: true, import: 'default' });

export const chinese = new Map(Object.values(catalogues).flatMap((catalogue) => Object.entries(catalogue)));

/** The text in every language. */
export const spellings = (text: Phrase): string[] => [spell(text), spell(text, chinese)];
