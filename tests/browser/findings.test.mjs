// What the engine knows of a design reaches the page: its warnings, and the errors of its estimates.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reelGame } from '../js/designs.mjs';
import { largeReels } from '../js/large-reels.mjs';
import { button, openDesign, openPage, shows, visit } from './designer.mjs';

test('the warnings of validate are listed, with symbols by id and lines from 1', async (t) => {
  const page = await openPage(t);
  const design = reelGame();
  design.symbols[1].payout = 3;
  design.gameRules.BASE.paylines.push([0, 0, 0]);
  await openDesign(page, design);
  await shows(page, '81.25%');
  assert.equal(await page.getByText('No issues').count(), 0);
  await button(page, 'Warnings: 2').click();
  const text = await page.getByRole('dialog').innerText();
  assert.match(text, /symbol B · payout/);
  assert.match(text, /BASE payline 2/);
  assert.doesNotMatch(text, /\[\d/);
});

test('the parts of the RTP by symbol lead to the capped RTP', async (t) => {
  const page = await openPage(t);
  await openDesign(page, { ...reelGame(), betConfig: { maxWin: 4 } });
  // The one board in 64 that pays 10 is cut to 4.
  await shows(page, '31.25%');
  await visit(page, 'Reel strips');
  await page
    .getByText(/add up to 40\.6[23]%; the cap takes 9\.3[78]%, which leaves the actual RTP of 31\.25%/)
    .waitFor();
});

test('sampled figures have their errors', async (t) => {
  const page = await openPage(t);
  await openDesign(page, largeReels());
  for (const id of ['rtp-actual', 'hit-rate', 'deviation'])
    await page
      .getByTestId(id)
      .filter({ hasText: /^[\d.]+%? ± [\d.]+$/ })
      .waitFor({ timeout: 120_000 });
  await visit(page, 'Distribution');
  await page.getByRole('region', { name: 'RTP by win size' }).getByText(/ ± /).first().waitFor();
});
