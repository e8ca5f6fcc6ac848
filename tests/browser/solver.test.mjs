import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, openWheel, shows } from './designer.mjs';

test('a proposal that all but removes an outcome is a warning that names it', async (t) => {
  const page = await openWheel(t);
  const solver = page.getByRole('region', { name: 'Solve' });
  await page.getByTestId('target-rtp').fill('95');
  await solver.locator('.callout.ok').waitFor();
  assert.equal(await solver.getByTestId('collapses').count(), 0);

  // Odds of 75 : 20r : 5r⁵ pay 10% near r = 0.2, which leaves TEN at about 1 in 50,000.
  await page.getByTestId('target-rtp').fill('10');
  await solver.getByText('The odds of "TEN" move from 1 in 20 to').waitFor();
  assert.equal(await solver.locator('.callout.ok').count(), 0);
  assert.doesNotMatch(await solver.getByTestId('collapses').innerText(), /TWO|NONE/);
});

test('the focus goes to the RTP target after Apply and after Clear', async (t) => {
  const page = await openWheel(t);
  const target = page.getByTestId('target-rtp');
  for (const [rtp, name] of [
    ['95', 'Apply weights'],
    ['80', 'Clear'],
  ]) {
    await target.fill(rtp);
    await page.locator('.callout.ok', { hasText: `${rtp}.00%` }).waitFor();
    await button(page, name).press('Enter');
    await shows(page, '95.00%');
    assert.ok(await target.evaluate((field) => field === document.activeElement));
    assert.equal(await target.inputValue(), '');
  }
});
