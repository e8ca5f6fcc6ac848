import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import Ajv from 'ajv';
import { freezePools } from 'slotmath';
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
