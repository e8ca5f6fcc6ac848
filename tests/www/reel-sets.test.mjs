// The edits to reel sets that promise to leave the game as it was.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze } from 'slotmath';
import { load } from './load.mjs';

const { withFirstSets, withoutSet } = await load('design/reel-sets.ts');

const reels = [['A', 'B', 'B', 'S']];
const game = (BASE, FREE) => ({
  formatVersion: 2,
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 1: 1 } },
    { id: 'B', type: 'LOW' },
    { id: 'S', type: 'SCATTER' },
  ],
  gameRules: { BASE: { grid: { rows: 1, cols: 1 }, paylines: [[0]], ...BASE }, ...(FREE && { FREE }) },
  featureConfig: { freeSpinCount: { 1: 2 } },
});
const rtpOf = (design) => analyze(design).rtp.actual;

test('free spins play as before when the base game gives up its only set', () => {
  const pays = (pay) => ({ A: { payouts: { 1: pay } } });
  for (const design of [
    game({ reelSets: [{ id: 'one', weight: 1, reels, multiplier: 3 }] }),
    game({ reelSets: [{ id: 'one', weight: 1, reels, symbols: pays(2) }] }, { symbols: pays(5) }),
  ]) {
    const edited = withoutSet(design, 'BASE', 0);
    assert.equal(edited.gameRules.BASE.reelSets, undefined);
    assert.deepEqual(rtpOf(edited), rtpOf(design));
  }
});

test('free spins that weigh the base strips keep them when the base game gets sets', () => {
  const design = game({ reels }, { stopWeights: [[5, 1, 1, 1]] });
  assert.deepEqual(rtpOf(withFirstSets(design, 'BASE')), rtpOf(design));
});
