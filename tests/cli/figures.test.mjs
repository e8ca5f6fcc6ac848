// The commands that only read a design.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reelGame, wheel, wheelWithFeature } from '../js/designs.mjs';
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
