import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { workbookOf } from '../js/workbook.mjs';
import {
  asFile,
  button,
  example,
  field,
  openDesign,
  openWheel,
  pasteText,
  saved,
  shows,
  visit,
  wheel,
} from './designer.mjs';

test('a pay and a cap each move the RTP', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Symbols');
  await page.getByText('Pays bunch up').waitFor();
  await field(page, '3×, B').fill('4');
  await shows(page, '130.00%');
  await visit(page, 'Features');
  await field(page, 'Cap, × bet').fill('6');
  await shows(page, '110.00%');
  await shows(page, '6×', 'top-win');
  await visit(page, 'Outcomes');
  await field(page, 'To ×, TWO').fill('9');
  await page.getByText('The cap takes 20.00 points.').waitFor();
});

test('the grid is resized, a usual set chosen and a line drawn by clicking', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Grid and lines');
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('3');
  await button(page, '5').click();
  await button(page, 'Line 2').click();
  await button(page, 'Reel 3, row 3').click();
  await button(page, 'Add line').click();
  await page.locator('[data-row="5"] :focus').waitFor();
  const { grid, paylines } = (await saved(page)).gameRules.BASE;
  assert.deepEqual([grid, paylines.length, paylines[1]], [{ rows: 3, cols: 3 }, 6, [0, 0, 2]]);
});

test('a range outcome becomes a fixed one in its details', async (t) => {
  const page = await openWheel(t);
  await button(page, 'Details of TEN').click();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await page.getByRole('combobox', { name: 'Shows' }).selectOption('LINE');
  await page.keyboard.press('Escape');
  await page.getByText('3 × A on a line').waitFor();
  await shows(page, '90.00%');
});

test('the JSON view refuses bad text with its line, and applies good text', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'JSON');
  const text = page.getByRole('textbox', { name: 'The design as JSON' });
  const good = (await text.inputValue()).replace('"weight": 75', '"weight": 175');
  await text.fill(good.replace('175,', '175'));
  await button(page, 'Apply').click();
  await page
    .getByRole('alert')
    .getByText(/line \d+/i)
    .waitFor();
  await shows(page, '90.00%');
  await text.fill(good);
  await page.reload();
  await button(page, 'Apply').click();
  await shows(page, '45.00%');
});

test('strips are imported, edited stop by stop, and bridged to outcome tables', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Reel strips');
  await page
    .getByTestId('open-strips')
    .setInputFiles(asFile('\uFEFFR1;R2;R3\r\nA;A;A\r\nB;B;B\r\n;;B\r\n;;B\r\n', 'strips.csv'));
  await page.getByRole('cell', { name: 'Column 3: R3' }).waitFor();
  await button(page, 'Apply').click();
  await shows(page, '100.00%'); // (1 × 10 + 3 × 2) ÷ 16
  await field(page, 'Reel 3, 2').fill('C');
  await page.getByText('“C” is not one of A, B.').waitFor();
  await field(page, 'Reel 3, 2').fill('A');
  await shows(page, '150.00%'); // (2 × 10 + 2 × 2) ÷ 16
  await page.getByRole('region', { name: 'RTP by symbol and run length' }).getByText('125.0000%').waitFor();
  await field(page, 'Reel 1, 2').focus();
  await pasteText(page, 'B\nA\nA\nA\n');
  await shows(page, '210.00%'); // (4 × 2 × 10 + 2 × 2) ÷ 40: the other reels did not grow
  await page.getByTestId('undo').click();
  await page.getByRole('button', { name: 'Turn into new outcome tables' }).click();
  await page.getByRole('slider').first().waitFor();
  await shows(page, '150.00%');
});

const kind = (page, name) => page.getByRole('radio', { name, exact: true });

test('the kind of game is a choice, and switching back loses nothing', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Reel strips');
  await button(page, 'Start with simple strips').click();
  await shows(page, '150.00%'); // (10 + 2) ÷ 8
  assert.ok(await kind(page, 'Game of chance').isChecked());
  await kind(page, 'Outcome tables').click();
  await shows(page, '90.00%');
  const { _setAside, ...rest } = await saved(page);
  assert.deepEqual([rest.outcomeTables, rest.gameRules], [wheel().outcomeTables, wheel().gameRules]);
  await button(page, 'Bring back the strips').click();
  await shows(page, '150.00%');
});

