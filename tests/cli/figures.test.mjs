// The commands that only read a design.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze } from 'slotmath';
import { oddsWithin, within } from '../../pkg/format.js';
import { reelGame, wheel, wheelWithFeature } from '../js/designs.mjs';
import { largeReels } from '../js/large-reels.mjs';
import { near } from '../js/near.mjs';
import { folderWith } from './run.mjs';

test('validate lists every fault, and reads stdin', (t) => {
  const bad = wheel();
  bad.outcomeTables.BASE.outcomes[0].weight = -1;
  bad.outcomeTables.BASE.outcomes[2].weight = -1;
  const { run, ok } = folderWith(t, { 'bad.json': bad });
  assert.match(run('validate bad.json').stdout, /outcomes\[0\]\.weight.*\n.*outcomes\[2\]\.weight/);
  const { status, stdout } = run('validate bad.json --json');
  assert.deepEqual([status, JSON.parse(stdout).errors.length], [1, 2]);
  assert.match(ok('validate -', { input: JSON.stringify(wheel()) }), /is valid/);
});

test('analyze shows the figures, and fails when the RTP drifts or is unknown', (t) => {
  const empty = wheel();
  empty.outcomeTables.BASE.outcomes[1].multiplierRange = { min: 3, max: 4 };
  const { run, ok } = folderWith(t, { 'd.json': wheelWithFeature(), 'empty.json': empty });
  assert.match(ok('analyze d.json'), /Actual +90\.0000% +10\.0000% +100\.0000%[\s\S]*1 in 100\)/);
  const status = (flags) => run(`analyze ${flags}`).status;
  assert.equal(status('d.json --expect-rtp 100%'), 0);
  assert.equal(status('d.json --expect-rtp 0.9995 --tolerance 0.0005'), 0);
  assert.equal(status('d.json --expect-rtp 0.9994 --tolerance 0.0005 --json'), 1);
  assert.equal(status('empty.json --expect-rtp 1 --tolerance 100%'), 1);
});

test('analyze lists the combinations of a reel game', (t) => {
  const table = folderWith(t, { 'd.json': reelGame() }).ok('analyze d.json');
  assert.match(table, /A +3 .*1 in 64 +15\.6250%\n +B +3 .*1 in 8 +25\.0000%/);
});

test('distribution and pools count the 27 boards of the wheel', (t) => {
  const { ok, json } = folderWith(t, { 'd.json': wheel() });
  assert.match(ok('distribution d.json'), /exact[\s\S]*TEN +low .*1 in 27 +10x/);
  near(json('distribution d.json --state base').avg, 12 / 27);
  assert.match(ok('pools d.json'), /NONE +25 /);
  assert.equal(json('pools d.json --size 4 --seed 1').BASE[0].boards.length, 4);
});

test('rounds, bankroll and price', (t) => {
  const { ok, json } = folderWith(t, { 'd.json': wheel(), 'feature.json': wheelWithFeature() });
  assert.match(ok('rounds d.json --thresholds 2,10x'), /2x +1 in 4\n +10x +1 in 20\n/);
  assert.match(ok('bankroll d.json --bankroll 1 --rounds 1'), /Goes bust +75\.00%/);
  assert.match(ok('price feature.json --rtp 80%'), /Fair price +12\.5x/);
  near(json('rounds d.json').stdDev ** 2, 4.99, 1e-9);
});

test('--strict fails every command on a warning, before it writes anything', (t) => {
  const design = wheelWithFeature();
  design.symbols[1].payout = 3;
  const { run, list } = folderWith(t, { 'd.json': design, 'good.json': wheel() });
  const commands = ['validate', 'analyze', 'simulate', 'distribution', 'rounds', 'bankroll', 'price', 'bridge'];
  const writers = ['pools -o o', 'solve --rtp 90% -o o', 'variants -o o', 'ranges -o o', 'freeze -o o', 'strips s.csv'];
  for (const command of [...commands, ...writers, 'export par o.html', 'export stake o']) {
    const { status, stdout, stderr } = run(`${command} -f d.json --strict`);
    assert.equal(status, 1, command);
    assert.match(
      stdout + stderr,
      /symbol B, at symbols\[1\]\.payout: .*UNKNOWN_KEY[\s\S]*--strict allows none/,
      command,
    );
  }
  assert.deepEqual(list(), ['d.json', 'good.json']);
  const { status, stderr } = run('analyze d.json');
  assert.deepEqual([status, stderr.match(/UNKNOWN_KEY/g).length], [0, 1]);
  // The wheel has advice on its small pools, which is no warning of validate.
  assert.equal(run('analyze good.json --strict').status, 0);
});

test('a sampled RTP has its error, and passes no check that is finer', (t) => {
  const { run } = folderWith(t, { 'd.json': largeReels() });
  const { total } = analyze(largeReels()).rtp.actual;
  const { status, stdout, stderr } = run(`analyze d.json --expect-rtp ${total} --tolerance 1e-9`);
  assert.match(stdout, /Actual +\d+\.\d+ ± 0\.\d+%/);
  assert.match(stdout, /Hit rate +\d+\.\d\d? ± 0\.\d\d?%/);
  assert.match(stdout, /before the cap/);
  assert.equal(status, 1);
  assert.match(stderr, /too rough/);
});

test('a chance that a sample did not meet never reads "never"', () => {
  assert.equal(within(1e-6).chance(0), '0.0000 ± 0.0001% (too rare to tell)');
  for (const [probability, error] of [
    [0, 1e-6],
    [0, 0],
    [null, 0],
  ])
    assert.equal(oddsWithin(probability, error, true), 'too rare to tell');
  assert.equal(oddsWithin(0, 0, false), 'never');
});

test('an estimate keeps no digit that its error does not support', () => {
  assert.equal(within(0.00031).percent(0.798348), '79.83 ± 0.04%');
  assert.equal(within(0.00012).percent(0.798348), '79.835 ± 0.012%');
  assert.equal(within(1e-12).percent(0.96), '96.0000 ± 0.0001%');
  assert.equal(within(260).times(12_345.6), '12,300 ± 300x');
  assert.equal(within(5e-6).odds(1 / 1234), '1 in 1,234 ± 8');
  assert.equal(within(1 / 2_345_678).odds(1 / 2_345_678), '1 in 2,000,000 ± 100%');
  assert.equal(within(undefined).percent(0.000073, 2), '0.0073%');
});
