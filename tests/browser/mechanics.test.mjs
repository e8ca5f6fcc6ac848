// The rules of format version 2, set through the forms and checked against hand arithmetic.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflateRawSync } from 'node:zlib';
import { asFile, button, field, openPage, openWheel, pasteText, saved, shows, visit, withDraft } from './designer.mjs';

/** One line of three cells, each A or B: (4 + 2) ÷ 8 = 75%. */
const coins = (strip = ['A', 'B'], more = []) => ({
  meta: { name: 'Coins' },
  symbols: [{ id: 'A', type: 'HIGH', payouts: { 3: 4 } }, { id: 'B', type: 'LOW', payouts: { 3: 2 } }, ...more],
  gameRules: { BASE: { grid: { rows: 1, cols: 3 }, paylines: [[0, 0, 0]], reels: [strip, strip, strip] } },
});

async function open(t, design = coins(), rtp = '75.00%') {
  const page = await openPage(t, {
    before: withDraft({ version: 1, id: 'coins', stamp: 'first', savedAt: 1, design }),
  });
  await shows(page, rtp);
  return page;
}

/** Each cell is A or a wild with no pay of its own: 7 boards in 8 pay 4. */
const openWilds = (t) => open(t, coins(['A', 'W'], [{ id: 'W', type: 'WILD', payouts: {} }]), '350.00%');

async function enter(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press('Enter');
}
const choose = (scope, name) => scope.getByRole('radio', { name, exact: true }).check();
const select = (scope, name, label) => scope.getByRole('combobox', { name, exact: true }).selectOption({ label });
const undo = (page) => page.getByTestId('undo').click();

async function sharedVersion(page) {
  await button(page, 'Share').click();
  await page.getByRole('button', { name: 'Copy the link', disabled: false }).waitFor();
  const packed = (await field(page, 'Link').inputValue()).split('#design=1.')[1];
  await button(page.getByRole('dialog'), 'Close').click();
  return JSON.parse(inflateRawSync(Buffer.from(packed, 'base64url'))).formatVersion;
}

test('a weight goes with its stop, and the design is version 2 only while it has weights', async (t) => {
  const page = await open(t);
  await choose(page, 'Weighted stops');
  await enter(page, 'Weight 1, 1', '3');
  await shows(page, '87.50%'); // (3/4 × 4 + 1/4 × 2) ÷ 4
  await button(page, 'Move 1 down').click();
  await button(page, 'Add stop').click();
  await shows(page, '146.67%'); // 4/5 × 4/9 × 4 + 1/5 × 1/9 × 2
  await enter(page, 'Reel 1, 1', '');
  await shows(page, '177.78%'); // 4/9 × 4
  const { formatVersion, gameRules } = await saved(page);
  assert.deepEqual([formatVersion, gameRules.BASE.stopWeights.join(' ')], [2, '3,1 1,1,1 1,1,1']);

  await choose(page, 'Even stops');
  assert.deepEqual([(await saved(page)).formatVersion, await sharedVersion(page)], [1, 1]);
  await undo(page);
  assert.equal(await sharedVersion(page), 2);

  const before = await saved(page);
  await page.getByRole('radio', { name: 'Outcome tables' }).click();
  await button(page.getByRole('dialog', { name: 'Weighted twin' }), 'Close').click();
  assert.deepEqual(await saved(page), before);
});

test('stops are pasted with their weights, and imported strips keep the weights that were there', async (t) => {
  const page = await open(t);
  await choose(page, 'Weighted stops');
  await field(page, 'Reel 1, 1').focus();
  await pasteText(page, 'B\t1\nA\t4');
  await shows(page, '90.00%'); // (4/5 × 4 + 1/5 × 2) ÷ 4
  await page.getByTestId('open-strips').setInputFiles(asFile('A,A,A\nB,B,B\nA,A,A\n', 'strips.csv'));
  await page.getByText('Each stop weight stays with its stop number.').waitFor();
  await button(page, 'Apply').click();
  await shows(page, '74.07%'); // 2/6 × 4/9 × 4 + 4/6 × 1/9 × 2
});

test('cell weights take the place of strips, and a faulty design is version 2 too', async (t) => {
  const page = await open(t);
  await choose(page, 'Cell weights');
  await enter(page, 'Reel 1, A', '4');
  await shows(page, '90.00%');
  await field(page, 'By reel').uncheck();
  await enter(page, 'Weight, A', '7');
  await button(page, 'Paste').click();
  await field(page, 'Pasted table').fill('B\t1\nA\t4');
  await button(page.getByRole('dialog'), 'Apply').click();
  await shows(page, '206.40%'); // (64 × 4 + 2) ÷ 125
  await visit(page, 'Symbols');
  await button(page, 'Remove B').click();
  await visit(page, 'Reel strips');
  await page.getByRole('main').getByText('BASE cell weights · B').waitFor();
  assert.equal((await saved(page)).formatVersion, 2);
  await field(page, 'Weight, B').fill('');
  await shows(page, '400.00%');
});

