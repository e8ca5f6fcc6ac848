// The built designer, served from a sub-path as a static host would, and the ways to work its page.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { launchChromium } from './chromium.mjs';

/** @import { BrowserContextOptions, Locator, Page } from 'playwright-core' */

const FOLDER = '/some/folder';

/** @param {string} name */
export const pathTo = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** @param {string} name */
export const example = (name) => JSON.parse(readFileSync(pathTo(`examples/${name}.json`), 'utf8'));

export async function startDesigner() {
  const browser = await launchChromium();
  const files = sirv(pathTo('pkg/designer'), { maxAge: 3600 });
  const server = createServer((request, response) => {
    request.url = request.url?.startsWith(FOLDER) ? request.url.slice(FOLDER.length) : '/missing';
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${FOLDER}/`,
    /** @param {BrowserContextOptions} [options] */
    newContext: (options) =>
      browser.newContext({ viewport: { width: 1366, height: 768 }, locale: 'en-GB', ...options }),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** @type {(scope: Page | Locator, name: string) => Locator} */
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** @type {(scope: Page | Locator, name: string) => Locator} */
export const field = (scope, name) => scope.getByLabel(name, { exact: true });

/**
 * Goes to a view, and waits until its code has arrived.
 * @type {(page: Page, name: string) => Promise<void>}
 */
export async function visit(page, name) {
  const link = page.getByRole('link', { name });
  await link.click();
  await link.and(page.locator('[aria-current]')).waitFor();
  await page.getByRole('main').getByText('Loading…').waitFor({ state: 'detached' });
}

/** @param {string | Buffer | object} content */
export const asFile = (content, name = 'design.json') => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
});

/** @type {(page: Page, content: string | Buffer | object) => Promise<void>} */
export const openDesign = (page, content) => page.getByTestId('open-design').setInputFiles(asFile(content));
