import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  // Relative, so that the files work from any folder of any static host.
  base: './',
  worker: { format: 'es' },
  build: { outDir: '../pkg/designer', emptyOutDir: true, target: 'es2023', cssTarget: 'chrome123' },
});
