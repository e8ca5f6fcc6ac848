/** The page's texts in Traditional Chinese, by their English templates. */

import { type Phrase, spell } from '.';

const catalogues = import.meta.glob<Record<string, string>>(['./zh-Hant/*.json', '!./zh-Hant/engine-*.json'], {
  eager: true,
  import: 'default',
});

export const chinese = new Map(Object.values(catalogues).flatMap((catalogue) => Object.entries(catalogue)));

/** The text in every language. */
export const spellings = (text: Phrase): string[] => [spell(text), spell(text, chinese)];
