import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { oddsOfWin, within } = await load('i18n/estimate.ts');
const { MEASURES, movement, reading } = await load('i18n/measures.ts');

test('an estimate has the digits that its error supports, and its error is not widened', () => {
  assert.equal(within(0.0028).percent(0.96137), '96.1% ± 0.3');
  assert.equal(within(0.00165).times(1.51102), '1.5110 ± 0.0017×');
});

test('a change between estimates has its own error, and is left out where chance explains it', () => {
  const at = (total, error) => ({ rtp: { actual: { total } }, stdErrors: { rtp: error } });
  assert.equal(movement(MEASURES.rtp, at(0.98123, 0.003), at(0.96, 0.004)), '+2.1 ± 0.5 pt');
  assert.equal(movement(MEASURES.rtp, at(0.969, 0.003), at(0.96, 0.004)), '');
});

test('a top win that a sample found is a lower bound, unless it is the cap', () => {
  const found = { topWin: { win: 500 }, topIsUncertain: true, stdErrors: {}, issues: [] };
  assert.equal(reading(MEASURES.topWin, found, 2000), 'at least 500×');
  assert.equal(reading(MEASURES.topWin, found, 500), '500×');
  assert.equal(reading(MEASURES.topWin, { ...found, topIsUncertain: false }), '500×');
});

test('a sampled rate of 0 was not seen, and only an exact one never comes', () => {
  const at = (stdErrors) => ({ triggerRate: 0, hitRate: 0, stdErrors, issues: [] });
  assert.equal(reading(MEASURES.triggerRate, at({ triggerRate: 1e-6 })), 'not seen');
  assert.equal(reading(MEASURES.hitRate, at({ hitRate: 1e-6 })), 'not seen');
  assert.equal(reading(MEASURES.triggerRate, at({})), 'never');
  assert.equal(oddsOfWin(null, 0), 'too rare to tell');
});

test('each part of the RTP has its own error', () => {
  const rtp = { actual: { base: 0.6, free: 0.36, total: 0.96 }, stdErrors: { base: 0, free: 0.003, total: 0.003 } };
  const figures = { rtp, stdErrors: { rtp: 0.003 }, issues: [] };
  assert.equal(reading(MEASURES.baseRtp, figures), '60.00%');
  assert.equal(reading(MEASURES.freeRtp, figures), '36.0% ± 0.3');
});
