import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, openDesign, openWheel, pasteText, saved, shows, visit, wheel } from './designer.mjs';

const question = (page) => page.getByLabel(/could be a header or values/);
const apply = (page) => button(page.getByRole('dialog'), 'Apply').click();

test('counts above a paytable are asked about, and as a header they name the columns', async (t) => {
  const page = await openWheel(t);
  await button(page, 'New').click();
  await page.getByText('Blank game').click();
  await visit(page, 'Symbols');
  const [h1, h2] = [
    { 3: 40, 4: 200, 5: 1000 },
    { 3: 25, 4: 100, 5: 400 },
  ];
  for (const [text, answer, expected] of [
    ['x3\tx4\tx5\n40\t200\t1000\n25\t100\t400', 'yes', [h1, h2]],
    ['3\t4\t5\n40\t200\t1000', 'no', [{ 3: 3, 4: 4, 5: 5 }, h1]],
    ['5\t4\t3\n1000\t200\t40\n400\t100\t25', 'yes', [h1, h2]],
    ['\t3\t4\t5\nH2\t40\t200\t1000\nH1\t25\t100\t400', 'yes', [h2, h1]],
    [
      'x4\n7\n6',
      'yes',
      [
        { ...h2, 4: 7 },
        { ...h1, 4: 6 },
      ],
    ],
  ]) {
    await field(page, '3×, H1').click();
    await pasteText(page, text);
    await question(page).waitFor();
    assert.ok(await button(page.getByRole('dialog'), 'Apply').isDisabled());
    await question(page).selectOption(answer);
    if (text.startsWith('x4')) await page.getByLabel(/has no column for/).selectOption('keep');
    await apply(page);
    assert.deepEqual(
      (await saved(page)).symbols.slice(0, 2).map(({ payouts }) => payouts),
      expected,
      text,
    );
  }
});

test('numbers beside paylines and above them are not taken for rows', async (t) => {
  const page = await openWheel(t);
  await button(page, 'New').click();
  await page.getByText('Blank game').click();
  await visit(page, 'Grid and lines');
  const paste = async (text) => {
    await field(page, 'Reel 1, 1').click();
    await pasteText(page, text);
  };
  const lines = async () => (await saved(page)).gameRules.BASE.paylines.map((line) => line.join(''));
  await paste('1\t3\t2\t2\t2\t2\n2\t1\t1\t1\t1\t2\n3\t3\t3\t3\t3\t1');
  await page.getByText('Left out: Line numbers.').waitFor();
  await apply(page);
  assert.deepEqual((await lines()).slice(0, 3), ['21111', '00001', '22220']);
  await paste('Line\t1\t2\t3\t4\t5\n1\t1\t2\t3\t2\t1');
  await question(page).selectOption('yes');
  await apply(page);
  assert.deepEqual(await lines(), ['01210']);
});

test('stop weights are aligned as their headings are', async (t) => {
  const page = await openWheel(t);
  const { symbols, gameRules } = wheel();
  const strips = { reels: Array(3).fill(['A', 'B']), stopWeights: Array(3).fill([1, 1]) };
  await openDesign(page, { symbols, gameRules: { BASE: { ...gameRules.BASE, ...strips } } });
  await shows(page, '150.00%'); // (10 + 2) ÷ 8
  await visit(page, 'Reel strips');
  const weight = field(page, 'Weight 1, 1');
  assert.equal(await weight.evaluate((input) => getComputedStyle(input).textAlign), 'left');
  const heading = await page.getByRole('columnheader', { name: 'Weight 1' }).evaluate((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect().x;
  });
  assert.ok(Math.abs(heading - (await weight.boundingBox()).x) < 10);
});