test('reel sets have their own RTP, multiplier and paytable, and are solved', async (t) => {
  const page = await open(t);
  const tab = (name) => page.getByRole('tab', { name });
  await button(page, 'Use reel sets').click();
  await tab('SET2').click();
  await enter(page, 'ID of the set', 'HOT');
  await enter(page, 'Multiplier', '2');
  await shows(page, '112.50%');
  await tab('SET1 RTP 75.00% 50.00% of spins').waitFor();
  await button(page, 'Solve the weights').click();
  await shows(page, '96.00%');
  await tab('HOT RTP 150.00% 28.00% of spins').waitFor(); // (96 − 75) ÷ 75
  await button(page, 'RTP variants').click();
  await page.getByRole('row', { name: '94.00%' }).getByRole('button', { name: 'Apply' }).click();
  await shows(page, '94.00%');

  await button(page, 'Give it a paytable').click();
  await enter(page, '3×, A', '8');
  await visit(page, 'Reel strips');
  await tab('HOT RTP 250.00%').waitFor(); // 2 × (8 + 2) ÷ 8
  await button(page, 'Duplicate the set').click();
  await tab('SET2 RTP 250.00%').waitFor();
  await tab('SET1').click();
  await button(page, 'Remove the set').click();
  await button(page, 'Remove the set').click();
  await button(page, 'Keep it, without sets').click();
  await shows(page, '250.00%');
  const { reelSets, multiplier, symbols } = (await saved(page)).gameRules.BASE;
  assert.deepEqual([reelSets, multiplier, symbols], [undefined, 2, { A: { payouts: { 3: 8 } } }]);
});

test('modifiers are added, edited, put in order and removed', async (t) => {
  const page = await open(t);
  const item = (name) => page.getByRole('listitem', { name });
  await visit(page, 'Modifiers');
  await button(page, 'Mystery symbol').click();
  await shows(page, '400.00%'); // Every B turns into A.
  await item('1. Mystery').getByText('All cells of B turn into one symbol').waitFor();
  await button(page, 'Added symbols').click();
  await enter(item('2. Added'), 'Cells', '0: 1, 3: 1');
  await shows(page, '300.00%'); // Half the boards then become BBB.
  await button(page, 'Move 2. Added symbols up').click();
  await shows(page, '400.00%');
  await button(page, 'Full reels').click();
  await enter(item('3. Full reels'), 'Full reels: multiplier', '3: 5');
  await shows(page, '2000.00%');
  await enter(page, 'Multiplier', '1: 3, 2: 1');
  await shows(page, '2500.00%');
  await enter(page, 'Multiplier', '');
  for (const name of ['3. Full reels', '2. Mystery symbol', '1. Added symbols'])
    await button(page, `Remove ${name}`).click();
  await shows(page, '75.00%');
  assert.deepEqual(await saved(page), { formatVersion: 1, ...coins() });
});

test('wilds draw and combine multipliers, pay as scatters and expand', async (t) => {
  const page = await openWilds(t);
  await visit(page, 'Symbols');
  await enter(page, 'Wild ×, W', '3');
  await shows(page, '950.00%'); // 4 × (1 + 3 × 3 + 3 × 3) ÷ 8
  await visit(page, 'Grid and lines');
  await select(page, 'Several wild multipliers', 'Added');
  await shows(page, '1400.00%'); // 4 × (1 + 3 × 3 + 3 × 6) ÷ 8
  await select(page, 'Several wild multipliers', 'Multiplied');
  await visit(page, 'Symbols');
  await enter(page, 'Wild ×, W', '1: 1, 3: 1');
  await shows(page, '950.00%'); // 4 × (1 + 3 × 2 + 3 × 4) ÷ 8
  await enter(page, 'Wild ×, W', '');
  await field(page, 'All columns').check();
  await enter(page, 'Scatter pays, W', '3: 2');
  await shows(page, '375.00%');
  await visit(page, 'Modifiers');
  await button(page, 'Expanding symbol').click();
  await select(page, 'Covers', 'The 8 cells around it');
  await shows(page, '175.00%'); // Only AAA, WAA and AAW keep an A: (3 × 4 + 2) ÷ 8
});

