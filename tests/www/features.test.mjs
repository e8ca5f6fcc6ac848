// Edits to states, features and what names them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { withName, withoutStateOrFeature, withState } = await load('design/features.ts');
const { withListedTriggers, withNewTrigger } = await load('design/triggers.ts');
const { modeIdsOf } = await load('design/modes.ts');
const { reachableFeatures } = await load('design/reachable.ts');
const { layOutMap } = await load('views/features/map-layout.ts');

const BASE = { grid: { rows: 1, cols: 5 }, reels: [] };
const short = (featureConfig, more) => ({
  symbols: [{ id: 'S', type: 'SCATTER' }],
  gameRules: { BASE },
  featureConfig,
  ...more,
});

test('the short form is written out with its fewest scatters, retriggers and multiplier', () => {
  const config = { freeSpinCount: { 2: 5, 3: 8, 5: 20 }, retriggerSpins: 2, multiplier: 3, buyCost: 50 };
  assert.deepEqual(withListedTriggers(short(config, { scatterConfig: { trigger: { minCount: 4 } } })), {
    formatVersion: 2,
    symbols: [{ id: 'S', type: 'SCATTER' }],
    featureConfig: { buyCost: 50 },
    gameRules: {
      BASE: {
        ...BASE,
        triggers: [{ symbolId: 'S', awards: { 4: { feature: 'FREE', spins: 8 }, 5: { feature: 'FREE', spins: 20 } } }],
      },
      FREE: { triggers: [{ symbolId: 'S', awards: { 4: { spins: 2 } } }], multiplier: 3 },
    },
  });
});

test('the short form stays until a trigger would take its place', () => {
  const more = withNewTrigger(withState(short({ freeSpinCount: 5 }), 'SUPER'), 'SUPER');
  assert.deepEqual([more.featureConfig, more.gameRules.BASE], [{ freeSpinCount: 5 }, BASE]);
  const listed = withNewTrigger(more, 'BASE', 'SUPER');
  assert.deepEqual([listed.featureConfig, listed.gameRules.BASE.triggers.length], [undefined, 2]);
});

test('notes of a version 1 file are no modes, and are kept as comments', () => {
  const noted = short({}, { features: ['a wheel?'], betModes: 'later' });
  assert.deepEqual(modeIdsOf(noted), ['base']);
  assert.deepEqual(reachableFeatures(noted, 'base'), []);
  const { _features, _betModes, features } = withState(noted, 'SUPER');
  assert.deepEqual([_features, _betModes, features], [['a wheel?'], 'later', undefined]);
});

const game = (name) => ({
  formatVersion: 2,
  symbols: [],
  gameRules: {
    BASE: { ...BASE, triggers: [{ symbolId: 'S', awards: { 3: [{ pay: 2 }, { feature: name, spins: 5 }] } }] },
    [name]: { maxSpins: 9, multiplier: 2 },
    HEIR: { extends: name, triggers: [{ symbolId: 'S', awards: { 3: { feature: name, spins: 1 } } }] },
  },
  features: { WHEEL: { type: 'PRIZES', prizes: [{ id: 'P', weight: 1, award: { feature: name, spins: 2 } }] } },
  betModes: [
    { id: 'ante', state: name },
    { id: 'buy', award: { feature: name, spins: 3 } },
  ],
});

test('a state is renamed wherever it is named, and keeps its place', () => {
  assert.equal(JSON.stringify(withName(game('OLD'), 'OLD', 'NEW')), JSON.stringify(game('NEW')));
});

test('a removed state takes its awards and modes, and leaves its rules to its heirs', () => {
  assert.deepEqual(withoutStateOrFeature(game('OLD'), 'OLD'), {
    formatVersion: 2,
    symbols: [],
    gameRules: { BASE: { ...BASE, triggers: [{ symbolId: 'S', awards: { 3: { pay: 2 } } }] }, HEIR: { maxSpins: 9 } },
    features: { WHEEL: { type: 'PRIZES', prizes: [{ id: 'P', weight: 1 }] } },
  });
});

test('every arrow of a map with loops has a label of its own', () => {
  const pairs = [
    [null, 'A'],
    [null, 'B'],
    ['A', 'A'],
    ['A', 'B'],
    ['B', 'C'],
    ['C', 'A'],
  ];
  const { boxes, arrows } = layOutMap(pairs.map(([from, to]) => ({ from, to })));
  assert.equal(boxes.length, 4);
  assert.equal(new Set(arrows.map(({ x, y }) => `${x} ${y}`)).size, 6);
});
