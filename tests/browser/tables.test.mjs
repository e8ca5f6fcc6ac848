import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, example, field, openDesign, openWheel, pasteText, saved, shows, visit, wheel } from './designer.mjs';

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

const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });
const apply = (page) => button(page, 'Apply').click();
const outcomesOf = async (page) => (await saved(page)).outcomeTables.BASE.outcomes;

test('a paste shows what it will replace, and what is ambiguous is asked', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').focus();
  await pasteText(page, 'Outcome;Weight;Min;Max\r\nNONE;1.000,5;0;0\r\n\r\nWIN;999,5;2;2\r\n');
  await page.getByText('Removes these rows (2): TWO, TEN.').waitFor();
  await shows(page, '90.00%');
  await page.keyboard.press('Enter');
  await shows(page, '99.95%');
  assert.equal(await focused(page), 'Weight, NONE');
  await pasteText(page, '1,500\n500\n');
  assert.ok(await button(page, 'Apply').isDisabled());
  await choose(page, 'could mean 1500 or 1.5', '1500');
  await apply(page);
  await shows(page, '50.00%');
});

test('pasted odds all hold at once, unless weights come with them', async (t) => {
  const page = await openWheel(t);
  await field(page, '1 in N, TWO').focus();
  await pasteText(page, '4\n4\n');
  await shows(page, '300.00%'); // 2 ÷ 4 + 10 ÷ 4
  await pasteText(page, '2\n2\n');
  await page.getByText('cannot add up to 100%').waitFor();
  await field(page, 'Pasted table').fill('Weight\t1 in N\n75\t2\n20\t2\n5\t2');
  await page.getByText('Left out: 1 in N').waitFor();
  await apply(page);
  await shows(page, '90.00%');
  await field(page, '1 in N, TEN').focus();
  await pasteText(page, '1 in 5,000');
  await shows(page, '42.30%'); // 20 ÷ 95 × 0.9998 × 2 + 10 ÷ 5000
});

test('outcomes are read under the usual headings, and no range or weight is made up', async (t) => {
  const page = await openWheel(t);
  await button(page, 'Paste').click();
  const refusals = {
    'ID\tMin\tMax\tWeight\nX\t-\t-\t5': 'Line 2: It has no pay',
    'ID\tMin\tMax\nTWO\t-\t-': 'Line 2: It has no pay',
    'ID\tMin multiplier\tWeight\nX\t2\t5': 'no upper end',
    'ID\tRange\nX\t1-5': 'The paste has no Weight for the new rows X',
    'ID\tRange\tProbability\nX\t0\t60\nY\t1-5\t40': 'If it is in percent',
  };
  for (const [text, cause] of Object.entries(refusals)) {
    await field(page, 'Pasted table').fill(text);
    await page.getByText(cause).waitFor();
    assert.ok(await button(page, 'Apply').isDisabled(), text);
  }
  await field(page, 'Pasted table').fill('Name\tRange\tProbability (%)\nX\t0\t70\nY\t1-5\t25\nZ\t10+\t5');
  await apply(page);
  await shows(page, '100.00%'); // 25% × 2 + 5% × 10
  assert.deepEqual(await outcomesOf(page), [
    { id: 'X', weight: 700_000, multiplierRange: { min: 0, max: 0 } },
    { id: 'Y', weight: 250_000, multiplierRange: { min: 1, max: 5 } },
    { id: 'Z', weight: 50_000, multiplierRange: { min: 10 } },
  ]);
});

test('a copied table of outcomes pastes back whole', async (t) => {
  const [page, design] = [await openWheel(t), example('fixed-outcomes')];
  design.outcomeTables.BASE.outcomes[0].name = 'The "big" one, at last';
  await openDesign(page, design);
  await page.getByTestId('weight-FREE-FREE_SMALL_WIN').waitFor();
  await button(page, 'Copy').first().click();
  await page.getByText('Copied.').waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(text, /^ID\tName\t/);
  await button(page, 'Paste').first().click();
  await field(page, 'Pasted table').fill(text);
  await apply(page);
  assert.deepEqual(await outcomesOf(page), design.outcomeTables.BASE.outcomes);
});

test('a paytable asks for the types and the pays that it lacks', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Symbols');
  await field(page, 'ID, A').focus();
  await pasteText(page, 'Code\tSymbol\t2 in a row\tX1\n0\tA\t4\t0\n1\tW\t9\t\n2\tC\t1\t');
  await page.getByText('Left out: Code.').waitFor();
  await choose(page, 'no Type for the new rows W, C', 'Low');
  await choose(page, 'Type of W', 'Wild');
  assert.ok(await button(page, 'Apply').isDisabled());
  await choose(page, 'no column for 3×', 'Remove');
  await choose(page, 'not in the paste: B', 'Keep');
  await apply(page);
  assert.deepEqual((await saved(page)).symbols, [
    { id: 'A', type: 'HIGH', payouts: { 1: 0, 2: 4 } },
    { id: 'B', type: 'LOW', payouts: { 3: 2 } },
    { id: 'W', type: 'WILD', payouts: { 2: 9 } },
    { id: 'C', type: 'LOW', payouts: { 2: 1 } },
  ]);
});

test('Tab leaves a long table from any row, and a removed row hands the focus on', async (t) => {
  const page = await openLong(t);
  await button(page, 'Add outcome').click();
  let presses = 0;
  for (; presses < 20 && (await focused(page)) !== 'Target: RTP, %'; presses++) await page.keyboard.press('Shift+Tab');
  assert.ok(presses < 15, `${presses} presses`);
  await button(page, 'Remove OUTCOME_1').press('Enter');
  await page.locator('[aria-label="Remove O999"]:focus').waitFor();
});

test('Escape leaves no step to undo, and the Enter of an input method enters nothing', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await page.keyboard.press('Escape');
  await shows(page, '90.00%');
  assert.ok(await page.getByTestId('undo').isDisabled());
  await field(page, 'ID, TWO').fill('二');
  await field(page, 'ID, TWO').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  assert.equal(await focused(page), 'ID, TWO');
  assert.ok(await page.getByTestId('undo').isDisabled());
});
