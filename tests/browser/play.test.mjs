import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../pkg/node.js';
import { button, downloadBy, example, field, openDesign, openPage, openWheel, visit, wheel } from './designer.mjs';

/** Every spin is A W A on the line: 10 ÷ 2 coins × 3 for the wild = 15, and twice that in a free spin. */
const certain = () => ({
  formatVersion: 2,
  betConfig: { coins: 2, maxWin: 100 },
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 3: 10 } },
    { id: 'W', type: 'WILD', multiplier: 3 },
    { id: 'S', type: 'SCATTER' },
    { id: 'X', type: 'BONUS' },
  ],
  gameRules: {
    BASE: {
      grid: { rows: [2, 2, 1], cols: 3 },
      paylines: [[0, 0, 0]],
      modifiers: [{ type: 'EXPAND', symbolId: 'W', over: 'REEL' }],
      reelSets: [{ id: 'ONLY', weight: 1, reels: [['A', 'S'], ['W', 'X'], ['A']], stopWeights: [[1, 0], [0, 1], [1]] }],
    },
    FREE: { reels: [['A', 'X'], ['W', 'X'], ['A']], stopWeights: [[1, 0], [1, 0], [1]], multiplier: 2 },
  },
  featureConfig: { freeSpinCount: 5, buyCost: 50 },
  scatterConfig: { scatterSymbolId: 'S', trigger: { minCount: 1 } },
});

async function openPlay(t, design) {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  await openDesign(page, design);
  await page.getByText('Opened').waitFor();
  await visit(page, 'Play');
  return page;
}

const card = (page, name) => page.getByRole('region', { name, exact: true });
const stats = (page, name) => card(page, name).locator('.stats dd').allInnerTexts();
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const pictures = (scope) => scope.getByRole('img').evaluateAll((all) => all.map((board) => board.ariaLabel));

test('a round can be paused and stepped through, with its draws, its arithmetic and its cap', async (t) => {
  const page = await openPlay(t, certain());
  await button(page, 'Pause').click();
  await button(page, 'Spin').click();
  await page.getByRole('row', { name: 'Line 1 A 3 10 ÷ 2 coins × 3 (wilds) 15' }).waitFor();
  assert.deepEqual(await stats(page, 'This spin'), ['ONLY', '1, 2, 1', '5']);
  assert.deepEqual(await pictures(card(page, 'This spin')), ['Board: A X A / S W×3 –', 'Board: A W×3 A / S W×3 –']);
  // 15 + 30 + 30 leaves 25 below the cap.
  const spins = page.getByRole('list', { name: 'Spins of this round' }).locator('strong');
  assert.deepEqual(await spins.allInnerTexts(), ['15', '30', '30', '25']);

  await button(page, 'Step forward').click();
  await page.getByRole('row', { name: 'Line 1 A 3 10 ÷ 2 coins × 3 (wilds) × 2 (spin) 30' }).waitFor();
  assert.deepEqual(await stats(page, 'This spin'), ['1, 1, 1', '2×']);
  await spins.last().click();
  await page.getByText('The cap cuts this spin from 30× to 25× the bet').waitFor();
  await button(page, 'Step back').click();
  await heading(page, 'Free spin 2');

  await visit(page, 'Symbols');
  await visit(page, 'Play');
  await heading(page, 'Free spin 2');
  assert.deepEqual(await stats(page, 'This session'), ['1', '1', '100', '100']);
  await button(page, 'Resume').click();
  await heading(page, 'Free spin 3');

  await button(page, 'Buy the feature for 50×').click();
  await page.getByText('Bought for 50× the bet').waitFor();
  assert.deepEqual(await stats(page, 'This session'), ['2', '51', '200', '100']);
});

test('a board is shown as dealt, before its mystery symbols turn', async (t) => {
  const page = await openPlay(t, {
    formatVersion: 2,
    symbols: [...wheel().symbols, { id: 'M', type: 'BONUS' }],
    gameRules: {
      BASE: {
        ...wheel().gameRules.BASE,
        cellWeights: [{ A: 1 }, { M: 1 }, { A: 1 }],
        modifiers: [{ type: 'MYSTERY', symbolId: 'M', weights: { A: 1 } }],
      },
    },
  });
  await button(page, 'Spin').click();
  await page.getByText('Win 10', { exact: true }).waitFor();
  assert.deepEqual(await pictures(card(page, 'This spin')), ['Board: A M A', 'Board: A A A']);
});

test("a server's token replays with its own bet, and a bad one is refused until the design changes", async (t) => {
  const page = await openWheel(t, { reducedMotion: 'reduce' });
  await visit(page, 'Play');
  const token = field(page, 'Token of the round');
  await token.fill(` ${createGame(wheel()).playRound({ outcomeId: 'TEN', bet: 200 }).replay} `);
  await token.press('Enter');
  await page.getByRole('columnheader', { name: 'Win at a bet of 200' }).waitFor();
  await page.getByRole('row', { name: 'Line 1 A 3 10 × 200 (bet) 2,000' }).waitFor();
  assert.deepEqual(await stats(page, 'This session'), ['0', '0', '0', '2,000']);

  await token.fill(createGame(certain()).playRound().replay);
  await button(page, 'Replay').click();
  await page.getByRole('alert').getByText('STALE_REPLAY').waitFor();
  await visit(page, 'Outcomes');
  await page.getByTestId('weight-BASE-NONE').fill('0');
  await visit(page, 'Play');
  await button(page, 'Spin').waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
  await button(page, 'Spin').click();
  await card(page, 'This spin').waitFor();
  const { win } = createGame(wheel()).replay(await token.inputValue());
  assert.equal((await stats(page, 'This session'))[3], String(win));
});

test('play skips to features, near misses and teases, and says why a limited tease never comes', async (t) => {
  const design = example('fixed-outcomes');
  const page = await openPlay(t, design);
  await page.getByText('No tease comes up here').waitFor();
  assert.ok(await button(page, 'Tease').isDisabled());
  await button(page, 'Feature').click();
  await heading(page, 'Free spin 1');

  design.visualConfig.tease = { triggerChance: 0.5 };
  await openDesign(page, design);
  await page.getByText('No tease comes up here').waitFor({ state: 'detached' });
  await visit(page, 'Play');
  for (const effect of ['Near miss', 'Tease']) {
    await button(page, effect).click();
    await page.locator('.readout').getByText(effect, { exact: true }).waitFor();
    assert.ok((await page.locator('polyline.effect').count()) > 0);
  }
});

test('the simulation of a game of chance claims no checked boards, and logs its stops on request', async (t) => {
  const page = await openPlay(t, certain());
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('10');
  await button(page, 'Run').click();
  await page.getByTestId('rtp-simulated').getByText('10000.00%').waitFor();
  assert.equal(await page.getByText('Boards checked').count(), 0);
  const header = async () => (await downloadBy(page, 'Spin log (CSV)')).toString().split('\n')[0];
  assert.doesNotMatch(await header(), /stop/i);
  await page.getByLabel('Log the stops').check();
  assert.match(await header(), /stop/i);

  await openDesign(page, wheel());
  await page.getByTestId('rtp-actual').getByText('90.00%').waitFor();
  await visit(page, 'Simulation');
  await button(page, 'Run').click();
  await page.getByRole('row', { name: 'Boards checked, and wrong 10 / 0' }).waitFor();
  assert.equal(await page.getByLabel('Log the stops').count(), 0);
});
