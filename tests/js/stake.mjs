// Reads a Stake Engine export as its publisher would, and replays its books.
import assert from 'node:assert/strict';
import { Zstd } from '@hpcc-js/wasm-zstd';
import { strFromU8, unzipSync } from 'fflate';
import { evaluate } from 'slotmath';
import { stakeZip } from 'slotmath/export';

const lines = (bytes) => strFromU8(bytes).replace(/\n$/, '').split('\n');
const total = (items, of) => items.reduce((sum, item) => sum + of(item), 0);

export async function exported(design, options) {
  const files = unzipSync(new Uint8Array(await (await stakeZip(design, options)).arrayBuffer()));
  const zstd = await Zstd.load();
  const modes = JSON.parse(strFromU8(files['index.json'])).modes.map((mode) => {
    const rows = lines(files[mode.weights]).map((row) => {
      assert.match(row, /^[1-9]\d*,[1-9]\d*,\d*0$/);
      return row.split(',').map(Number);
    });
    zstd.reset();
    const books = lines(zstd.decompressChunk(files[mode.events], 2 ** 26)).map((line) => JSON.parse(line));
    assert.deepEqual(
      books.map(({ id, payoutMultiplier }) => [id, payoutMultiplier]),
      rows.map(([id, , payout]) => [id, payout]),
    );
    const weight = total(rows, (row) => row[1]);
    assert.ok(weight <= 2 ** 53);
    /** The mean of a function of the win, × bet. */
    const mean = (of) => total(rows, (row) => row[1] * of(row[2] / 100)) / weight;
    return { ...mode, books, mean };
  });
  return { files, modes, summary: JSON.parse(strFromU8(files['slotmath.json'])) };
}

const awardOf = (award, scatters) =>
  typeof award === 'number' ? award : award[Math.max(...Object.keys(award).filter((count) => count <= scatters))];

/** Checks every event of a book against the paytable, the feature's rules and the cap. */
export function replay(design, { events, payoutMultiplier }) {
  const { freeSpinCount, retriggerSpins, multiplier = 1 } = design.featureConfig ?? {};
  const cap = Math.round((design.betConfig?.maxWin ?? Infinity) * 100);
  let at = 0;
  const next = (type, fields = {}) => {
    assert.deepEqual(events[at], { ...events[at], index: at, type, ...fields });
    return events[at++];
  };
  let [won, wonFree, awarded] = [0, 0, 0];
  for (let played = 0; played <= awarded && won < cap; played++) {
    const state = played === 0 ? 'BASE' : 'FREE';
    if (played > 0) next('updateFreeSpin', { amount: played - 1, total: awarded });
    const { board, paddingPositions } = next('reveal', { gameType: played === 0 ? 'basegame' : 'freegame' });
    const strips = design.gameRules[state]?.reels ?? design.gameRules.BASE.reels;
    for (const [reel, strip] of (strips ?? []).entries()) {
      const onStrip = board[reel].map((_, row) => strip.at((paddingPositions[reel] + row - 1) % strip.length));
      assert.deepEqual(
        board[reel].map(({ name }) => name),
        onStrip,
      );
    }
    const grid = board[0].map((_, row) => board.map((reel) => reel[row].name)).slice(1, -1);
    const found = evaluate(design, grid, { state });
    const pay = Math.round(found.pay * 100 * (played === 0 ? 1 : multiplier));
    won = Math.min(cap, won + pay);
    if (played > 0) wonFree += pay;
    if (pay > 0) {
      const { wins } = next('winInfo', { totalWin: Math.min(cap, pay) });
      assert.deepEqual(
        wins.map(({ symbol, kind, positions }) => [symbol, kind, positions.map(({ reel, row }) => [row - 1, reel])]),
        found.events.map(({ paidSymbolId, matchCount, positions }) => [paidSymbolId, matchCount, positions]),
      );
      if (pay < cap)
        assert.equal(
          total(wins, ({ win }) => win),
          pay,
        );
      if (won === cap) next('wincap', { amount: cap });
      else next('setWin', { amount: pay });
    }
    next('setTotalWin', { amount: won });
    if (found.triggers && won < cap) {
      const scatters = board.flatMap((reel) => reel.slice(1, -1)).filter(({ scatter }) => scatter).length;
      awarded += awardOf(played === 0 ? freeSpinCount : retriggerSpins, scatters);
      const { positions } = next(played === 0 ? 'freeSpinTrigger' : 'freeSpinRetrigger', { totalFs: awarded });
      assert.equal(positions.filter(({ reel, row }) => board[reel][row].scatter).length, scatters);
    }
  }
  if (awarded > 0) next('freeSpinEnd', { amount: Math.min(cap, wonFree) });
  next('finalWin', { amount: won });
  assert.deepEqual([at, payoutMultiplier], [events.length, won]);
}
