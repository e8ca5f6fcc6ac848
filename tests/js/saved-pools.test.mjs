import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, buildPools } from 'slotmath';
import { near } from './near.mjs';

/** Three of a kind pays 2 or 6, on ids that hold the characters by which boards are parted on their way to the engine. */
const design = {
  symbols: [
    { id: 'A B', type: 'LOW', payouts: { 3: 2 } },
    { id: '七,"', type: 'HIGH', payouts: { 3: 6 } },
  ],
  gameRules: { BASE: { grid: { rows: 2, cols: 3 }, paylines: [[0, 0, 0]] } },
  outcomeTables: { BASE: { outcomes: [{ id: 'WIN', weight: 1, multiplierRange: { min: 1, max: 10 } }] } },
};
const [LOW, HIGH] = design.symbols.map(({ id }) => id);
const board = (id, pay) => ({ grid: [Array(3).fill(id), [LOW, HIGH, LOW]], pay, triggers: false });

function rtpWith(...boards) {
  const pools = buildPools(design, { size: 4 });
  pools.BASE[0].boards = boards;
  return analyze(design, { pools }).rtp.actual.total;
}

test('the boards of saved pools are the ones that are priced', () => {
  near(rtpWith(board(LOW, 2), board(HIGH, 6), board(LOW, 2), board(LOW, 2)), 3);
});

test('a damaged board is refused by its place', () => {
  const sound = board(HIGH, 6);
  const damaged = [
    null,
    'text',
    { ...sound, grid: undefined },
    { ...sound, grid: [sound.grid[0]] },
    { ...sound, grid: [sound.grid[0], 'row'] },
    { ...sound, grid: [sound.grid[0], [LOW, HIGH]] },
    { ...sound, grid: [sound.grid[0], [LOW, HIGH, 'OTHER']] },
    { ...sound, grid: [sound.grid[0], [LOW, HIGH, null]] },
    { ...sound, pay: 2 },
    { ...sound, pay: Number.NaN },
    { ...sound, pay: '6 false' },
    { ...sound, triggers: true },
    { ...sound, replay: 'two\nlines' },
  ];
  for (const other of damaged) {
    assert.throws(
      () => rtpWith(sound, other, sound),
      ({ code, issues }) => code === 'STALE_POOLS' && issues[0].path === 'options.pools.BASE[0].boards[1]',
      JSON.stringify(other),
    );
  }
});
