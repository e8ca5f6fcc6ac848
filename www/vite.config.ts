import { defineConfig, type Plugin } from 'vite';
import { firstTexts } from './first-texts.ts';

/** The library names the plain engine as its default, but the page always gives it the compressed one. */
const withoutPlainEngine: Plugin = {
  name: 'without-plain-engine',
  enforce: 'post',
  generateBundle(_, bundle) {
    for (const file of Object.keys(bundle)) if (/slotmath_bg.*\.wasm$/.test(file)) delete bundle[file];
  },
};

export default defineConfig({
  root: import.meta.dirname,
  // Relative, so that the files work from any folder of any static host.
  base: './',
  plugins: [withoutPlainEngine, firstTexts],
  worker: { format: 'es' },
  build: { outDir: '../pkg/designer', emptyOutDir: true, target: 'es2023', cssTarget: 'chrome123' },
});
