import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, downloadBy, field, openDesign, openPage, openWheel, shows, visit, wheel } from './designer.mjs';

test('from a new design to 96.00% and 28% with a 500× outcome, simulated, saved and reopened in ten actions', async (t) => {
  const page = await openPage(t);
  await shows(page, '96.00%');
  let file;
  const actions = [
    () => button(page, 'New').click(),
    () => page.getByText('Blank game').click(),
    () => button(page, 'Add outcome').click(),
    () => field(page, 'From ×, OUTCOME_1').fill('500'),
    () => page.getByTestId('target-rtp').fill('96'),
    () => page.getByTestId('target-hitRate').fill('28'),
    () => button(page, 'Apply weights').click(),
    () => button(page, 'Simulate').click(),
    async () => {
      await page.getByTestId('rtp-simulated').waitFor();
      file = await downloadBy(page, 'Save');
    },
    async () => {
      const other = await openPage(t);
      await openDesign(other, file);
      await shows(other, '28.00%', 'hit-rate');
      await shows(other, '96.00%');
    },
  ];
  assert.ok(actions.length <= 10);
  for (const action of actions) await action();
  const top = JSON.parse(file).outcomeTables.BASE.outcomes.at(-1);
  assert.ok(top.multiplierRange.min === 500 && top.weight >= 1);
});

test('the RTP follows a weight while it is dragged, and the drag is one undo', async (t) => {
  const page = await openWheel(t);
  const box = await field(page, 'Weight slider, TEN').boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 5 });
  await shows(page, '133.33%'); // (40 + 100) ÷ 105
  await page.mouse.move(box.x - 10, box.y + box.height / 2, { steps: 5 });
  await shows(page, '42.11%'); // 40 ÷ 95
  await page.mouse.up();
  await page.locator('.figures').getByText('−47.89 pt').waitFor();
  await page.getByTestId('undo').click();
  await shows(page, '90.00%');
  await page.keyboard.press('Control+Shift+Z');
  await shows(page, '42.11%');
});

test('the difference from the target is explained by the outcome that causes it', async (t) => {
  const page = await openWheel(t);
  await shows(page, '110.00%', 'rtp-target');
  await page.getByText(/20\.00 points below.*TWO .*: its boards average 2×, where the target assumes 3×/).waitFor();
});

test('a half-typed number is refused at its field and changes nothing', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-TEN').fill('1e');
  await page.getByRole('alert').getByText('“1e” is not a number.').waitFor();
  await page.keyboard.press('Tab');
  assert.equal(await page.getByTestId('weight-BASE-TEN').inputValue(), '5');
  await shows(page, '90.00%');
  await page.getByTestId('weight-BASE-TEN').selectText();
  await page.keyboard.type('1,500x2');
  await page.getByRole('alert').getByText('“1,500x2” is not a number.').waitFor();
  await page.keyboard.press('Tab');
  assert.equal(await page.getByTestId('weight-BASE-TEN').inputValue(), '5');
});

test('an error stands beside its row, and the figures are marked out of date', async (t) => {
  const page = await openWheel(t);
  await field(page, 'From ×, TWO').fill('7');
  await page.getByRole('alert').filter({ hasText: 'TWO' }).waitFor();
  await page.locator('.figures[data-stale]').getByText('Out of date').waitFor();
  assert.equal(await page.locator('tr.error').getAttribute('data-row'), '1');
});

test('an empty range has no RTP, and one click fixes it', async (t) => {
  const page = await openWheel(t);
  await field(page, 'From ×, TWO').fill('3');
  await shows(page, '–');
  await button(page, 'Fix').click();
  await shows(page, '90.00%');
});

test('odds can be typed, and a locked outcome keeps them when the rest is solved', async (t) => {
  const page = await openWheel(t);
  await field(page, '1 in N, TEN').fill('50');
  await page.keyboard.press('Enter');
  await shows(page, '61.26%'); // 2% × 10 + 98% × 40 ÷ 95
  await button(page, 'Lock TEN').click();
  await page.getByTestId('target-rtp').fill('10');
  await page.getByRole('region', { name: 'Solve' }).getByRole('alert').waitFor();
  await page.getByTestId('target-rtp').fill('70');
  await page.getByRole('columnheader', { name: 'Proposed' }).waitFor();
  await button(page, 'Apply weights').click();
  await shows(page, '70.00%');
  await shows(page, '27.00%', 'hit-rate'); // 2% × 10 + 25% × 2
});

test('variants and suggested ranges', async (t) => {
  const page = await openWheel(t);
  await button(page, 'RTP variants').click();
  await button(page.getByRole('row', { name: '94.00%' }), 'Apply').click();
  await shows(page, '94.00%');
  await button(page, 'Suggest ranges').click();
  await page.getByTestId('weight-BASE-TWO').waitFor({ state: 'detached' });
  await page.getByTestId('target-rtp').fill('95');
  await button(page, 'Apply weights').click();
  await shows(page, '95.00%');
});

