// The options of modes and features reach the engine by every way into it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  analyzeParallel,
  estimateDistribution,
  evaluate,
  simulate,
  simulateParallel,
  spinLogCsv,
  spins,
} from 'slotmath';
import { keptLadder, twoSpinsIn, wheelModes } from './feature-designs.mjs';
import { near } from './near.mjs';

function drain(log) {
  const items = [];
  for (let next = log.next(); ; next = log.next()) {
    if (next.done) return { items, report: next.value };
    items.push(next.value);
  }
}

test('a mode and its thresholds give one report on any number of workers', async () => {
  const options = { mode: 'ante', thresholds: [1, 9, 10], spins: 150_000, seed: 3 };
  const report = simulate(wheelModes(), options);
  for (const workers of [1, 3]) assert.deepEqual(await simulateParallel(wheelModes(), { ...options, workers }), report);
  assert.deepEqual([report.mode, report.totalBet], ['ante', 300_000]);
  const [any, nine, none] = report.bigWins;
  near(any.gap.avg, 2, 0.03);
  near(nine.gap.avg, 8, 0.3);
  assert.deepEqual(none, { atLeast: 10, count: 0, frequency: 0, gap: null });
  assert.deepEqual(report.features[0].gap, any.gap);
});

test('both logs play the mode, and their rows give its gaps', () => {
  const options = { mode: 'buy', thresholds: [5], spins: 300, seed: 3 };
  const { items, report } = drain(spins(wheelModes(), options));
  const csv = drain(spinLogCsv(wheelModes(), options));
  assert.deepEqual(csv.report, report);
  assert.deepEqual(simulate(wheelModes(), options), report);
  assert.ok(items.every(({ winAmount, prizeIds }) => winAmount === { ONE: 1, NINE: 5 }[prizeIds]));
  const rounds = items.filter(({ winAmount }) => winAmount === 5).map(({ baseSpinIndex }) => baseSpinIndex);
  const longest = Math.max(...rounds.slice(1).map((round, index) => round - rounds[index]));
  assert.deepEqual([report.bigWins[0].count, report.bigWins[0].gap.max], [rounds.length, longest]);
  const lines = Buffer.concat(csv.items).toString().trimEnd().split('\n');
  assert.deepEqual(
    lines.map((line) => line.split(',').slice(-2).join()),
    ['feature,prizeIds', ...items.map(({ prizeIds }) => `WHEEL,${prizeIds}`)],
  );
});

test("a mode's estimate narrows to the same bits on any number of workers", async () => {
  const options = { mode: 'buy', precision: 0.0007 };
  const found = await analyzeParallel(keptLadder(), { ...options, workers: 3 });
  assert.deepEqual(await analyzeParallel(keptLadder(), { ...options, workers: 1 }), found);
  assert.ok(found.mode === 'buy' && found.stdErrors.rtp <= options.precision);
  near(found.rtp.actual.total, 0.625, 4 * found.stdErrors.rtp);
});

test('a worker names the modes where it is given an unknown one', async () => {
  for (const run of [simulateParallel, analyzeParallel]) {
    await assert.rejects(run(wheelModes(), { mode: 'by' }), { code: 'INVALID_OPTION', message: /base, ante, buy/ });
  }
});

test('the option state takes any name', () => {
  const design = twoSpinsIn({ reels: [[...'AX']], symbols: { A: { payouts: { 1: 7 } } } });
  assert.equal(evaluate(design, [['A']], { state: 'SUPER' }).pay, 7);
  near(estimateDistribution(design, { state: 'SUPER' }).avg, 3.5);
});
