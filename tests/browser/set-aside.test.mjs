import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, openTab, openWheel, visit } from './designer.mjs';

const json = (page) => page.getByRole('textbox', { name: 'The design as JSON' });
const holds = (page, text) => page.waitForFunction((is) => document.querySelector('.source')?.value === is, text);

test('bringing back a discarded text keeps the newer one, through a reload', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'JSON');
  await json(page).fill('{ older');
  await button(page, 'Discard').click();
  await json(page).fill('{ newer');
  await button(page, 'Bring it back').click();
  await holds(page, '{ older');
  await page.reload();
  await page.getByText('Texts set aside in this tab: 1').click();
  for (const text of ['{ newer', '{ older']) {
    await button(page, 'Edit this text').click();
    await holds(page, text);
  }
  assert.equal(await page.getByText('The design has changed since').count(), 0);
});

for (const [deed, act] of Object.entries({
  discards: (page) => button(page, 'Discard').click(),
  'types over': (page) => json(page).fill('{ theirs'),
})) {
  test(`a tab is told when another ${deed} its text, and can bring it back`, async (t) => {
    const first = await openWheel(t);
    await visit(first, 'JSON');
    await json(first).fill('{ mine');
    const second = await openTab(first);
    await visit(second, 'JSON');
    await holds(second, '{ mine');
    await act(second);
    await second.goto('about:blank');
    await first.getByText('Another tab changed or discarded the unapplied JSON text.').waitFor();
    await first.getByText('Texts set aside in this tab: 1').waitFor();
    await button(first, 'Bring it back').click();
    await holds(first, '{ mine');
  });
}
