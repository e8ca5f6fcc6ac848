import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english, load } from './load.mjs';

const { readNumber, readTyped, writeNumber } = await load('input/number.ts');
const { amount, chance, odds, percent, points, span } = await load('i18n/format.ts');

test('numbers are read as people write them', () => {
  const forms = {
    ' 12 ': 12,
    '0,5': 0.5,
    '.5': 0.5,
    0.125: 0.125,
    '0,125': 0.125,
    '1,234,567': 1234567,
    '1.234.567': 1234567,
    '1.234,5': 1234.5,
    '1,234.5': 1234.5,
    '1\u00a0234,5': 1234.5,
    "1'234": 1234,
    '1e6': 1e6,
    '1,5E+03': 1500,
    '500x': 500,
    '×2': 2,
    '１２': 12,
  };
  for (const [text, value] of Object.entries(forms)) assert.deepEqual(readNumber(text, {}), { value }, text);
});

test('what is half typed or no number is refused', () => {
  for (const text of [
    '',
    '-',
    '.',
    '1.',
    '1e',
    '1,2,3',
    '12,34.5',
    '1 2',
    '0x10',
    'Infinity',
    '1e999',
    '5%',
    '1-5',
    '-1',
  ]) {
    assert.ok(readNumber(text, {}).problem, text);
  }
});

test('a number that reads two ways is never guessed', () => {
  assert.equal(english(readNumber('1,234', {}).problem), '“1,234” could mean 1234 or 1.234.');
  assert.equal(readNumber('1.234', {}).ambiguous, '1.234');
  assert.deepEqual(readNumber('1.234', {}, ','), { value: 1234 });
  assert.deepEqual(readTyped('1.234', {}), { value: 1.234 });
  assert.ok(readTyped('1,234', {}).ambiguous);
});

test('a rule bounds the number, and percent leaves no floating-point dust', () => {
  assert.ok(readTyped('2.5', { integer: true }).problem);
  assert.ok(readTyped('101', { percent: true, max: 100 }).problem);
  assert.deepEqual(readTyped('', { optional: true }), { value: undefined });
  assert.deepEqual(readTyped('28.1%', { percent: true }), { value: 0.281 });
  assert.equal(writeNumber(0.07, { percent: true }), '7');
});

test('a small figure never reads as nothing', () => {
  assert.equal(chance(0.00005), '1 in 20,000');
  assert.equal(chance(0.28), '28.00%');
  assert.equal(odds(0), 'never');
  assert.equal(percent(1e-7), '<0.01%');
  assert.equal(amount(0.00012), '0.00012');
  assert.equal(percent(null), '–');
  assert.equal(points(-0.0123), '−1.23 pt');
  assert.deepEqual([span(1, 1), span(0.1, 5), span(500, null)], ['1×', '0.1 – 5×', '≥ 500×']);
});
