import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import {
  button,
  designer,
  downloadBy,
  field,
  openDesign,
  openPage,
  openWheel,
  pathTo,
  shows,
  wheel,
  withDraft,
} from './designer.mjs';

const setLoss = (page, weight) => page.getByTestId('weight-BASE-NONE').fill(String(weight));
const fixture = (name) => readFileSync(pathTo(`tests/fixtures/designer/${name}`), 'utf8').trim();

test('an edit survives an immediate reload, even one that leaves an error', async (t) => {
  const page = await openWheel(t);
  await setLoss(page, 175);
  await page.reload();
  await shows(page, '45.00%');
  await field(page, 'From ×, TWO').fill('7');
  await page.reload();
  assert.equal(await field(page, 'From ×, TWO').inputValue(), '7');
});

test('two tabs keep their own work, and both outlast them', async (t) => {
  const first = await openWheel(t);
  const second = await first.context().newPage();
  await second.goto(designer.url);
  await shows(second, '90.00%');
  await setLoss(first, 175);
  await setLoss(second, 275);
  for (const page of [first, second]) await page.reload();
  await shows(first, '45.00%');
  await shows(second, '30.00%');

  const third = await first.context().newPage();
  await Promise.all([first.close(), second.close()]);
  await third.goto(designer.url);
  const weights = [];
  // The oldest draft is the wheel as both tabs found it.
  for (const nth of [-2, -3]) {
    await button(third, 'Examples').click();
    await third
      .getByRole('button', { name: /^Wheel/ })
      .all()
      .then((drafts) => drafts.at(nth).click());
    weights.push(await third.getByTestId('weight-BASE-NONE').inputValue());
  }
  assert.deepEqual(weights.sort(), ['175', '275']);
});

test('full storage is said to be, and a reload still keeps the work', async (t) => {
  const script = () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), 'x'.repeat(size));
      } catch {}
    }
  };
  const page = await openWheel(t, { before: { script } });
  page.on('dialog', (dialog) => dialog.accept());
  await setLoss(page, 175);
  await page.getByText('Not autosaved: storage is full').waitFor();
  await page.reload();
  await shows(page, '45.00%');
});

test('blocked storage is said to be, and the page works on', async (t) => {
  const script = () => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  };
  const page = await openWheel(t, { before: { script } });
  await page.getByText('Not autosaved: storage is blocked').waitFor();
});

test('a bad file changes nothing, and can be repaired', async (t) => {
  const page = await openWheel(t);
  await openDesign(page, '{\n"symbols": [}');
  await page.getByText(/line 2/i).waitFor();
  await shows(page, '90.00%');
  await button(page, 'Repair it in the JSON view').click();
  assert.equal(await page.getByRole('textbox', { name: 'The design as JSON' }).inputValue(), '{\n"symbols": [}');
});

test('a UTF-16 file with comments opens by drop, with a word that they are not kept', async (t) => {
  const page = await openPage(t);
  const bytes = [...Buffer.from(`\uFEFF// 我的遊戲\r\n${JSON.stringify(wheel())}`, 'utf16le')];
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(content)], 'game.json'));
    return data;
  }, bytes);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await shows(page, '90.00%');
  await page.getByText('which the designer does not keep').waitFor();
});

test('a share link holds the design, and a reload keeps later edits', async (t) => {
  const page = await openWheel(t);
  await button(page, 'Share').click();
  await button(page, 'Copy the link').click();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const other = await openPage(t, { hash: link.hash });
  await shows(other, '90.00%');
  await setLoss(other, 175);
  await other.reload();
  await shows(other, '45.00%');
});

test('a share link that inflates is refused with LIMIT', async (t) => {
  const page = await openWheel(t);
  await page.goto(`${designer.url}#design=1.${deflateRawSync(Buffer.alloc(200e6, 32)).toString('base64url')}`);
  await page.getByText('LIMIT', { exact: true }).waitFor();
  await shows(page, '90.00%');
});

// These two files were written by the first release. Never change them: they must open for ever.
test('an autosave and a share link of format 1 open whole', async (t) => {
  const draft = JSON.parse(fixture('autosave-1.json'));
  for (const options of [{ before: withDraft(draft) }, { hash: fixture('share-link-1.txt') }]) {
    const page = await openPage(t, options);
    await shows(page, '90.00%');
    assert.deepEqual(JSON.parse(await downloadBy(page, 'Save')), draft.design);
  }
});
