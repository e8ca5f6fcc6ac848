import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import Ajv from 'ajv';
import { freezePools, validate } from 'slotmath';
import { wheel } from './designs.mjs';

const schema = createRequire(import.meta.url)('slotmath/design.schema.json');
const conforms = new Ajv({ strict: false, validateFormats: false }).compile(schema);

test('the JSON Schema accepts every example, comments and frozen pools', () => {
  const folder = new URL('../../examples/', import.meta.url);
  const examples = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(new URL(name, folder))));
  for (const design of [...examples, { ...wheel(), _note: 1, $schema: 'x' }, freezePools(wheel())]) {
    assert.ok(conforms(design), JSON.stringify(conforms.errors));
  }
});

test('the JSON Schema objects to a wrong key, word or type', () => {
  const faults = [{ symbol: [] }, { symbols: [{ id: 'A', type: 'HUGE' }] }, { betConfig: { baseBet: true } }];
  for (const fault of faults) assert.equal(conforms({ ...wheel(), ...fault }), false);
});

test('the JSON Schema draws the bounds of a value where validate does', () => {
  const edges = [
    ['formatVersion', 2, 3],
    ['meta.version', 2],
    ['betConfig.baseBet', 0.01, 0],
    ['betConfig.maxWin', 0.5, -1],
    ['symbols.0.id', undefined, ''],
    ['symbols.0.payouts', undefined, { x: 1 }, { 0: 1 }, { 3: -1 }],
    ['gameRules.BASE.grid.rows', 10, 0, 11],
    ['gameRules.BASE.multiplier', 100, 0, 10_001, { 2: -1 }],
    ['featureConfig.multiplier', 10_000, 0, 10_001],
    ['featureConfig.freeSpinCount', 1000, 1001, { 3: 1001 }],
    ['poolConfig.size', 100_000, 0, 100_001],
    ['outcomeTables.BASE.outcomes.0.weight', 0, -1],
  ];
  const verdicts = (path, value) => {
    const example = path.startsWith('gameRules.BASE.') ? 'reels-ways' : 'lanterns';
    const design = JSON.parse(readFileSync(new URL(`../../examples/${example}.json`, import.meta.url)));
    const [key, ...outer] = path.split('.').reverse();
    outer.reduceRight((inner, step) => (inner[step] ??= {}), design)[key] = value;
    const place = path.replace(/\.(\d+)/g, '[$1]');
    return [conforms(design), !validate(design).errors.some((error) => error.path.startsWith(place))];
  };
  for (const [path, good, ...bad] of edges) {
    if (good !== undefined) assert.deepEqual(verdicts(path, good), [true, true], path);
    for (const value of bad) assert.deepEqual(verdicts(path, value), [false, false], path);
  }
});
