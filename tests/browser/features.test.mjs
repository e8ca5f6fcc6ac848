import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, openDesign, openPage, saved, shows, visit } from './designer.mjs';

/** Three cells of A or S. AAA pays 4 and SSS wins 2 free spins, each 1 in 8: the RTP is 50% + 2/8 × 50%. */
const coin = () => ({
  meta: { name: 'Coin' },
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 3: 4 } },
    { id: 'S', type: 'SCATTER' },
  ],
  gameRules: { BASE: { grid: { rows: 1, cols: 3 }, paylines: [[0, 0, 0]], reels: Array(3).fill(['A', 'S']) } },
  featureConfig: { freeSpinCount: 2 },
});

async function open(t, view) {
  const page = await openPage(t);
  await openDesign(page, coin());
  await shows(page, '62.50%');
  await visit(page, view);
  return page;
}

async function enter(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press('Enter');
}

const item = (page, name) => page.getByRole('listitem', { name, exact: true });
const box = (page, name) => page.locator('.part', { hasText: name });

test('a wheel is added, pasted, triggered, renamed and removed', async (t) => {
  const page = await open(t, 'Features');
  await item(page, 'From BASE to FREE').getByText('RTP 12.50%').waitFor();
  await button(page, 'Add prizes').click();
  assert.deepEqual((await saved(page)).featureConfig, { freeSpinCount: 2 });
  await button(page, 'Paste').click();
  await field(page, 'Pasted table').fill('Prize\tWeight\tPay\nSMALL\t3\t1\nBIG\t1\t5');
  await page.getByRole('dialog').locator('.primary').click();
  await button(page, 'Trigger it from the base game').click();
  await shows(page, '87.50%'); // + 1/8 × 2
  await item(page, 'From BASE to WHEEL').getByText('1 in 8').waitFor();
  await box(page, 'WHEEL').click();
  await page.locator('[data-row="1"]').getByText('1 in 32').waitFor();
  await button(page, 'Awards of BIG').click();
  await button(page, 'Add award').click();
  await field(page, 'Award').last().selectOption({ label: 'Free spins' });
  await shows(page, '103.13%'); // + 1/32 × 10 × 50%
  await page.keyboard.press('Escape');
  await enter(page, 'Name', 'PICK');
  await button(page, 'The win of PICK').click();
  await page.getByRole('dialog').getByText('2×', { exact: true }).first().waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Remove PICK').click();
  await shows(page, '62.50%');
  assert.deepEqual((await saved(page)).gameRules.BASE.triggers, [
    { symbolId: 'S', awards: { 3: { feature: 'FREE', spins: 2 } } },
  ]);
});

test('Play lays a pick game out as boxes', async (t) => {
  const page = await open(t, 'Features');
  await button(page, 'Add prizes').click();
  await field(page, 'An opened box is gone').check();
  await button(page, 'Trigger it from the base game').click();
  await visit(page, 'Play');
  await button(page, 'Jump to WHEEL').click();
  await page.getByRole('list', { name: 'Prizes of WHEEL' }).getByText('Drawn: 1').waitFor();
});

test('any state is edited in the other forms, and keeps sticky cells', async (t) => {
  const page = await open(t, 'Features');
  await box(page, 'Free spins').click();
  await enter(page, 'Name', 'SUPER');
  await enter(page, 'Multiplier', '2');
  await shows(page, '75.00%');
  await button(page, 'Its paytable').click();
  await field(page, '3×, A').fill('8');
  await shows(page, '100.00%');
  await visit(page, 'Modifiers');
  await button(page, 'Sticky symbol').click();
  await shows(page, '159.38%'); // 50% + 1/8 × 16 × (1/8 + 27/64)
  for (const view of ['Grid and lines', 'Reel strips', 'Pools', 'Distribution', 'Bankroll', 'Compare', 'Export']) {
    await visit(page, view);
    await page.locator('main .card').first().waitFor();
  }
});

test('a full hold-and-win pays its coins and its bonus', async (t) => {
  const page = await open(t, 'Features');
  await button(page, 'Add hold-and-win').click();
  await enter(page, 'A full grid adds, × bet', '0.3');
  await button(page, 'Trigger it from the base game').click();
  await shows(page, '137.50%'); // + 1/8 × (3 × 1.9 + 0.3)
});

test('a mode is priced, compared and followed by the views', async (t) => {
  const page = await open(t, 'Bet modes');
  assert.equal(await field(page, 'Bet mode').count(), 0);
  await button(page, 'Add bought feature').click();
  await button(page, 'Add ante bet').click();
  const table = page.getByRole('region', { name: 'All modes' });
  await table.getByRole('row', { name: 'Actual RTP 62.50% 1.00% 50.00%' }).waitFor();
  await table.getByText(/"buy" is .* points under/).waitFor();
  await field(item(page, 'buy'), 'RTP to reach, %').fill('80');
  await button(item(page, 'buy'), 'Price for this RTP').click();
  await page.getByText('buy now costs 1.25 bets, for an RTP of 80.00%.').waitFor();
  await field(page, 'Bet mode').selectOption('buy');
  await shows(page, '80.00%');
  assert.equal(await page.locator('.moved').first().innerText(), '');
  await visit(page, 'Distribution');
  await page.getByText('23.44%').first().waitFor(); // 1 − (7/8)²
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('2000');
  await enter(page, 'Big wins, × bet', '4, 9');
  await button(page, 'Run').click();
  await page.getByRole('table', { name: 'Gaps between features' }).getByText('2,000').waitFor();
  await page.getByRole('table', { name: 'Gaps between big wins' }).getByText('not seen').waitFor();
  await field(page, 'Bet mode').selectOption('base');
  await page.getByText('This simulation is of the mode buy.').waitFor();
});

test('New offers games with features, whose views fit a phone and a laptop', async (t) => {
  const page = await openPage(t, { viewport: { width: 1280, height: 720 } });
  await button(page, 'New').click();
  await page.getByText('Tumbling game').click();
  await field(page, 'Bet mode').waitFor();
  assert.ok((await page.locator('.top').boundingBox()).height < 50, 'the top bar is one row');
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [view, part] of [
    ['Features', '.game-map li'],
    ['Bet modes', '.awards'],
  ]) {
    await visit(page, view);
    await page.locator(part).first().waitFor();
    assert.ok(await page.locator('main').evaluate((main) => main.scrollWidth <= main.clientWidth), view);
  }
});
