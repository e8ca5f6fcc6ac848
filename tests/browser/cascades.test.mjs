import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, openDesign, openPage, pasteText, saved, shows, visit } from './designer.mjs';

const symbols = (payouts) => [
  { id: 'A', type: 'HIGH', payouts },
  { id: 'X', type: 'BONUS' },
];

/** Each of three cells is A or X. Three A pay 8, so the RTP is 100%. */
const coins = (rules) => ({
  formatVersion: 2,
  symbols: symbols({ 3: 8 }),
  gameRules: { BASE: { grid: { rows: 1, cols: 3 }, paylines: [[0, 0, 0]], cellWeights: { A: 1, X: 1 }, ...rules } },
});

/** Every spin shows A A, A A and M X in turn on the lower row. */
const certain = () => ({
  formatVersion: 2,
  betConfig: { baseBet: 2 },
  symbols: [...symbols({ 2: 5 }), { id: 'M', type: 'BONUS', multiplier: 7 }],
  gameRules: {
    BASE: {
      grid: { rows: 2, cols: 2 },
      paylines: [[1, 1]],
      reels: [
        ['A', 'A', 'X', 'M'],
        ['A', 'A', 'X', 'X'],
      ],
      stopWeights: [
        [1, 0, 0, 0],
        [1, 0, 0, 0],
      ],
      cascade: { multipliers: [1, 3] },
      modifiers: [
        { type: 'BOARD_MULTIPLIER', symbolId: 'M' },
        { type: 'CELL_MULTIPLIERS', ladder: [2] },
      ],
    },
  },
});

/**
 * Five strips of 20 stops, too many to play out at once. Half the stops are A, and five A pay 16 on 1 board in 32.
 * Five more fall in if no reel is at the top of its run, so k boards win in (11 − k)^5 of 20^5 spins.
 * The sum of 1^5 to 10^5 is 220,825, and the RTP is 16 × 220,825 ÷ 3,200,000 = 110.4125%.
 */
const large = () => ({
  formatVersion: 2,
  symbols: symbols({ 5: 16 }),
  gameRules: {
    BASE: {
      grid: { rows: 1, cols: 5 },
      winCondition: 'cluster',
      reels: Array(5).fill([...'A'.repeat(10), ...'X'.repeat(10)]),
      cascade: {},
    },
  },
});

