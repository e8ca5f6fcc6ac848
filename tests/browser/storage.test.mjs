import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import {
  button,
  designer,
  downloadBy,
  field,
  lists,
  openDesign,
  openPage,
  openWheel,
  pathTo,
  setLoss,
  shows,
  wheel,
  withDraft,
} from './designer.mjs';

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

test('a bad file changes nothing, and can be repaired', async (t) => {
  const page = await openWheel(t);
  await openDesign(page, '{\n"symbols": [}');
  await page.getByText(/line 2/i).waitFor();
  await shows(page, '90.00%');
  await button(page, 'Repair it in the JSON view').click();
  assert.equal(await page.getByRole('textbox', { name: 'The design as JSON' }).inputValue(), '{\n"symbols": [}');
  await field(page, 'The design as JSON')
    .last()
    .fill(JSON.stringify({ ...wheel(), meta: { name: 'Repaired' } }));
  await button(page, 'Apply').click();
  await shows(page, '90.00%');
  await lists(page, ['Repaired 90.00%', 'Wheel 90.00%']);
});

test('a design with an error is saved and shared with a warning, and opens with the error marked', async (t) => {
  const page = await openWheel(t);
  await field(page, 'From ×, TWO').fill('7');
  const file = await downloadBy(page, 'Save');
  await page.getByText('but the engine refuses it').waitFor();
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByText('but the engine refuses it').waitFor();
  await button(page, 'Copy the link').click();
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const [byLink, byFile] = [await openPage(t, { hash }), await openPage(t)];
  await openDesign(byFile, file);
  for (const other of [byLink, byFile]) {
    await other.locator('tr.error[data-row="1"]').waitFor();
    assert.equal(await field(other, 'From ×, TWO').inputValue(), '7');
    await lists(other, ['Wheel Has errors']);
  }
});

test('a file that the editors cannot show is refused with its errors', async (t) => {
  const page = await openWheel(t);
  const huge = { ...wheel(), gameRules: { BASE: { grid: { rows: 1e9, cols: 3 } } } };
  for (const design of [[], { symbols: 5 }, { ...wheel(), symbols: [null] }, huge]) {
    await openDesign(page, design);
    await page.getByText('design.json was not opened').waitFor();
    await button(page, 'Close').click();
  }
  await lists(page, ['Wheel 90.00%']);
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
  const box = await field(page, 'Link').elementHandle();
  await page.waitForFunction(
    (link) => link.value && link.selectionEnd - link.selectionStart === link.value.length,
    box,
  );
  assert.ok((await box.boundingBox()).width > 500);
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

// Never change this file either. It holds the database's four stores, and a change that a closing tab left behind.
test('a library of format 1 opens whole', async (t) => {
  const page = await openPage(t, { hash: 'icon.svg' });
  await page.evaluate(
    async ({ stores, pending }) => {
      const request = indexedDB.open('slotmath', 1);
      request.onupgradeneeded = () => {
        for (const [name, { keyPath, indexes, records }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const index of indexes) store.createIndex(index, index);
          for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
        }
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
      for (const [key, value] of Object.entries(pending)) localStorage.setItem(key, value);
    },
    JSON.parse(fixture('library-1.json')),
  );
  await page.goto(`${designer.url}#json`);
  await shows(page, '30.00%');
  assert.equal(await field(page, 'The design as JSON').last().inputValue(), '{ "未完成": ');
  await lists(page, ['Wheel 30.00%']);
  await lists(page, ['舊輪盤 90.00%'], 'Deleted designs');
  await button(page, 'Version history').click();
  await button(page.getByRole('listitem').filter({ hasText: '45.00%' }), 'Restore').click();
  await shows(page, '45.00%');
});
