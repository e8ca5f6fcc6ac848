import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, openDesign, openWheel, shows, visit, wheel } from './designer.mjs';

/** From `hold()` to `release()`, a worker that is asked for an analysis answers nothing more, as if that took long. */
function holdAnalyses() {
  const { postMessage, terminate } = Worker.prototype;
  const held = new Map();
  let isHolding = false;
  Worker.prototype.postMessage = function (request) {
    if (isHolding && request.name === 'analyzeWithRowsAsText' && !held.has(this)) held.set(this, []);
    if (held.has(this)) held.get(this).push(request);
    else postMessage.call(this, request);
  };
  Worker.prototype.terminate = function () {
    if (held.delete(this)) window.cancelled = true;
    terminate.call(this);
  };
  window.hold = () => {
    isHolding = true;
  };
  window.release = () => {
    isHolding = false;
    for (const [worker, requests] of held) for (const request of requests) postMessage.call(worker, request);
    held.clear();
  };
}

const open = (t) => openWheel(t, { before: { script: holdAnalyses } });
const pending = (page) => page.locator('.figures[aria-busy=true][data-stale]');
const previews = (page, text, id = 'rtp-actual') =>
  pending(page).locator('dd.current').getByTestId(id).getByText(text, { exact: true }).waitFor();
const isDimmed = (page, id) =>
  page.getByTestId(id).evaluate((figure) => getComputedStyle(figure.parentElement).opacity < 1);

/** Each of the 8 boards is as likely as the next, so the RTP is (A's pay + 2) ÷ 8. */
const coins = (betConfig) => ({
  betConfig,
  symbols: wheel().symbols,
  gameRules: { BASE: { ...wheel().gameRules.BASE, reels: Array(3).fill(['A', 'B']) } },
});

const slideTo = (page, weight) =>
  field(page, 'Weight slider, TEN').evaluate((slider, to) => {
    slider.valueAsNumber = to;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }, weight);

test('a dragged weight shows its figures before the analysis, and the rest are marked', async (t) => {
  const page = await open(t);
  // The first move loads the game.
  await slideTo(page, 6);
  await shows(page, '99.01%');
  await page.evaluate(() => hold());
  await slideTo(page, 10);
  await previews(page, '133.33%'); // (40 + 100) ÷ 105
  await previews(page, '28.57%', 'hit-rate');
  assert.deepEqual([await isDimmed(page, 'rtp-actual'), await isDimmed(page, 'rtp-target')], [false, true]);
  await page.locator('.tiers .outdated').getByText('99.01%').first().waitFor();
  await page.evaluate(() => release());
  await shows(page, '152.38%', 'rtp-target');
  await page.getByTestId('undo').click();
  await shows(page, '90.00%');
});

test('a drag whose RTP has no preview shows no other figure in its place', async (t) => {
  const page = await open(t);
  const design = { ...wheel(), betConfig: { maxWin: 12 }, featureConfig: { freeSpinCount: 2 } };
  design.symbols.push({ id: 'S', type: 'SCATTER' });
  design.scatterConfig = { scatterSymbolId: 'S', trigger: { minCount: 3 } };
  design.outcomeTables = {
    BASE: {
      outcomes: [
        { id: 'NONE', weight: 95, multiplierRange: { min: 0, max: 0 } },
        { id: 'TEN', type: 'FEATURE', weight: 5, payoutMultiplier: 0 },
      ],
    },
    FREE: { outcomes: [{ id: 'WIN', weight: 1, multiplierRange: { min: 10, max: 10 } }] },
  };
  await openDesign(page, design);
  await shows(page, '60.00%'); // 5% of 12, where 20 would be won without the cap
  await page.evaluate(() => hold());
  await slideTo(page, 10);
  await pending(page).getByText('Computing…').waitFor();
  assert.equal(await page.getByTestId('rtp-actual').innerText(), '60.00%');
  assert.ok(await isDimmed(page, 'rtp-actual'));
  await page.evaluate(() => release());
  await shows(page, '114.29%'); // 120 ÷ 105
});

test('a game of chance shows its RTP and plays while its analysis runs, and the next edit cancels that', async (t) => {
  const page = await open(t);
  await openDesign(page, coins());
  await shows(page, '150.00%');
  await visit(page, 'Symbols');
  await page.evaluate(() => hold());
  await field(page, '3×, A').fill('6');
  await previews(page, '100.00%');
  assert.deepEqual([await isDimmed(page, 'rtp-actual'), await isDimmed(page, 'deviation')], [false, true]);
  await field(page, '3×, B').fill('4');
  await previews(page, '125.00%');
  await pending(page).getByText('+25.00 pt').waitFor();
  await page.waitForFunction(() => window.cancelled);
  await visit(page, 'Play');
  await button(page, 'Spin').click();
  await page.getByRole('heading', { name: 'This spin' }).waitFor();
  await page.evaluate(() => release());
  await shows(page, '125.00%');
});

test('under a cap the early RTP is named as before the cap, and a simulation is marked at once', async (t) => {
  const page = await open(t);
  await openDesign(page, coins({ maxWin: 4 }));
  await shows(page, '75.00%');
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('100');
  await button(page, 'Run').click();
  await page.getByTestId('rtp-simulated').waitFor();
  await visit(page, 'Symbols');
  await page.evaluate(() => hold());
  await field(page, '3×, B').fill('4');
  await previews(page, '175.00%', 'rtp-uncapped');
  await pending(page).getByText('RTP before the cap').waitFor();
  await visit(page, 'Simulation');
  await page.getByText('The design has changed since this simulation.').waitFor();
  await page.evaluate(() => release());
  await shows(page, '100.00%');
});
