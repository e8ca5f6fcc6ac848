// What a first visit downloads, and what happens when a later part does not arrive.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  button,
  designer,
  field,
  openPage,
  openWheel,
  pasteText,
  pathTo,
  saved,
  setLoss,
  shows,
  visit,
} from './designer.mjs';

const fileAt = (url) => readFileSync(pathTo(`pkg/designer/${url.slice(designer.url.length) || 'index.html'}`));

for (const locale of ['en-GB', 'zh-TW']) {
  test(`the first screen in ${locale} takes at most 900 KB, and one request for the engine`, async (t) => {
    const page = await openPage(t, { locale, hash: 'icon.svg' });
    const urls = [];
    page.context().on('request', (request) => urls.push(request.url()));
    await page.goto(designer.url);
    await shows(page, '96.00%');
    await page.locator('.tiers .chart').waitFor();
    assert.equal(urls.filter((url) => url.includes('.wasm')).length, 1);
    const bytes = [...new Set(urls)].reduce((sum, url) => sum + gzipSync(fileAt(url)).length, 0);
    assert.ok(bytes <= 900_000, `${bytes} bytes`);
  });
}

test('a view, a dialog, a paste or a language that does not arrive says so, and the work is kept', async (t) => {
  const page = await openWheel(t);
  await page.context().route('**/*.js', (route) => route.abort());
  const attempts = [
    () => button(page, 'Library').click(),
    () => button(page, '中文').click(),
    async () => {
      await page.getByTestId('weight-BASE-TWO').focus();
      await pasteText(page, '1\n2');
    },
  ];
  for (const attempt of attempts) {
    await attempt();
    await button(page.getByRole('alert').filter({ hasText: 'could not be loaded' }), 'Close').click();
  }
  await setLoss(page, 175);
  await visit(page, 'Symbols');
  await page.getByRole('main').getByText('could not be loaded').waitFor();
  assert.deepEqual(
    (await saved(page)).outcomeTables.BASE.outcomes.map(({ weight }) => weight),
    [175, 20, 5],
  );
  await page.context().unroute('**/*.js');
  await page.reload();
  await field(page, '3×, A').waitFor();
  await shows(page, '45.00%');
});

test('no view blames the design for an engine whose download is cut short', async (t) => {
  const page = await openWheel(t);
  await page
    .context()
    .route('**/*.xz', (route) => route.fulfill({ body: fileAt(route.request().url()).subarray(0, 100_000) }));
  await page.reload();
  for (const view of ['Outcomes', 'Distribution', 'Bankroll', 'Export']) {
    await visit(page, view);
    await page.getByRole('main').getByText('The engine could not be loaded').first().waitFor();
    assert.doesNotMatch(await page.locator('body').innerText(), /Fix the errors|Failed to fetch/, view);
  }
  await page.context().unroute('**/*.xz');
  await visit(page, 'Outcomes');
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await shows(page, '45.00%');
});

test('a view that arrives before its Chinese texts waits for them', async (t) => {
  const page = await openWheel(t, { locale: 'zh-TW' });
  assert.doesNotMatch(await page.locator('body').innerText(), /\b[a-z]{2,} [a-z]{2,}\b/);
  let release;
  const isReleased = new Promise((resolve) => {
    release = resolve;
  });
  await page
    .context()
    .route(/\/chinese-(?!first|messages)[^/]*\.js$/, (route) => isReleased.then(() => route.continue()));
  const code = page.waitForResponse(/\/Json-[^/]*\.js$/);
  await page.getByRole('link', { name: 'JSON' }).click();
  await (await code).finished();
  await page.waitForTimeout(300);
  assert.equal(await page.locator('main textarea').count(), 0);
  release();
  assert.match(await page.locator('main textarea').getAttribute('aria-label'), /\p{Script=Han}/u);
});
