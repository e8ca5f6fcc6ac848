import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spinLogCsv, spins } from 'slotmath';
import { wheelWithFeature } from '../js/designs.mjs';
import { load } from './load.mjs';

const { sheetOfSpins } = await load('engine/spin-log.ts');

test('a log ends with the last whole round that fits', async () => {
  const design = wheelWithFeature();
  design.outcomeTables.FREE.outcomes[0].id = 'two "lines"\n1,1,BASE';
  const run = { spins: 3000, seed: 1 };
  const played = [...spins(design, run)];
  const lastFree = played.findLast(({ state }) => state === 'FREE');
  // With the header, spin N is in row N + 1.
  const cases = [
    [lastFree.globalSpinIndex, lastFree.baseSpinIndex - 1],
    [lastFree.globalSpinIndex + 1, lastFree.baseSpinIndex],
    [played.length + 1, 3000],
  ];
  for (const [mostRows, expected] of cases) {
    const { data, rounds } = sheetOfSpins(JSON.stringify(design), run, () => {}, mostRows);
    const whole = Buffer.concat([Buffer.from('\uFEFF'), ...spinLogCsv(design, { ...run, spins: expected })]);
    assert.equal(rounds, expected);
    assert.ok(whole.equals(Buffer.from(await data.arrayBuffer())), `${mostRows} rows`);
  }
});
