import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** Imports a TypeScript module of the designer, afresh each time. */
export async function load(path) {
  const file = fileURLToPath(new URL(`../../www/src/${path}`, import.meta.url));
  return (await runnerImport(file, { logLevel: 'silent' })).module;
}

/** The English of a phrase. */
export const english = ({ template, args }) => template.replace(/\{(\d+)\}/g, (_, index) => args[index]);
