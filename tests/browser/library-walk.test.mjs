// A seeded random walk over tabs, edits, reloads and opens. Every edit adds a word to the design's name or to its
// unapplied text, so whatever a tab has shown must at the end be the beginning of what some document holds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { button, designer, field, openDesign, openPage, openTab, visit, wheel } from './designer.mjs';

const SEEDS = (process.env.WALK_SEEDS ?? '1').split(',').map(Number);
const [STEPS, MOST_TABS] = [60, 3];

/** The Park–Miller generator. It returns a whole number below `n`. */
function dice(seed) {
  let state = seed * 7919;
  return (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
}

const nameField = (tab) => field(tab, 'Name of the design');

/** Types in one go, so that no edit of another tab arrives between reading the field and writing it. */
const append = (control, word) =>
  control.evaluate((input, added) => {
    input.value += added;
    const { value } = input;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    return value;
  }, ` ${word}.`);

/** Undoes all that can be undone and redoes it. Returns the name in between. */
const undoAll = (tab) =>
  nameField(tab).evaluate(async (input) => {
    const press = async (key) => {
      for (let i = 0; i < 100; i++)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    };
    await press('z');
    const { value } = input;
    await press('y');
    return value;
  });

const storedDocuments = (tab) =>
  tab.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('slotmath'));
    const store = (name) => database.transaction(name).objectStore(name);
    const ids = await done(store('documents').getAllKeys());
    const contents = await Promise.all(ids.map((id) => done(store('contents').get(id))));
    return contents.map(({ design, json }) => ({ name: JSON.parse(design).meta.name, text: json?.text ?? '' }));
  });

for (const seed of SEEDS) {
  test(`no edit is lost on the walk of seed ${seed}`, async (t) => {
    const roll = dice(seed);
    // This page runs no designer. It only keeps the browser's storage alive while every tab is closed.
    const anchor = await openPage(t, { hash: 'icon.svg' });
    const tabs = [await openTab(anchor)];
    const shown = { name: [], text: [] };
    const log = [];
    let words = 0;

    const gameOf = (name) => name.split(' ')[0];
    const edit = async (tab) => shown.name.push(await append(nameField(tab), `edit${++words}`));
    const openGame = async (tab, open) => {
      const name = `Game${++words} `;
      await open({ ...wheel(), meta: { name } });
      await tab.waitForFunction((title) => document.title.startsWith(title), name);
      shown.name.push(name);
    };
    const close = async (tab) => {
      await Promise.all([tab.waitForEvent('close'), tab.close({ runBeforeUnload: true })]);
      tabs.splice(tabs.indexOf(tab), 1);
    };
    const actions = {
      edit,
      editInAllTabs: () => Promise.all(tabs.map(edit)),
      async editText(tab) {
        await visit(tab, 'JSON');
        shown.text.push(await append(tab.getByRole('textbox', { name: 'The design as JSON' }), `text${++words}`));
      },
      async editAndReload(tab) {
        await edit(tab);
        await tab.reload();
        assert.ok((await nameField(tab).inputValue()).startsWith(shown.name.at(-1)), log.join());
      },
      async editAndClose(tab) {
        await edit(tab);
        await close(tab);
        if (tabs.length === 0) tabs.push(await openTab(anchor));
      },
      async reload(tab) {
        const name = await nameField(tab).inputValue();
        await tab.reload();
        assert.ok((await nameField(tab).inputValue()).startsWith(name), log.join());
      },
      async undo(tab) {
        const game = gameOf(await nameField(tab).inputValue());
        assert.equal(gameOf(await undoAll(tab)), game, log.join());
      },
      newTab: async () => tabs.length < MOST_TABS && tabs.push(await openTab(anchor)),
      duplicateTab: async (tab) => tabs.length < MOST_TABS && tabs.push(await openTab(tab, { duplicate: true })),
      openFile: (tab) => openGame(tab, (design) => openDesign(tab, design)),
      openLink: (tab) =>
        openGame(tab, (design) =>
          tab.goto(`${designer.url}#design=1.${deflateRawSync(JSON.stringify(design)).toString('base64url')}`),
        ),
      async openNew(tab) {
        await button(tab, 'New').click();
        await tab.getByText('Blank game').click();
        await edit(tab);
      },
      async openFromLibrary(tab) {
        await button(tab, 'Library').click();
        const titles = tab.getByRole('dialog').locator('button.title');
        await titles.first().waitFor();
        await titles.nth(roll(1000) % (await titles.count())).click();
        await tab.getByRole('dialog').waitFor({ state: 'detached' });
      },
    };

    await actions.openFile(tabs[0]);
    const names = [...Object.keys(actions), 'edit', 'editInAllTabs', 'newTab', 'duplicateTab'];
    for (let step = 0; step < STEPS; step++) {
      const [name, tab] = [names[roll(names.length)], tabs[roll(tabs.length)]];
      log.push(name);
      await nameField(tab).waitFor();
      await actions[name](tab);
    }
    for (const tab of [...tabs]) await close(tab);

    const last = await openTab(anchor);
    await nameField(last).waitFor();
    const documents = await storedDocuments(last);
    assert.ok(shown.name.length > 20 && shown.text.length > 0);
    for (const [part, values] of Object.entries(shown)) {
      const lost = values.filter((value) => !documents.some((stored) => stored[part].startsWith(value)));
      assert.deepEqual(lost, [], log.join());
    }
  });
}
