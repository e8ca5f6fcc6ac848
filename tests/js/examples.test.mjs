import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { analyze, compareModes, simulate, solve } from 'slotmath';
import { near } from './near.mjs';

const example = (name) => JSON.parse(readFileSync(new URL(`../../examples/${name}.json`, import.meta.url)));

/** The stepper's pay glass, read as a player would. */
function stepperPay(line) {
  const others = line.filter((symbol) => symbol !== 'WILD');
  if (others.length === 0) return 1000;
  const wilds = 3 - others.length;
  const cherries = others.filter((symbol) => symbol === 'CHERRY').length;
  const pays = [
    new Set(others).size === 1 ? ({ SEVEN: 100, BAR3: 40, BAR2: 20, BAR1: 10 }[others[0]] ?? 0) : 0,
    others.every((symbol) => symbol.startsWith('BAR')) ? 5 : 0,
    cherries > 0 ? [2, 5, 15][cherries + wilds - 1] : 0,
  ];
  return Math.max(...pays) * 2 ** wilds;
}

test('the stepper pays what a count of its virtual stops gives', () => {
  const design = example('stepper');
  const { reels, stopWeights } = design.gameRules.BASE;
  const [left, middle, right] = reels.map((strip, reel) =>
    strip.flatMap((symbol, stop) => Array(stopWeights[reel][stop]).fill(symbol)),
  );
  const pays = left.flatMap((a) => middle.flatMap((b) => right.map((c) => stepperPay([a, b, c]))));
  assert.equal(pays.length, 72 ** 3);
  const { rtp, hitRate, estimated, issues } = analyze(design);
  near(rtp.actual.total, pays.reduce((sum, pay) => sum + pay) / pays.length, 1e-12);
  near(hitRate, pays.filter((pay) => pay > 0).length / pays.length, 1e-12);
  assert.deepEqual([estimated, issues], [[], []]);
});

test('the game with expanding wilds pays an exact 96%, and its reel sets can give 94%', () => {
  const design = example('expanding-wilds');
  const { rtp, estimated, issues } = analyze(design);
  near(rtp.actual.total, 0.96, 1e-5);
  assert.ok(!estimated.includes('rtp'));
  assert.deepEqual(issues, []);
  const { analysis } = solve(design, { rtp: 0.94 });
  near(analysis.rtp.actual.total, 0.94, 1e-5);
  assert.deepEqual(analysis.issues, []);
});

test('the cluster game pays about 96%, by its analysis and in play, and gets no warning', () => {
  const design = example('clusters');
  const { rtp, stdErrors, stdDev, issues } = analyze(design);
  assert.ok(stdErrors.rtp < 0.005);
  near(rtp.actual.total, 0.96, 3 * stdErrors.rtp);
  assert.deepEqual(issues, []);
  const spins = 200_000;
  near(simulate(design, { spins, seed: 1, boards: false }).rtp, 0.96, (4 * stdDev) / Math.sqrt(spins));
});

for (const [name, featureIds] of [
  ['book', ['FREE']],
  ['hold-and-win', ['FREE', 'COINS', 'WHEEL']],
]) {
  test(`the ${name} game pays an exact 96%, as it does in play, and gets no warning`, () => {
    const design = example(name);
    const { rtp, estimated, stdDev, features, issues } = analyze(design);
    near(rtp.actual.total, 0.96, 5e-4);
    assert.ok(!estimated.includes('rtp'));
    assert.deepEqual(issues, []);
    assert.deepEqual(
      features.map(({ id }) => id),
      featureIds,
    );
    const spins = 1_000_000;
    near(simulate(design, { spins, seed: 1, boards: false }).rtp, 0.96, (4 * stdDev) / Math.sqrt(spins));
  });
}

test('the tumbling game pays about 96% in each of its modes, which are not shown to differ', () => {
  const { modes, issues } = compareModes(example('tumbling'));
  assert.deepEqual(
    modes.map(({ id, cost, maxWin }) => [id, cost, maxWin]),
    [
      ['base', 1, 5000],
      ['ante', 1.25, 5000],
      ['buy', 100, 5000],
    ],
  );
  for (const { rtp, stdErrors } of modes) {
    assert.ok(1.96 * stdErrors.rtp < 0.01, 'a first estimate is within a point');
    near(rtp, 0.96, 4 * stdErrors.rtp);
  }
  // Estimates of equal RTPs often lie half a point apart. The warning then gives the error of the gap.
  assert.deepEqual(
    issues.filter(({ code, message }) => code !== 'MODES_DIFFER' || !message.includes('±')),
    [],
  );
});
