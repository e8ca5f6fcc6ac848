import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  choose,
  downloadBy,
  field,
  lists,
  openDesign,
  openPage,
  pasteText,
  saved,
  shows,
  visit,
} from './designer.mjs';

const RULES = { grid: { rows: 1, cols: 3 }, paylines: [[0, 0, 0]], reels: Array(3).fill(['A', 'S']) };
const SYMBOLS = [
  { id: 'A', type: 'HIGH', payouts: { 3: 2 } },
  { id: 'S', type: 'SCATTER' },
];

/** One round in 8 pays 2, and one in 8 spins a wheel worth (3 × 2 + 10) ÷ 4 = 4: 75%. Bought for 5, it returns 80%. */
const prizeGame = () => ({
  formatVersion: 2,
  meta: { name: 'Prize' },
  symbols: SYMBOLS,
  gameRules: { BASE: { ...RULES, triggers: [{ symbolId: 'S', awards: { 3: { feature: 'WHEEL' } } }] } },
  features: {
    WHEEL: {
      type: 'PRIZES',
      prizes: [
        { id: 'LOW', weight: 3, award: { pay: 2 } },
        { id: 'TOP', weight: 1, award: { pay: 10 } },
      ],
    },
  },
  betConfig: { maxWin: 10 },
  betModes: [{ id: 'buy', cost: 5, award: { feature: 'WHEEL' } }],
});

const outcome = (id, weight, pay, more) => ({ id, weight, multiplierRange: { min: pay, max: pay }, ...more });
const WHEEL = { type: 'FEATURE', feature: 'WHEEL' };

/** The base mode returns (20 × 2 + 10 × 2 + 1 × 10) ÷ 100 = 70%, and the other (2 + 10) ÷ 2 ÷ 5 = 120%. */
const weightedGame = () => ({
  ...prizeGame(),
  roundTables: {
    base: {
      outcomes: [
        outcome('NONE', 69, 0),
        outcome('LINE', 20, 2),
        outcome('LOW', 10, 2, WHEEL),
        outcome('TOP', 1, 10, WHEEL),
      ],
    },
    buy: { outcomes: [outcome('LOW', 1, 2, WHEEL), outcome('TOP', 1, 10, WHEEL)] },
  },
});

async function openOn(t, design, rtp) {
  const page = await openPage(t);
  await openDesign(page, design);
  await shows(page, rtp);
  await visit(page, 'Outcomes');
  return page;
}

const chooseMode = (page, id) => field(page, 'Bet mode').selectOption(id);
const cells = (scope, name) => scope.getByRole('row', { name }).getByRole('cell').allInnerTexts();

test('a twin is a new design with the figures of its game of chance, whose export says that it is bridged', async (t) => {
  const page = await openOn(t, prizeGame(), '75.00%');
  await button(page, 'Make a weighted twin').click();
  const [base, buy] = ['base', 'buy'].map((id) => page.getByRole('region', { name: `Mode: ${id}` }));
  await base.waitFor();
  assert.deepEqual(await cells(base, 'Actual RTP'), ['75.00%', '75.00%']);
  assert.deepEqual(await cells(base, 'At the cap'), ['1 in 32', '1 in 32']);
  assert.deepEqual(await cells(buy, 'Actual RTP'), ['80.00%', '80.00%']);
  await button(page, 'Go to its weights').and(page.locator(':focus')).press('Enter');
  await page.getByRole('region', { name: 'Rounds of the mode base' }).waitFor();
  await shows(page, '75.00%');
  assert.equal(await page.getByText('Target RTP').count(), 0);
  await lists(page, ['Prize 75.00%', 'Prize (weighted) 75.00%']);
  await choose(page, 'Prize');
  assert.deepEqual(await saved(page), prizeGame());
  await visit(page, 'Export');
  await downloadBy(page, 'Publish files (.zip)');
  await page.getByText('The mode "buy" is a game of chance, so its books come from a round table').waitFor();
});

