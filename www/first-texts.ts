import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(join(import.meta.dirname, 'src'));
const CATALOGUES = `${SOURCE}/i18n/zh-Hant`;

/** The first argument of `t` or `phrase`, which is always a literal. */
const TEMPLATE = /\b(?:t|phrase)\(\s*(['"])((?:\\.|(?!\1).)*)\1/g;

const templatesIn = (file: string): string[] =>
  [...readFileSync(file, 'utf8').matchAll(TEMPLATE)].map(([, , text = '']) => text.replace(/\\(["'\\])/g, '$1'));

const translations = (): [template: string, text: string][] =>
  readdirSync(CATALOGUES).flatMap((name) =>
    Object.entries<string>(JSON.parse(readFileSync(`${CATALOGUES}/${name}`, 'utf8'))),
  );

/** Leaves in `chinese-first.ts` only the texts of the modules that `main.tsx` imports statically, however indirectly. */
export const firstTexts: Plugin = {
  name: 'first-texts',
  apply: 'build',
  async load(id) {
    if (id !== `${SOURCE}/i18n/chinese-first.ts`) return null;
    const files = new Set([`${SOURCE}/main.tsx`]);
    // The loop also visits the files that it adds.
    for (const file of files) {
      const { importedIds } = await this.load({ id: file, resolveDependencies: true });
      for (const next of importedIds) if (next.startsWith(SOURCE) && /\.tsx?$/.test(next)) files.add(next);
    }
    const used = new Set([...files].flatMap(templatesIn));
    return `export const chinese = new Map(${JSON.stringify(translations().filter(([template]) => used.has(template)))});`;
  },
};
