// Edits that must not change the game unseen, and what the page says of their results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wheelModes } from '../js/feature-designs.mjs';
import { field, openDesign, openWheel, saved, visit } from './designer.mjs';

test('a symbol or a mode cannot take an id that would turn its rules into a comment', async (t) => {
  const page = await openWheel(t);
  const refuses = async (input) => {
    await input.fill('_x');
    await page.getByRole('alert').getByText('An ID cannot start with _.').waitFor();
    await input.press('Enter');
  };
  await visit(page, 'Symbols');
  await refuses(field(page, 'ID, A'));
  assert.equal((await saved(page)).symbols[0].id, 'A');
  await openDesign(page, wheelModes());
  await field(page, 'Bet mode').waitFor();
  await visit(page, 'Bet modes');
  await refuses(field(page.getByRole('listitem', { name: 'ante' }), 'ID'));
  assert.deepEqual((await saved(page)).betModes, wheelModes().betModes);
});
