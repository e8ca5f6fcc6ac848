import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { differences } = await load('design/differences.ts');

const game = (strip, rules = {}, symbols = [{ id: 'A' }, { id: 'B' }]) => ({
  symbols,
  gameRules: { BASE: { reels: [[...strip]], ...rules } },
});

const text = (stop) => (stop ? stop.id + (stop.weight ?? '') : '-');
const stops = (a, b) => differences(a, b).stops.map(({ stop, from, to }) => `${stop} ${text(from)} ${text(to)}`);
const rules = (a, b) => differences(a, b).rules.map(({ path, from, to }) => [path.join('.'), from, to]);

test('a stop that is added, removed or replaced is one difference', () => {
  assert.deepEqual(stops(game('ABCDEF'), game('XABDEY')), ['0 - X', '2 C -', '5 F Y']);
  assert.deepEqual(stops(game('AABBAA'), game('ABBBAA')), ['1 A B']);
});

test('a weight tells which of like stops was added', () => {
  const [a, b] = [game('AAB', { stopWeights: [[1, 2, 3]] }), game('AAAB', { stopWeights: [[7, 1, 2, 4]] })];
  assert.deepEqual(stops(a, b), ['0 - A7', '2 B3 B4']);
  assert.deepEqual(rules(a, b), []);
});

test('items are matched by id, and an empty object is a rule', () => {
  const [a, b] = [game('A'), game('A', { cascade: {} }, [{ id: 'B' }, { id: 'W' }, { id: 'A' }])];
  assert.deepEqual(rules(a, b), [
    ['symbols.1', undefined, { id: 'W' }],
    ['symbols', ['A', 'B'], ['B', 'A']],
    ['gameRules.BASE.cascade', undefined, {}],
  ]);
});
