/** The engine's messages in Traditional Chinese. A design without issues needs none of them. */

const catalogues = import.meta.glob<Record<string, string>>('./zh-Hant/engine-*.json', {
  eager: true,
  import: 'default',
});

export const messages = Object.values(catalogues).flatMap((catalogue) => Object.entries(catalogue));
