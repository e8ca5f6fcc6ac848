import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { withName, withoutStateOrFeature } = await load('design/features.ts');
const { kindOf, withKind } = await load('design/kind.ts');

const outcome = (id, feature) => ({ id, weight: 1, multiplierRange: { min: 0 }, type: 'FEATURE', feature });
const prizes = { type: 'PRIZES', prizes: [{ id: 'ONE', weight: 1, award: { pay: 1 } }] };
const game = {
  formatVersion: 2,
  symbols: [{ id: 'S', type: 'SCATTER' }],
  gameRules: {
    BASE: {
      reels: [['S']],
      triggers: [{ symbolId: 'S', awards: { 1: { feature: 'WHEEL' }, 2: { feature: 'PICK' } } }],
    },
  },
  features: { WHEEL: prizes, PICK: prizes },
  betModes: [{ id: 'buy', cost: 5, award: { feature: 'WHEEL' } }],
  roundTables: {
    base: { outcomes: [outcome('W', 'WHEEL'), outcome('P', 'PICK')] },
    buy: { outcomes: [outcome('W', 'WHEEL')] },
  },
};

const RENAMED = {
  base: { outcomes: [outcome('W', 'DISC'), outcome('P', 'PICK')] },
  buy: { outcomes: [outcome('W', 'DISC')] },
};

test('a renamed feature keeps its outcomes, even while they are set aside', () => {
  assert.deepEqual(withName(game, 'WHEEL', 'DISC').roundTables, RENAMED);
  const reels = withKind(game, 'reels');
  assert.deepEqual([kindOf(game), kindOf(reels)], ['tablesOnStrips', 'reels']);
  assert.deepEqual(withKind(withName(reels, 'WHEEL', 'DISC'), 'tablesOnStrips').roundTables, RENAMED);
});

test('a removed feature takes its outcomes along, and the table of the mode that bought it', () => {
  assert.deepEqual(withoutStateOrFeature(game, 'WHEEL').roundTables, { base: { outcomes: [outcome('P', 'PICK')] } });
});
