// The PAR sheet of weighted games, and of a game beside its variants.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, buildPools, fingerprint } from 'slotmath';
import { parHtml } from 'slotmath/export';
import { reelGame, wheel } from './designs.mjs';
import { near } from './near.mjs';
import {
  addressBeside,
  addressIn,
  assertRows,
  assertStoredValues,
  beside,
  cellsOf,
  edited,
  NEEDS_OFFICE,
  partsOf,
  recalculated,
  SHORT,
  textOf,
} from './par-workbook.mjs';

const range = (id, weight, min, max, type) => ({ id, weight, type, multiplierRange: { min, max } });

/** A spin pays 2 or 10, with chances 2/9 and 1/9, or nothing. The mode `buy` is two free spins. */
const withRoundTables = () => ({
  formatVersion: 2,
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 2: 10 } },
    { id: 'B', type: 'LOW', payouts: { 2: 2 } },
    { id: 'X', type: 'BONUS' },
  ],
  gameRules: {
    BASE: { grid: { rows: 1, cols: 2 }, paylines: [[0, 0]], reels: [[...'ABB'], [...'ABX']] },
    FREE: {},
  },
  betModes: [{ id: 'buy', cost: 10, maxWin: 15, award: { feature: 'FREE', spins: 2 } }],
  roundTables: {
    base: { outcomes: [range('NONE', 4, 0, 0), range('WIN', 1, 1, 20)] },
    buy: { outcomes: [range('FOUR', 3, 4, 4, 'FEATURE'), range('CAP', 1, 15, 15, 'FEATURE')] },
  },
});

test("each mode has its round table, and the means come from the pools' histograms", async () => {
  const design = withRoundTables();
  const { boards } = buildPools(design).BASE.find(({ outcomeId }) => outcomeId === 'WIN');
  const weightOf = (pay) => boards.reduce((sum, entry) => sum + (entry.pay === pay ? entry.weight : 0), 0);
  const cells = cellsOf(await partsOf(design));
  const inPool = (row, header) => cells.get(addressIn(cells, 'Mode base: pool of WIN', row, header));
  assert.deepEqual([inPool(0, 'Weight').value, inPool(1, 'Weight').value], [weightOf(2), weightOf(10)]);
  const mean = (2 * weightOf(2) + 10 * weightOf(10)) / (weightOf(2) + weightOf(10));
  assert.ok(cells.get(addressIn(cells, 'Round table of the mode base', 'WIN', 'Mean win')).formula);
  near(beside(cells, 'RTP from the tables').value, mean / 5);
  assert.equal(beside(cells, 'Check').result, 'agree');

  const bought = cellsOf(await partsOf(design, { mode: 'buy' }));
  near(beside(bought, 'RTP from the tables').value, (3 * 4 + 15) / 4 / 10);
  assertRows(await textOf(design), ['CAP||FEATURE|15x|1|0.25000000|4.00|15.0000|100.0000%|37.5000%', 'BASE strips']);
});

test('a mode without a table is played by chance, beside one that has one', async () => {
  const design = withRoundTables();
  delete design.roundTables.base;
  near(beside(cellsOf(await partsOf(design)), 'RTP from the tables').value, 14 / 9);
  assertRows(await textOf(design), ['Round table of the mode buy', 'BASE combinations']);
});

test('each pool of a spin table has a histogram', async () => {
  for (const algorithm of [1, 2]) {
    const design = {
      ...wheel(),
      ...(algorithm === 2 && { ...reelGame(), formatVersion: 2 }),
      poolConfig: { algorithm },
    };
    const cells = cellsOf(await partsOf(design));
    const inPool = (header) => cells.get(addressIn(cells, 'BASE pool of TEN', 0, header)).value;
    assert.deepEqual(['Pays from', 'To', 'Share'].map(inPool), [10, 10, 1]);
    assert.equal(inPool('Entries'), buildPools(design).BASE[2].boards.length);
  }
});

test('the RTP of a round table follows an edit of its weights', NEEDS_OFFICE, async (t) => {
  const design = withRoundTables();
  const parts = await partsOf(design);
  const cells = cellsOf(parts);
  assertStoredValues(t, [parts]);
  design.roundTables.base.outcomes[1].weight = 3;
  const [computed] = recalculated(t, [
    edited(parts, [[addressIn(cells, 'Round table of the mode base', 'WIN', 'Weight'), 3]]),
  ]);
  near(computed.get(addressBeside(cells, 'RTP from the tables')).value, analyze(design).rtp.actual.total, 1e-10);
});

test('variants stand side by side, with the weights in which they differ', async () => {
  const [lower, repriced] = [wheel(), wheel()];
  lower.outcomeTables.BASE.outcomes[0].weight = 175;
  repriced.symbols[1].payouts[2] = 2;
  const text = await textOf(wheel(), { variants: [lower, repriced] });
  assert.match(text, new RegExp(`Variant 1\\|${fingerprint(lower)}\\|45.0000%\\|12.5000%.*\\|the same\n`));
  assert.match(text, /Variant 2\|.*\|DIFFER\n/);
  assertRows(text, ['NONE|75|175|75']);
});

test('variants of a reel game give the stops in which they differ', async () => {
  const [richer, longer] = [reelGame(), reelGame()];
  richer.gameRules.BASE.reels[1][3] = 'A';
  longer.gameRules.BASE.reels[2].push('S');
  const text = await textOf(reelGame(), { variants: [richer, longer] });
  // 36 ÷ 64 and 26 ÷ 80
  assertRows(text, [
    `${fingerprint(richer)}|56.2500%`,
    `${fingerprint(longer)}|32.5000%`,
    '2|4|S|A|\n3|5|no stop||S\n',
  ]);
  assert.doesNotMatch(text, /DIFFER/);
});

test('a variant that cannot be priced is refused by its place', async () => {
  const refused = (variants, message) =>
    assert.rejects(parHtml(wheel(), { ...SHORT, variants }), { code: 'INVALID_OPTION', message });
  await refused([wheel(), '{}'], /Variant 2 cannot be priced/);
  await refused(wheel(), /list of designs/);
});
