import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, openDesign, openPage, visit } from './designer.mjs';

/** One row of three cells that always shows C A C, at a bet of 2. Every draw has one possible result. */
const certain = () => ({
  formatVersion: 2,
  betConfig: { baseBet: 2, coins: 1 },
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 2: 4, 3: 10 } },
    { id: 'W', type: 'WILD' },
    { id: 'C', type: 'BONUS' },
    { id: 'X', type: 'BONUS', multiplier: 3 },
  ],
  gameRules: {
    BASE: {
      grid: { rows: 1, cols: 3 },
      paylines: [[0, 0, 0]],
      reels: [['C'], ['A'], ['C']],
      triggers: [{ symbolId: 'C', awards: { 2: [{ pay: 1 }, { feature: 'COINS' }] } }],
    },
    BOOK: { reels: [['A'], ['C'], ['A']], modifiers: [{ type: 'BOOK', weights: { A: 1 } }] },
    STICK: { reels: [['A'], ['W'], ['C']], modifiers: [{ type: 'STICKY', symbolId: 'W' }] },
    KEEP: { reels: [['A'], ['A'], ['X']], modifiers: [{ type: 'BOARD_MULTIPLIER', symbolId: 'X', keep: true }] },
  },
  features: {
    COINS: {
      type: 'HOLD_AND_WIN',
      symbolId: 'C',
      chance: 1,
      fullPay: 100,
      prizes: [{ id: 'MINI', weight: 1, pay: 5 }],
    },
    PICK: {
      type: 'PRIZES',
      draws: 2,
      prizes: [
        { id: 'GEM', weight: 1, award: [{ pay: 7 }, { feature: 'BOOK', spins: 1 }] },
        { id: 'DUD', weight: 0 },
      ],
    },
  },
  betModes: [
    { id: 'gift', cost: 30, award: [{ pay: 3 }, { feature: 'PICK' }] },
    { id: 'capped', cost: 2, maxWin: 50 },
    { id: 'sticky', cost: 9, award: { feature: 'STICK', spins: 2 } },
    { id: 'kept', cost: 40, award: { feature: 'KEEP', spins: 2 } },
  ],
});

async function openPaused(t, options) {
  const page = await openPage(t, { reducedMotion: 'reduce', ...options });
  await openDesign(page, certain());
  await page.getByText('Opened').waitFor();
  await visit(page, 'Play');
  await button(page, 'Pause').click();
  return page;
}

const card = (page, name) => page.getByRole('region', { name, exact: true });
const session = (page) => card(page, 'This session').locator('.stats dd').allInnerTexts();
const picture = (page, name) => page.getByRole('img', { name, exact: true }).first().waitFor();
const row = (page, name) => page.getByRole('row', { name, exact: true }).waitFor();
const reads = (page, text) => page.locator('.readout').getByText(text, { exact: true }).waitFor();
const plays = (page) => page.getByRole('list', { name: 'Spins of this round' }).getByRole('button').allTextContents();
const chooseMode = (page, id) => field(page, 'Bet mode').selectOption(id);

test('a hold-and-win is played respin by respin, by the keyboard alone, on a phone', async (t) => {
  const page = await openPaused(t);
  await page.setViewportSize({ width: 390, height: 800 });
  await button(page, 'Spin').press('Enter');
  await row(page, 'Pays 2 1:1, 3:1');
  await row(page, 'Starts COINS · coins: 2 1:1, 3:1');
  assert.equal(await page.locator('.cell.awarding').count(), 2);

  await page.keyboard.press('Enter');
  await picture(page, 'Held coins: 10[MINI] – 10[MINI]');
  await reads(page, 'Win so far 20');
  await reads(page, 'Respins left: 3');

  await page.keyboard.press('Enter');
  await picture(page, 'Held coins: 10[MINI] 10[MINI] 10[MINI]');
  await reads(page, 'Win 230');
  await row(page, 'MINI 3 30');
  await row(page, 'Full grid 200');
  assert.deepEqual(await session(page), ['1', '2', '232', '232']);
  assert.equal(await page.locator('.landed').evaluate((coin) => getComputedStyle(coin).animationName), 'none');
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("the chosen mode is played, with its direct pay, its prizes, the book's symbol and its own cap", async (t) => {
  const page = await openPaused(t);
  await chooseMode(page, 'gift');
  await button(page, 'Play gift for 30×').click();
  await reads(page, 'Win 6');
  assert.deepEqual(await plays(page), ['Direct pay 6', 'PICK 28', 'Free spin 1 in BOOK 8', 'Free spin 2 in BOOK 8']);
  assert.deepEqual(await session(page), ['1', '60', '50', '50']);

  await button(page, 'Go on to PICK').click();
  await reads(page, 'Win so far 14');
  await row(page, 'GEM Pays 14 Starts BOOK · spins: 1');
  await button(page, 'Next draw').click();
  await page.getByRole('img', { name: 'The wheel PICK stops at GEM' }).waitFor();
  await reads(page, 'Draw 2: GEM');
  await button(page, 'Next free spin').click();
  await reads(page, 'Symbol of the book A');
  await row(page, 'Symbol of the book A 2 4 × 2 (bet) 8');

  await button(page, 'Last spin').click();
  await chooseMode(page, 'capped');
  await button(page, 'Play capped for 2×').click();
  await button(page, 'End of the round').click();
  await page.getByText('The cap cuts this feature from 115× to 49× the bet').waitFor();
});

test('a jump to a feature is not counted, and shows what the feature keeps', async (t) => {
  const page = await openPaused(t);
  assert.deepEqual(await page.locator('.jumps button').allInnerTexts(), ['Jump to COINS']);
  await chooseMode(page, 'sticky');
  await button(page, 'Jump to STICK').click();
  await reads(page, 'Win 8');
  await picture(page, 'Board: A W C');
  await button(page, 'Next free spin').click();
  await picture(page, 'Board: A W[sticky] C');
  await page.getByText('Jumped to STICK, and not counted in the session').waitFor();
  assert.deepEqual(await session(page), ['0', '0', '0', '16']);

  await chooseMode(page, 'kept');
  await button(page, 'Jump to KEEP').click();
  await reads(page, 'Kept: ×3');
  await button(page, 'Next free spin').click();
  await reads(page, 'Kept: ×6');
  assert.deepEqual(await plays(page), ['Free spin 1 in KEEP 24', 'Free spin 2 in KEEP 48']);
});
