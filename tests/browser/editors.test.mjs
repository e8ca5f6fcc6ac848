import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  asFile,
  button,
  downloadBy,
  field,
  openDesign,
  openWheel,
  pasteText,
  shows,
  visit,
  wheel,
} from './designer.mjs';

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);
const saved = async (page) => JSON.parse(await downloadBy(page, 'Save'));

test('a table moves, selects, copies and reorders by keyboard', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await focused(page), 'To ×, TWO');
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowDown', 'Control+C']) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), '5\t20\n10\t5');
  await page.keyboard.press('Alt+ArrowUp');
  assert.equal(await focused(page), 'Weight, TEN');
  assert.deepEqual(
    (await saved(page)).outcomeTables.BASE.outcomes.map(({ id }) => id),
    ['NONE', 'TEN', 'TWO'],
  );
});

test('the keyboard reaches the end of a long table', async (t) => {
  const page = await openWheel(t);
  const design = wheel();
  design.outcomeTables.BASE.outcomes = Array.from({ length: 1000 }, (_, i) => ({
    id: `O${i}`,
    weight: 1,
    multiplierRange: { min: 2, max: 2 },
  }));
  await openDesign(page, design);
  await page.getByTestId('weight-BASE-O0').focus();
  await page.keyboard.press('Control+ArrowDown');
  assert.equal(await focused(page), 'Weight, O999');
});

test('a paste from a spreadsheet applies whole, and what is ambiguous is asked', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').focus();
  await pasteText(page, 'Outcome;Weight;Min;Max\r\nNONE;1.000,5;0;0\r\n\r\nWIN;999,5;2;2\r\n');
  await shows(page, '99.95%');
  await page.getByTestId('weight-BASE-NONE').focus();
  await pasteText(page, '1,500\n500\n');
  await page.getByText('could mean 1500 or 1.5').waitFor();
  await shows(page, '99.95%');
  await button(page, 'It means 1500').click();
  await shows(page, '50.00%');
});

test('a pay and a cap each move the RTP', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Symbols');
  await page.getByText('Pays bunch up').waitFor();
  await field(page, '3×, B').fill('4');
  await shows(page, '130.00%');
  await visit(page, 'Features');
  await field(page, 'Win cap, × bet').fill('6');
  await shows(page, '110.00%');
  await shows(page, '6×', 'top-win');
  await visit(page, 'Outcomes');
  await field(page, 'To ×, TWO').fill('9');
  await page.getByText('The win cap takes 20.00 points.').waitFor();
});

test('the grid is resized, a usual set chosen and a line drawn by clicking', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Grid and lines');
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('3');
  await button(page, '5').click();
  await button(page, 'Line 2').click();
  await button(page, 'Reel 3, row 2').click();
  const { grid, paylines } = (await saved(page)).gameRules.BASE;
  assert.deepEqual([grid, paylines.length, paylines[1]], [{ rows: 3, cols: 3 }, 5, [0, 0, 2]]);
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
  await button(page, 'Drop the outcome tables').click();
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
  await button(page, 'Turn into outcome tables').click();
  await page.getByRole('slider').first().waitFor();
  await shows(page, '150.00%');
});