test('a game of spins alone asks for the unit, and a twin can be cancelled', async (t) => {
  const page = await openOn(t, { meta: { name: 'Line' }, symbols: SYMBOLS, gameRules: { BASE: RULES } }, '25.00%');
  await button(page, 'Make a weighted twin').click();
  await page.getByText('Weigh whole rounds').waitFor();
  // Both in one task, so that the work cannot end between them.
  await page.getByText('Weigh whole rounds').evaluate((choice) => {
    const close = choice.closest('dialog').querySelector('header button');
    choice.click();
    close.click();
  });
  await button(page, 'Make a weighted twin').click();
  await page.getByText('Weigh spins').click();
  await button(page, 'Go to its weights').click();
  await shows(page, '25.00%');
  await lists(page, ['Line 25.00%', 'Line (weighted) 25.00%']);
  const twin = await saved(page);
  assert.deepEqual([twin.poolConfig.algorithm, twin.roundTables], [2, undefined]);
  await visit(page, 'Pools');
  await page.getByText('This spin pays 2×').waitFor();
  await button(page, 'Watch in Play').click();
  await page.getByRole('region', { name: 'This spin' }).waitFor();
});

test('round tables follow the mode, and are dragged, pasted and solved', async (t) => {
  const page = await openOn(t, weightedGame(), '70.00%');
  await field(page, 'Weight slider, TOP').fill('6');
  await shows(page, '114.29%'); // 120 ÷ 105
  await chooseMode(page, 'buy');
  await shows(page, '120.00%');
  await page.getByTestId('weight-BASE-LOW').focus();
  await pasteText(page, '7\n1\n');
  await shows(page, '60.00%'); // (14 + 10) ÷ 8 ÷ 5
  await chooseMode(page, 'base');
  await shows(page, '114.29%');
  await button(page, 'Lock NONE').click();
  await page.getByTestId('target-rtp').fill('76.5');
  await field(page, 'Bring all modes to this RTP').check();
  await page.locator('.callout.ok', { hasText: '76.50%' }).waitFor();
  await button(page, 'Apply weights').click();
  await shows(page, '76.50%');
  await chooseMode(page, 'buy');
  await shows(page, '76.50%');
  await field(page, 'Target: the odds of one outcome').selectOption('BASE.TOP');
  await page.getByTestId('target-outcomeOdds').fill('4');
  await page.locator('.callout.ok', { hasText: '80.00%' }).waitFor();
  const { outcomes } = (await saved(page)).roundTables.base;
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  assert.ok(Math.abs(outcomes[0].weight / total - 69 / 105) < 1e-4);
});

test('round tables are watched, frozen, simulated and exported, and follow a mode that is renamed or removed', async (t) => {
  const page = await openOn(t, weightedGame(), '70.00%');
  await chooseMode(page, 'buy');
  await visit(page, 'Pools');
  await field(page, 'Outcome').selectOption('TOP');
  await page.getByText('This round wins 10×').waitFor();
  await button(page, 'Watch in Play').click();
  await page.getByText('Mode buy, for 5× the bet').waitFor();
  await visit(page, 'Simulation');
  await button(page, 'Simulate').first().click();
  await page.getByTestId('rtp-simulated').waitFor();

  await visit(page, 'Bet modes');
  await field(page, 'ID').fill('wheel');
  await field(page, 'ID').blur();
  await shows(page, '120.00%');
  assert.deepEqual(Object.keys((await saved(page)).roundTables), ['base', 'wheel']);
  await button(page, 'Remove wheel').click();
  await shows(page, '70.00%');

  await visit(page, 'Export');
  await downloadBy(page, 'Publish files (.zip)');
  await button(page, 'Freeze them here').click();
  await button(page, 'Unfreeze the pools').waitFor();
  await shows(page, '70.00%');
  assert.deepEqual(Object.keys((await saved(page)).frozenPools.rounds), ['base']);
});

test('round tables are set aside and come back, and never lose the reels that deal their boards', async (t) => {
  const page = await openOn(t, weightedGame(), '70.00%');
  const choose = (name) => page.getByRole('radio', { name }).click();
  await choose('Outcome tables');
  await page.getByText('These tables need the reels').waitFor();
  await choose('Game of chance');
  await shows(page, '75.00%');
  await choose('Outcome tables');
  await shows(page, '70.00%');
  assert.deepEqual(await saved(page), weightedGame());
  await visit(page, 'Reel strips');
  await button(page, 'Lay out afresh').waitFor();
  assert.equal(await button(page, 'Solve the strips').count(), 0);
});

test('a blank game has pools of algorithm 2, until another is chosen', async (t) => {
  const page = await openPage(t);
  await button(page, 'New').click();
  await page.getByText('Blank game').click();
  const blank = await saved(page);
  assert.deepEqual([blank.formatVersion, blank.poolConfig.algorithm], [2, 2]);
  await visit(page, 'Features');
  await field(page, 'Pool algorithm').selectOption('1');
  const changed = await saved(page);
  assert.deepEqual([changed.formatVersion, changed.poolConfig.algorithm], [1, 1]);
});
