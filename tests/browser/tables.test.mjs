import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, openDesign, openWheel, pasteText, saved, shows, visit, wheel } from './designer.mjs';

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

const isSeen = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  });

/** Opens 1,000 outcomes that pay 2, or what `pay` gives for their index. */
async function openLong(t, pay = () => 2) {
  const [page, design] = [await openWheel(t), wheel()];
  design.outcomeTables.BASE.outcomes = Array.from({ length: 1000 }, (_, i) => ({
    id: `O${i}`,
    weight: 1,
    multiplierRange: { min: pay(i), max: pay(i) },
  }));
  await openDesign(page, design);
  await page.getByTestId('weight-BASE-O0').waitFor();
  return page;
}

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

test('the keyboard reaches the end of a long table, with its header in view', async (t) => {
  const page = await openLong(t);
  await page.getByTestId('weight-BASE-O0').focus();
  await page.keyboard.press('Control+ArrowDown');
  assert.equal(await focused(page), 'Weight, O999');
  assert.ok(await isSeen(page.getByTestId('weight-BASE-O999')));
  assert.ok(await isSeen(page.getByRole('columnheader', { name: 'Weight' })));
});

test('a field that is scrolled away keeps the focus, and takes its complaint along', async (t) => {
  const page = await openLong(t);
  const complaint = page.getByText('is not a number');
  await field(page, 'To ×, O2').fill('abc');
  await complaint.waitFor();
  for (const row of [500, 900]) {
    await page.locator('.table').evaluate((table, top) => table.scrollTo({ top }), row * 28);
    await complaint.waitFor({ state: 'hidden' });
    await page.getByTestId(`weight-BASE-O${row}`).waitFor();
    assert.ok(await isSeen(page.getByTestId(`weight-BASE-O${row}`)));
    assert.equal(await focused(page), 'To ×, O2');
  }
  await page.locator('.table').evaluate((table) => table.scrollTo({ top: 0 }));
  await complaint.waitFor();
});

test('a row that is added, or that an error names, comes into view with the focus', async (t) => {
  const page = await openLong(t, (i) => (i === 250 ? 7 : 2));
  await button(page, 'Add outcome').click();
  assert.equal(await focused(page), 'ID, OUTCOME_1');
  assert.ok(await isSeen(field(page, 'ID, OUTCOME_1')));
  await page.getByTestId('undo').click();
  await visit(page, 'Symbols');
  await button(page, 'Errors: 1').click();
  await button(page, 'Show').first().click();
  await page.locator('[aria-label="From ×, O250"]:focus').waitFor();
  assert.ok(await isSeen(field(page, 'From ×, O250')));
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

test('pasted odds all hold at once, unless weights come with them', async (t) => {
  const page = await openWheel(t);
  await field(page, '1 in N, TWO').focus();
  await pasteText(page, '4\n4\n');
  await shows(page, '300.00%'); // 2 ÷ 4 + 10 ÷ 4
  await pasteText(page, '2\n2\n');
  await page.getByText('cannot add up to 100%').waitFor();
  await pasteText(page, 'Weight\t1 in N\n75\t2\n20\t2\n5\t2');
  await shows(page, '90.00%');
  await page.getByText('Left out: 1 in N').waitFor();
});