test('wilds count as scatters, and pay their own ways', async (t) => {
  const more = [
    { id: 'W', type: 'WILD', payouts: { 3: 8 } },
    { id: 'S', type: 'SCATTER', payouts: { 3: 2 } },
  ];
  const page = await open(t, coins(['A', 'W'], more), '450.00%');
  await visit(page, 'Grid and lines');
  await field(page, 'Scatter').check();
  await shows(page, '475.00%'); // WWW is three scatters too.
  await choose(page, 'Ways');
  await shows(page, '375.00%');
  await field(page, 'Wilds also pay their own ways').check();
  await shows(page, '475.00%');
});

test('a line pays mixed runs, runs from any reel, and symbols anywhere on it', async (t) => {
  const page = await open(t);
  await visit(page, 'Symbols');
  await button(page, 'Add mixed pay').click();
  await shows(page, '150.00%'); // The six mixed boards pay 1.
  await enter(page, 'ID, A', 'SEVEN');
  assert.deepEqual((await saved(page)).gameRules.BASE.mixedPays[0].symbolIds, ['SEVEN', 'B']);
  await button(page, 'Remove ANY1').click();
  await enter(page, '2×, B', '1');
  await shows(page, '87.50%'); // BBA
  await visit(page, 'Grid and lines');
  await select(page, 'Direction', 'From any reel');
  await shows(page, '100.00%'); // And ABB
  await visit(page, 'Symbols');
  await field(page, 'All columns').check();
  await select(page, 'On a line, B', 'Anywhere');
  await shows(page, '112.50%'); // And BAB
});

test('paylines follow uneven reels, and ways follow drawn ones', async (t) => {
  const page = await openWilds(t);
  await visit(page, 'Grid and lines');
  await select(page, 'Rows', 'By reel');
  await enter(page, 'Rows of reel 2', '2');
  await button(page, 'Add line').click();
  await shows(page, '700.00%');
  assert.equal(await button(page, 'Reel 1, row 2').count(), 0);
  assert.equal(await button(page, 'Reel 2, row 2').count(), 1);
  await enter(page, 'Rows of reel 2', '1: 1, 2: 1');
  await page.getByRole('main').getByText('paylines need fixed ones').first().waitFor();
  await choose(page, 'Ways');
  await page.getByText('1–2 ways').waitFor();
  await shows(page, '525.00%'); // 1.5 ways × 4, less the 3/16 ways of wilds alone
});

test('free spins inherit, replace and drop rules, and have limits', async (t) => {
  const page = await open(t);
  await visit(page, 'Features');
  await enter(page, 'Spins won', '4');
  await select(page, 'Trigger symbol', 'A');
  await shows(page, '112.50%'); // 75% × (1 + 4/8)
  await enter(page, 'Most spins in a feature', '2');
  await shows(page, '93.75%');
  await visit(page, 'Modifiers');
  await button(page, 'Full reels').click();
  await shows(page, '187.50%');
  await choose(page, 'Free spins');
  await choose(page, 'Without');
  await shows(page, '168.75%'); // 150% + 2/8 × 75%
  await enter(page, 'Multiplier', '1: 1, 3: 1');
  await shows(page, '187.50%');
  await visit(page, 'Symbols');
  await select(page, 'Paytable of', 'Free spins');
  await enter(page, '3×, B', '');
  await shows(page, '175.00%'); // 150% + 2/8 × 2 × 50%
  assert.deepEqual((await saved(page)).gameRules.FREE, {
    maxSpins: 2,
    modifiers: null,
    multiplier: { 1: 1, 3: 1 },
    symbols: { B: { payouts: null } },
  });
});

test('a game of tables is told that modifiers need a game of chance, and keeps its tables', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Modifiers');
  await button(page, 'Make it a game of chance').click();
  await shows(page, '150.00%');
  await button(page, 'Full reels').click();
  await shows(page, '300.00%');
  await button(page, 'Remove 1. Full reels').click();
  await visit(page, 'Reel strips');
  await choose(page, 'Outcome tables');
  await shows(page, '90.00%');
});

test('a double symbol makes runs longer than the reels, which the paytable then offers', async (t) => {
  const page = await open(t);
  await visit(page, 'Modifiers');
  assert.equal(await button(page, 'Cell multipliers').count(), 0);
  await button(page, 'Double symbol').click();
  await page.getByText('For wins, each A counts as two of A.').waitFor();
  // A A B is now four A, and pays as A A A does: (2 × 4 + 2) ÷ 8.
  await shows(page, '125.00%');
  await visit(page, 'Symbols');
  await enter(page, '6×, A', '12');
  await shows(page, '225.00%');
});
