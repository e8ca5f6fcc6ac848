// Edits that must not change the game unseen, and what the page says of their results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wheelModes } from '../js/feature-designs.mjs';
import { button, example, field, openDesign, openWheel, saved, visit, wheel } from './designer.mjs';

test('a symbol or a mode cannot take an id that would turn its rules into a comment', async (t) => {
  const page = await openWheel(t);
  const refuses = async (input) => {
    await input.fill('_x');
    await page.getByRole('alert').getByText('An ID cannot start with _.').waitFor();
    await input.press('Enter');
  };
  await visit(page, 'Symbols');
  await refuses(field(page, 'ID, A'));
  assert.equal((await saved(page)).symbols[0].id, 'A');
  await openDesign(page, wheelModes());
  await field(page, 'Bet mode').waitFor();
  await visit(page, 'Bet modes');
  await refuses(field(page.getByRole('listitem', { name: 'ante' }), 'ID'));
  assert.deepEqual((await saved(page)).betModes, wheelModes().betModes);
});

test('solved reel sets report an estimated RTP with its error', async (t) => {
  const page = await openWheel(t);
  const set = (id, paying) => ({ id, weight: 1, cellWeights: { A: paying, B: paying, C: 1, D: 1 } });
  await openDesign(page, {
    formatVersion: 2,
    symbols: [
      { id: 'A', type: 'HIGH', payouts: { 8: 1 } },
      { id: 'B', type: 'LOW', payouts: { 8: 0.5 } },
      { id: 'C', type: 'LOW' },
      { id: 'D', type: 'LOW' },
    ],
    gameRules: {
      BASE: { grid: { rows: 4, cols: 5 }, winCondition: 'anywhere', cascade: {}, reelSets: [set('a', 1), set('b', 3)] },
    },
  });
  await button(page, 'Solve the weights').click();
  assert.match(await page.getByText('The weights of the reel sets now give').innerText(), /96\.0+% ± 0\.0\d/);
});

test('a fixed win without a direction shows that of the game', async (t) => {
  const page = await openWheel(t);
  const design = wheel();
  design.gameRules.BASE.payDirection = 'RTL';
  const winCondition = { type: 'LINE', symbolId: 'A', matchCount: 3 };
  design.outcomeTables.BASE.outcomes[2] = { id: 'FIXED', weight: 5, payoutMultiplier: 10, winCondition };
  await openDesign(page, design);
  await button(page, 'Details of FIXED').click();
  assert.equal(await field(page.getByRole('dialog'), 'Direction').inputValue(), 'RTL');
});

test('"Use the base rules" says that it removes more than the grid', async (t) => {
  const page = await openWheel(t);
  const design = { ...wheel(), featureConfig: { freeSpinCount: 2 } };
  design.symbols.push({ id: 'S', type: 'SCATTER' });
  design.gameRules.FREE = { reels: Array(3).fill(['A', 'B']) };
  await openDesign(page, design);
  await page.getByText('Opened design.json.').waitFor();
  await visit(page, 'Grid and lines');
  await page.getByRole('radiogroup', { name: 'State' }).getByText('Free spins').click();
  await button(page, 'Use the base rules').click();
  await page.getByText('no longer have any strips').waitFor();
});

test('the notes of a version 1 file become comments when a cascade raises its version', async (t) => {
  const page = await openWheel(t);
  await openDesign(page, { ...example('reels-lines'), features: ['a wheel?'] });
  await page.getByText('Opened design.json.').waitFor();
  await visit(page, 'Modifiers');
  await field(page, 'Wins cascade').check();
  const { formatVersion, _features, features } = await saved(page);
  assert.deepEqual([formatVersion, _features, features], [2, ['a wheel?'], undefined]);
});
