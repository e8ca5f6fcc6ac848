import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english, load } from './load.mjs';

const { readNumber, readTyped, writeNumber } = await load('input/number.ts');
const { numbers, pairs, WHOLE } = await load('input/notations.ts');
const { readChance } = await load('input/chance.ts');
const { readRange } = await load('input/range.ts');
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
  assert.ok(readNumber('1.234', {}).problem);
  assert.deepEqual(readNumber('1.234', {}, ','), { value: 1234 });
});

test('what is typed is read as the page writes numbers', () => {
  const typed = (text, rule = {}) => readTyped(text, rule).value;
  assert.deepEqual([typed('2,000'), typed('1.234'), typed('94,5'), typed('0,125')], [2000, 1.234, 94.5, 0.125]);
  assert.deepEqual([typed('1 in 5,000', { odds: true }), typed('1 / 20.5', { odds: true })], [5000, 20.5]);
  assert.deepEqual([typed('1 in 5'), typed('96,125', { percent: true })], [undefined, undefined]);
});

test('a comma in a list parts numbers or lies within one, and is never guessed', () => {
  const lists = {
    '1, 10, 1,000': [1, 10, 1000],
    '1,2,5,10': [1, 2, 5, 10],
    '0.1,0.2': [0.1, 0.2],
    '1,000': [1000],
    '92; 94,5': [92, 94.5],
    '1、2，3,': [1, 2, 3],
  };
  for (const [text, value] of Object.entries(lists)) assert.deepEqual(numbers({}).read(text), { value }, text);
  for (const text of ['1,10,1,000', '92,94, 96', '100,200', '1, 2, 5,100'])
    assert.ok(numbers({}).read(text).problem, text);
  assert.match(english(numbers({ percent: true }).read('94,5').problem), /Write “94.5” or “94, 5”/);
  assert.deepEqual(numbers(WHOLE).read('1,2'), { value: [1, 2] });
  assert.deepEqual(pairs({}).read('3:1,000,4: 2,5, 5: 7'), { value: { 3: 1000, 4: 2.5, 5: 7 } });
  assert.match(english(pairs(WHOLE).read('3: 10, 3: 15').problem), /twice/);
});

test('ranges and chances are read in their usual forms, and in no other', () => {
  for (const text of ['1-5', '1 – 5×', '1x to 5x', '1～5'])
    assert.deepEqual(readRange(text).value, { min: 1, max: 5 }, text);
  for (const text of ['500+', '≥ 500×', '500 - ∞']) assert.deepEqual(readRange(text).value, { min: 500 }, text);
  assert.deepEqual(readRange('0').value, { min: 0, max: 0 });
  for (const text of ['>5', '(1, 5]', '5-Jan', '5-1', '5-', '-5']) assert.ok(readRange(text).problem, text);
  for (const text of ['0.05', '5%', '1 in 20']) assert.equal(readChance(text, 'fraction').value, 20, text);
  assert.equal(readChance('5', 'percent').value, 20);
  assert.match(english(readChance('5', 'fraction').problem), /percent/);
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
