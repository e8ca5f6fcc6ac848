import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spinLogCsv } from 'slotmath';
import { wheel } from './designs.mjs';

const csv = (design, options) => Buffer.concat([...spinLogCsv(design, { seed: 1, ...options })]).toString();

test('an id that another separator would split is quoted', () => {
  for (const id of ['a;=2+2', 'a\t=2+2', 'a,=2+2']) {
    const design = wheel();
    design.outcomeTables.BASE.outcomes = [{ id, weight: 1, multiplierRange: { min: 0, max: 0 } }];
    assert.ok(csv(design, { spins: 1 }).includes(`\n1,1,BASE,"${id}",LOSS,`));
  }
});