async function open(t, design, view, options) {
  const page = await openPage(t, options);
  await openDesign(page, design);
  await page.getByText('Opened').waitFor();
  await visit(page, view);
  return page;
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

const card = (page, name) => page.getByRole('region', { name, exact: true });
const pick = (page, name) => page.getByRole('radiogroup', { name: 'Pays by' }).getByText(name, { exact: true }).click();

test('a paytable by ranges of size, which can be added, changed, pasted and removed', async (t) => {
  const page = await open(t, coins(), 'Grid and lines');
  await pick(page, 'Anywhere');
  await page.getByText('Paylines kept for a switch back: 1').waitFor();
  assert.equal(await field(page, 'Direction').count(), 0);
  await visit(page, 'Symbols');
  // Two or three A come on 4 boards in 8.
  await type(page, 'Size range 1', '2+');
  await shows(page, '400.00%');
  await button(page, 'Add range').click();
  await type(page, '3+, A', '16');
  await shows(page, '500.00%');
  // One or two A come on 6 boards in 8: (6 × 8 + 16) ÷ 8.
  await type(page, 'Size range 1', '1-2');
  await shows(page, '800.00%');
  await type(page, 'Size range 2', '1+');
  await page.getByText('This would cover all of another range.').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Remove the range 1–2').click();
  await shows(page, '200.00%');
  await field(page, 'ID, A').focus();
  await pasteText(page, 'ID\t1-2\t3+\nA\t4\t8\nX\t\t');
  await button(page.getByRole('dialog'), 'Apply').click();
  await shows(page, '400.00%');
  assert.deepEqual((await saved(page)).symbols[0].payouts, { 1: 4, 3: 8 });

  await visit(page, 'Grid and lines');
  await pick(page, 'Paylines');
  assert.deepEqual((await saved(page)).gameRules.BASE.paylines, [[0, 0, 0]]);
});

test('a cascade is set up in forms, and its refill follows the grid and the symbols', async (t) => {
  const page = await open(t, coins(), 'Modifiers');
  await field(page, 'Wins cascade').check();
  await type(page, 'Most boards in a spin', '3');
  // 1 + 1/8 + 1/64.
  await shows(page, '114.06%');
  await type(page, 'Multiplier ladder', '1, 2');
  await type(page, 'Step', '6');
  await shows(page, '137.50%');
  await visit(page, 'Reel strips');
  await card(page, 'RTP by cascade depth').getByRole('row', { name: '2 10.94% 25.00%' }).waitFor();
  await card(page, 'RTP by symbol').getByRole('row', { name: 'A 137.50%' }).waitFor();

  await visit(page, 'Modifiers');
  await field(page, 'Refill').selectOption('cells');
  // Only A falls in: 1 + 2 + 8.
  await type(page, 'Weight, X', '0');
  await shows(page, '1100.00%');
  await field(page, 'Refill').selectOption('strips');
  await type(page, 'Reel 3, 2', 'A');
  await visit(page, 'Symbols');
  await type(page, 'ID, A', 'B');
  await visit(page, 'Grid and lines');
  await field(page, 'Reels').selectOption('4');
  const { cascade, cellWeights } = (await saved(page)).gameRules.BASE;
  assert.deepEqual(
    cascade.refill.reels.map((strip) => strip.join('')),
    ['BXBXBX', 'BXBXBX', 'BBBXBX', 'BBBXBX'],
  );
  assert.deepEqual(cellWeights, { B: 1, X: 1 });
});

test('a multiplier symbol gets its odds, and loses them with its modifier', async (t) => {
  const page = await open(t, coins({ grid: { rows: 1, cols: 4 }, paylines: [[0, 0, 0, 0]] }), 'Modifiers');
  await button(page, 'Multiplier symbol').click();
  await type(page, 'Multiplier of X', '2: 1, 4: 1');
  // A A A A pays 8, and A A A X pays 8 × 3 on average, of 16 boards.
  await shows(page, '200.00%');
  await button(page, 'Remove 1. Multiplier symbol').click();
  await shows(page, '100.00%');
});

test('an estimate is refined, and a full count makes it exact or is refused', async (t) => {
  const page = await open(t, large(), 'Symbols');
  await page.getByTestId('rtp-actual').getByText('±').waitFor();
  const text = await page.getByTestId('rtp-actual').innerText();
  const [, value, error] = /^([\d.]+)%\s*± ([\d.]+)$/.exec(text);
  assert.ok(Math.abs(value - 110.4125) < 5 * error, text);
  assert.equal(value.split('.')[1]?.length, error.split('.')[1]?.length, text);
  await page.getByTestId('top-win').getByText('at least').waitFor();
  await page.getByTestId('precision').click();
  await button(page, 'Count in full').click();
  await shows(page, '110.41%');
  await button(page.getByRole('dialog'), 'Close').click();
  await type(page, '5+, A', '32');
  await page
    .getByTestId('rtp-actual')
    .getByText(/^2\d\d.*±/)
    .waitFor();

  const drawn = large();
  drawn.gameRules.BASE.cascade.refill = { cellWeights: { A: 1, X: 1 } };
  await openDesign(page, drawn);
  await page
    .getByTestId('rtp-actual')
    .getByText(/^5\d.*±/)
    .waitFor();
  await page.getByTestId('precision').click();
  await button(page, 'Count in full').click();
  await page.getByText('A full count takes spins that draw nothing but their stops').waitFor();
});

test('a cascade is stepped through board by board, with every factor of its wins', async (t) => {
  const page = await open(t, certain(), 'Play', { reducedMotion: 'reduce' });
  const board = (name) =>
    page
      .locator('.machine')
      .getByRole('img', { name: `Board: ${name}`, exact: true })
      .waitFor();
  const win = (name) => page.getByRole('row', { name }).waitFor();
  await button(page, 'Pause').click();
  await button(page, 'Spin').click();
  await board('A A / A A');
  await win('Line 1 A 2 5 × 7 (last board) × 2 (bet) 70');
  await button(page, 'Next board').click();
  await board('M×7 X / A[×2] A[×2]');
  assert.equal(await page.locator('.falling, .vanishing').count(), 0);
  await page.getByText('Cascade ×3').waitFor();
  await win('Line 1 A 2 5 × 4 (cells) × 3 (cascade) × 7 (last board) × 2 (bet) 840');
  await button(page, 'Step forward').click();
  await board('X X / M×7[×2] X[×2]');
  await page.getByText('Win 910').waitFor();
  await button(page, 'Step back').click();
  await page.getByText('Board 2 of 3').waitFor();
});

test('a cascade plays on by itself, and its cells fall', async (t) => {
  const page = await open(t, certain(), 'Play');
  await page.evaluate(() => {
    globalThis.moves = new Set();
    addEventListener('animationstart', ({ animationName }) => globalThis.moves.add(animationName));
  });
  await button(page, 'Spin').click();
  await page.getByText('Board 3 of 3').waitFor();
  await page.waitForFunction(() => globalThis.moves.has('fall'));
  assert.equal(await page.locator('.machine .falling').count(), 4);
});
