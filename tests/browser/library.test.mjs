import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  choose,
  designer,
  downloadBy,
  field,
  lists,
  openDesign,
  openPage,
  openTab,
  openWheel,
  setLoss,
  shows,
  visit,
  wheel,
} from './designer.mjs';

const named = (name, loss = 75) => {
  const design = { ...wheel(), meta: { name } };
  design.outcomeTables.BASE.outcomes[0].weight = loss;
  return design;
};
const json = (page) => page.getByRole('textbox', { name: 'The design as JSON' });
const row = (page, text) => page.getByRole('listitem').filter({ hasText: text });

test('two tabs on one document stay in step, a duplicated tab too', async (t) => {
  const first = await openWheel(t);
  const second = await openTab(first, { duplicate: true });
  await setLoss(second, 175);
  await shows(first, '45.00%');
  await setLoss(first, 275);
  await shows(second, '30.00%');
  await lists(second, ['Wheel 30.00%']);
  await button(first, 'Version history').click();
  for (const rtp of ['90.00%', '45.00%']) await row(first, rtp).waitFor();
});

test('a tab that edits before it hears of the other goes on in a copy, and says so', async (t) => {
  const first = await openWheel(t);
  await first.context().addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  });
  const second = await openTab(first);
  await shows(second, '90.00%');
  await lists(second, ['Wheel 90.00%']);
  await setLoss(first, 175);
  await lists(first, ['Wheel 45.00%']);
  await setLoss(second, 275);
  await second.getByText('This tab now edits a copy.').waitFor();
  for (const page of [first, second]) await page.reload();
  await shows(first, '45.00%');
  await shows(second, '30.00%');
  await second.getByTitle('In the library as “Wheel (2)”').waitFor();
  await lists(second, ['Wheel 45.00%', 'Wheel (2) 30.00%']);
});

test('undo stays in its document, and an unedited tab reloads as itself', async (t) => {
  const page = await openWheel(t);
  await setLoss(page, 175);
  await button(page, 'New').click();
  await page.getByText('Blank game').click();
  await page.locator('[data-testid=undo]:disabled').waitFor();
  const rtp = page.locator('.figures[aria-busy=false]').getByTestId('rtp-actual');
  const ofBlank = await rtp.filter({ hasNotText: '45.00%', hasText: '%' }).innerText();
  const other = await openTab(page);
  await shows(other, '45.00%');
  await setLoss(other, 275);
  await lists(other, ['Wheel 30.00%']);
  await page.reload();
  await shows(page, ofBlank);
  await field(page, 'Name of the design').fill('Second');
  await lists(page, ['Wheel 30.00%', `Second ${ofBlank}`]);
});

test('versions are named, compared and restored, and they and unapplied text outlast the tab', async (t) => {
  const first = await openWheel(t);
  await setLoss(first, 175);
  await visit(first, 'Compare');
  await field(first, 'Name of the new version').fill('For the lab');
  await button(first, 'Keep this version').click();
  await visit(first, 'Outcomes');
  await setLoss(first, 275);
  await visit(first, 'JSON');
  await json(first).fill('{ half');
  await first.goto('about:blank');

  const page = await openTab(first);
  await visit(page, 'JSON');
  assert.equal(await json(page).inputValue(), '{ half');
  await button(page, 'Discard').click();
  await button(page, 'Bring it back').click();
  assert.equal(await json(page).inputValue(), '{ half');
  await button(page, 'Version history').click();
  assert.equal(await row(page, '45.00%').getByRole('textbox').inputValue(), 'For the lab');
  await row(page, '90.00%').getByRole('textbox').fill('At first');
  await button(row(page, '45.00%'), 'Compare').click();
  await page.getByRole('row', { name: 'Actual RTP 45.00% 30.00% −15.00 pt' }).waitFor();
  await page.reload();
  assert.equal(await row(page, '90.00%').getByRole('textbox').inputValue(), 'At first');
  await button(row(page, '90.00%'), 'Restore').click();
  await shows(page, '90.00%');
  await row(page, '30.00%').waitFor();
  await page.getByTestId('undo').click();
  await shows(page, '30.00%');
});