test('names are text, never markup', async (t) => {
  const page = await openWheel(t);
  const id = '<img src=x onerror=alert(1)>';
  const text = JSON.stringify({ ...wheel(), meta: { name: id } })
    .replace('"TWO"', `"${id}"`)
    .replace('"B"', `"${id}"`);
  await openDesign(page, text);
  await page.getByText(`main cause is ${id}`).waitFor();
  await visit(page, 'Pools');
  await page.locator('.board').first().getByText(id).first().waitFor();
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('Chinese follows the browser, errors included, and a switch is remembered', async (t) => {
  const page = await openWheel(t, { locale: 'zh-TW' });
  assert.equal(await page.locator('html').getAttribute('lang'), 'zh-Hant');
  await field(page, '下限 ×, TWO').fill('7');
  const error = page.getByRole('alert').filter({ hasText: 'TWO' });
  assert.match(await error.innerText(), /\p{Script=Han}/u);
  await button(page, 'English').click();
  assert.doesNotMatch(await error.innerText(), /\p{Script=Han}/u);
  await page.reload();
  await button(page, 'Simulate').waitFor();
});

test('after a drag in a long table, every row and tier has caught up', async (t) => {
  const page = await openWheel(t);
  const design = wheel();
  const { outcomes } = design.outcomeTables.BASE;
  while (outcomes.length < 103)
    outcomes.push({ id: `O${outcomes.length}`, weight: 1, multiplierRange: { min: 0, max: 0 } });
  await openDesign(page, design);
  await shows(page, '45.00%');
  const box = await field(page, 'Weight slider, TEN').boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 13 });
  await shows(page, '68.29%'); // (40 + 100) ÷ 205, with the button still down
  await page.locator('.tiers').getByText('68.29%').first().waitFor();
  await page.getByPlaceholder('now 68.29').waitFor();
  await page.locator('[data-row="1"]').getByText('19.51%').waitFor();
  for (const row of [3, 4, 5, 6]) assert.equal(await field(page, `1 in N, O${row}`).inputValue(), '205');
  await page.mouse.up();
  await page.getByTestId('weight-BASE-O100').fill('76');
  await shows(page, '50.00%');
  assert.equal(await field(page, '1 in N, O101').inputValue(), '280');
});

test('on a phone, enlarged, and at 1280 px the figures stay in view and Compare keeps its columns', async (t) => {
  const page = await openPage(t);
  await page.getByTestId('weight-BASE-BIG').fill('5000');
  await visit(page, 'Compare');
  await page.getByRole('row', { name: /^Actual RTP/ }).waitFor();
  const cutOff = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all
        .filter((part) => {
          const { left, right, top } = part.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || part.scrollWidth > part.clientWidth + 1;
        })
        .map((part) => part.textContent),
    );
  // 683 × 384 is the usual window at 200%.
  for (const [width, height] of [
    [390, 844],
    [683, 384],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    if (width === 1280) assert.deepEqual(await cutOff('.comparison :is(.table, .body)'), []);
    await button(page, 'Keep this version').scrollIntoViewIfNeeded();
    assert.deepEqual(await cutOff('html, .top, .top .primary, .figures dl > div'), [], `at ${width} px`);
    assert.ok((await page.locator('main').boundingBox()).height > 0.45 * height, `at ${width} px`);
    await page.locator('main').evaluate((main) => main.scrollTo(0, 0));
  }
  assert.ok((await page.locator('.top').boundingBox()).height < 50, 'the top bar is one row at 1280 px');
  await visit(page, 'Outcomes');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.locator('.tiers').waitFor();
  assert.deepEqual(await cutOff('.tiers dl > div'), []);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.addStyleTag({ content: '* { font-size: 20px !important }' });
  assert.deepEqual(await cutOff('html, .top, nav, .figures dl > div, .solver .labelled'), [], 'with large text');
});

test('Escape leaves no undo step, and keeps what could be redone', async (t) => {
  const page = await openWheel(t);
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await page.getByTestId('undo').click();
  await page.getByTestId('weight-BASE-TEN').fill('6');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await page.locator('[data-testid=undo]:disabled').waitFor();
  await page.getByTestId('redo').click();
  await shows(page, '45.00%');
});

test('a view that is chosen by keyboard takes the focus', async (t) => {
  const page = await openWheel(t);
  await page.getByRole('link', { name: 'Symbols' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await field(page, 'Reels').waitFor();
  await page.keyboard.press('Tab');
  assert.ok(await field(page, 'Reels').evaluate((select) => select === document.activeElement));
});
