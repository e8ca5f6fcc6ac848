import assert from 'node:assert/strict';

export function near(actual, expected, tolerance = 1e-12) {
  const isNear = typeof actual === 'number' && Math.abs(actual - expected) <= tolerance;
  assert.ok(isNear, `${actual} is not ${expected} ± ${tolerance}`);
}
