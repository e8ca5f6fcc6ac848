// What the designer's tests share: a watched page, and a game small enough to work out by hand.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { button, openDesign, startDesigner } from './site.mjs';

export * from './site.mjs';

/** One browser and one server for all the tests of a file. */
export const designer = await startDesigner();
after(() => designer.stop());

/** Opens the designer for one test, which then fails on any uncaught error or outside request. */
export async function openPage(t, { before, hash = '', ...options } = {}) {
  const context = await designer.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  const trouble = [];
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => trouble.push(error.error().message));
  // Routing would also catch these, but slows every request and turns the cache off.
  context.on('request', (request) => {
    if (
      !request
        .url()
        .replace(/^blob:.*/, designer.url)
        .startsWith(designer.url)
    )
      trouble.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  if (before) await context.addInitScript(`if (location.host) (${before.script})(${JSON.stringify(before.argument)})`);
  const page = await context.newPage();
  await page.goto(designer.url + hash);
  return page;
}

/** Waits until a main figure is up to date and reads `text`. */
export const shows = (page, text, id = 'rtp-actual') =>
  page
    .locator('.figures[aria-busy=false]:not([data-stale])')
    .getByTestId(id)
    .getByText(text, { exact: true })
    .waitFor();

/** Presses a button and returns the file that it downloads. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    button(page, name).click(),
  ]);
  return readFileSync(await download.path());
}

export const saved = async (page) => JSON.parse(await downloadBy(page, 'Save'));

export async function pasteText(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+V');
}

/** Three cells, one line. A pays 10 and B pays 2, so the RTP is (20 × 2 + 5 × 10) ÷ 100 = 90%. */
export const wheel = () => ({
  meta: { name: 'Wheel' },
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 3: 10 } },
    { id: 'B', type: 'LOW', payouts: { 3: 2 } },
  ],
  gameRules: { BASE: { grid: { rows: 1, cols: 3 }, paylines: [[0, 0, 0]] } },
  outcomeTables: {
    BASE: {
      outcomes: [
        { id: 'NONE', weight: 75, multiplierRange: { min: 0, max: 0 } },
        { id: 'TWO', weight: 20, multiplierRange: { min: 1, max: 5 } },
        { id: 'TEN', weight: 5, multiplierRange: { min: 10, max: 10 } },
      ],
    },
  },
});

/** Leaves an autosave for the first visit to find. */
export const withDraft = (draft) => ({
  script: (stored) =>
    localStorage.length || localStorage.setItem(`slotmath.draft.${stored.id}`, JSON.stringify(stored)),
  argument: draft,
});

/** Opens the designer on the wheel. */
export async function openWheel(t, options) {
  const before = withDraft({ version: 1, id: 'wheel', stamp: 'first', savedAt: 1, design: wheel() });
  const page = await openPage(t, { before, ...options });
  if (options?.before) await openDesign(page, wheel());
  await shows(page, '90.00%');
  return page;
}

/** The wheel's RTP is 90 ÷ (25 + `weight`). */
export const setLoss = (page, weight) => page.getByTestId('weight-BASE-NONE').fill(String(weight));

/** Opens another tab of the same browser. A `duplicate` starts with the first tab's sessionStorage. */
export async function openTab(page, { duplicate = false } = {}) {
  if (duplicate) {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), page.evaluate(() => void open(location))]);
    return tab;
  }
  const tab = await page.context().newPage();
  await tab.goto(designer.url);
  return tab;
}

/** Waits until the library lists just these names and RTPs, in any order. */
export async function lists(page, expected, list = 'Your designs') {
  await button(page, 'Library').click();
  const rows = page.getByRole('list', { name: list }).getByRole('listitem');
  const read = (all) =>
    all
      .map((row) => `${row.querySelector('strong, span.title').textContent} ${row.querySelector('.rtp').textContent}`)
      .sort();
  const wanted = expected.toSorted();
  for (let tries = 0; tries < 900 && !isDeepStrictEqual(await rows.evaluateAll(read), wanted); tries++)
    await sleep(100);
  assert.deepEqual(await rows.evaluateAll(read), wanted);
  await button(page.getByRole('dialog'), 'Close').click();
}

/** Opens the library's design of this name. */
export async function choose(page, name) {
  await button(page, 'Library').click();
  await page.getByRole('dialog').locator('button strong').getByText(name, { exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}