test('a delete touches one document and can be undone, and only Erase is final', async (t) => {
  const page = await openWheel(t);
  await openDesign(page, named('Wheel', 175));
  await shows(page, '45.00%');
  await button(page, 'Library').click();
  await button(page, 'Delete Wheel').click();
  await button(page, 'Erase').waitFor();
  await page.reload();
  await lists(page, ['Wheel (2) 45.00%']);
  await button(page, 'Library').click();
  await button(page, 'Restore').click();
  await page.keyboard.press('Escape');
  await choose(page, 'Wheel');
  await shows(page, '90.00%');
  await button(page, 'Library').click();
  await button(page, 'Delete Wheel').click();
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Erase').click();
  await button(page, 'Erase').waitFor({ state: 'detached' });
  await page.reload();
  await lists(page, ['Wheel 45.00%']);
});

test('every draft of the first release is a document, and so is what an old tab writes later', async (t) => {
  const old = await openPage(t, { hash: 'icon.svg' });
  let time = 0;
  const write = (id, design, area = 'localStorage', key = `slotmath.draft.${id}`) => {
    const text = JSON.stringify({ version: 1, id, stamp: `s${++time}`, savedAt: time, design });
    return old.evaluate(([area, key, text]) => window[area].setItem(key, text), [area, key, text]);
  };
  const names = Array.from({ length: 22 }, (_, i) => `Game ${i}`);
  for (const name of names) await write(name, named(name));
  await write('opened', named('Opened'));
  await old.evaluate(() => localStorage.setItem('slotmath.draft.damaged', '{"version":1,'));
  const page = await openTab(old);
  await choose(page, 'Game 0');
  await setLoss(page, 275);
  const untouched = [...names.slice(2), 'Opened'].map((name) => `${name} 90.00%`);
  await lists(page, [...untouched, 'Game 0 30.00%', 'Game 1 90.00%']);

  await write('Game 0', named('Old tab', 175));
  await write('Game 1', named('Game 1', 175));
  await write('opened', named('Opened later'));
  const all = [...untouched, 'Game 0 30.00%', 'Old tab 45.00%', 'Game 1 45.00%', 'Opened later 90.00%'];
  await lists(page, all);

  await write('unstored', named('Only in its tab'), 'sessionStorage', 'slotmath.draft');
  await old.evaluate(() => sessionStorage.setItem('slotmath.json', '"{ half"'));
  await old.goto(`${designer.url}#json`);
  assert.equal(await json(old).inputValue(), '{ half');
  await lists(old, [...all, 'Only in its tab 90.00%']);
});

test('full storage is said, the file is offered, and the work is stored once there is room', async (t) => {
  const script = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (localStorage.isFull && this.name === 'documents') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  };
  const page = await openWheel(t, { before: { script } });
  await lists(page, ['Wheel 90.00%']);
  await page.evaluate(() => localStorage.setItem('isFull', 'yes'));
  await setLoss(page, 175);
  await page.getByText('Not autosaved: storage is full').waitFor();
  assert.deepEqual(JSON.parse(await downloadBy(page, 'Download the file')), named('Wheel', 175));
  await page.reload();
  await shows(page, '45.00%');
  await page.evaluate(() => localStorage.removeItem('isFull'));
  await setLoss(page, 275);
  await page.getByText('Autosaves in this browser').waitFor();
  await lists(page, ['Wheel 30.00%']);
});

test('with no room in localStorage, an edit still survives an immediate reload', async (t) => {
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
  await page.reload();
  await shows(page, '45.00%');
});

test('blocked storage is said, opening another design loses nothing, and leaving asks', async (t) => {
  const script = () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  };
  const page = await openWheel(t, { before: { script } });
  await page.getByText('Not autosaved: storage is blocked').waitFor();
  await setLoss(page, 175);
  await button(page, 'New').click();
  await page.getByText('Blank game').click();
  await choose(page, 'Wheel');
  await shows(page, '45.00%');
  // A reload asks as closing does, and Chromium can crash when it is shut just after a cancelled close.
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload(), 100));
  const question = await asked;
  assert.equal(question.type(), 'beforeunload');
  await question.dismiss();
  await shows(page, '45.00%');
});