test('a reel game that never had tables gets them, and keeps its strips', async (t) => {
  const [page, design] = [await openWheel(t), example('reels-lines')];
  await openDesign(page, design);
  await field(page, 'Reel 1, 1').waitFor();
  await kind(page, 'Outcome tables').click();
  await button(page, 'Bring back the strips').click();
  assert.deepEqual((await saved(page)).gameRules, design.gameRules);
});

test('stops land where they are pasted, one reel can be replaced, and a workbook is read', async (t) => {
  const page = await openWheel(t);
  const strips = async () => (await saved(page)).gameRules.BASE.reels.map((reel) => reel.join(''));
  await visit(page, 'Reel strips');
  const sheets = {
    Notes: [['Draft']],
    Base: [['R2', 'R1', 'R3'], ...['AAA', 'BBB', 'A A', 'B B'].map((row) => [...row])],
  };
  await page.getByTestId('open-strips').setInputFiles(asFile(workbookOf(sheets), 'strips.xlsx'));
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption({ label: 'Base' });
  await button(page, 'Apply').click();
  assert.deepEqual(await strips(), ['AB', 'ABAB', 'ABAB']);

  await button(page, 'Add stop').click();
  await page.locator('[aria-label="Reel 1, 3"]:focus').waitFor();
  await field(page, 'Reel 1, 1').focus();
  await pasteText(page, 'B\tB\tB\nB\tA\tA\n');
  assert.deepEqual(await strips(), ['BBA', 'BAABA', 'BAABA']);
  await field(page, 'Reel 2, 1').focus();
  await pasteText(page, 'A\nB\n');
  await button(page, 'Replace all of reel 2').click();
  await button(page, 'Apply').click();
  assert.deepEqual(await strips(), ['BBA', 'AB', 'BAABA']);

  await button(page, 'Paste').click();
  await field(page, 'Pasted table').fill('Left,Middle,Right\nA,B,A');
  await page.getByText('set the header option').waitFor();
  await page.getByRole('combobox', { name: 'Header' }).selectOption('yes');
  await button(page, 'Apply').click();
  assert.deepEqual(await strips(), ['A', 'B', 'A']);
});

test('the JSON view warns when its text is older than the design', async (t) => {
  const page = await openWheel(t);
  const warning = page.getByText('The design has changed since this text was begun');
  await visit(page, 'JSON');
  const text = page.getByRole('textbox', { name: 'The design as JSON' });
  await text.fill((await text.inputValue()).replace('Wheel', 'Other'));
  await page.reload();
  await page.getByText('Not applied yet').waitFor();
  assert.equal(await warning.count(), 0);
  await visit(page, 'Outcomes');
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await visit(page, 'JSON');
  await warning.waitFor();
});

test('a save and a reload take what is typed and not yet entered', async (t) => {
  const page = await openWheel(t);
  await field(page, 'ID, TEN').fill('TOP');
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+S')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /"TOP"/);
  await field(page, '1 in N, TOP').fill('2');
  await page.reload();
  assert.equal(await page.getByTestId('weight-BASE-TOP').inputValue(), '95');
});

test("a drag that begins on a slider's track is one edit", async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').focus();
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Weight slider, TWO' }).boundingBox();
  await page.mouse.move(x + 0.7 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await page.getByTestId('undo').click();
  await shows(page, '90.00%');
});

test('opening a design keeps the version kept for comparison, and the next edit says how far it moved', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await visit(page, 'Compare');
  await button(page, 'Keep this version as A').click();
  for (const _ of ['once', 'over its equal']) {
    await visit(page, 'Compare');
    await openDesign(page, wheel());
    await page.getByTestId('weight-BASE-NONE').waitFor();
    await shows(page, '90.00%');
  }
  await page.getByTestId('weight-BASE-NONE').fill('275');
  await page.locator('.figures .moved').first().getByText('60.00').waitFor();
  await visit(page, 'Compare');
  await page.getByRole('region', { name: 'Main figures' }).getByText('45.00%').first().waitFor();
});

test('the solver says when rounding moves the odds of a locked outcome', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').fill('75.5');
  await button(page, 'Lock TEN').click();
  await page.getByTestId('target-rtp').fill('90');
  await page.getByTestId('target-totalWeight').fill('1000');
  await page.getByText('TEN 1 in 20.1 → 1 in 20.').waitFor();
});
