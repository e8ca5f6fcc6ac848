// The commands on games with features and bet modes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from 'slotmath';
import { keptLadder, sureCoins, twoSpinsIn, wheelModes } from '../js/feature-designs.mjs';
import { near } from '../js/near.mjs';
import { folderWith } from './run.mjs';

test('analyze lists features, prizes and modes, and warns of modes that differ', (t) => {
  const { run, ok, json } = folderWith(t, { 'd.json': wheelModes() });
  const { stdout, stderr } = run('analyze d.json');
  assert.match(stdout, /WHEEL +prizes +1 in 4 +3x +75\.0000%/);
  assert.match(stdout, /ONE +1 in 5\.33\n +NINE +1 in 16\n/);
  assert.match(
    stdout,
    /base +1x +100\.0000%.*\n +ante +2x +75\.0000%.*\n +buy +4x +50\.0000% +N\/A .* 5x +5x, 1 in 4\n/,
  );
  assert.equal(stderr.match(/MODES_DIFFER/g).length, 2);
  assert.ok(stdout.includes(ok('modes d.json')));
  assert.equal(json('modes d.json').modes.length, 3);
  const bought = ok('analyze d.json --mode buy --expect-rtp 50%');
  assert.match(bought, /Mode +buy, at 4x the bet\n +Round hit rate +100/);
});

test('each command that prices takes a mode, and names the modes if it is unknown', (t) => {
  const { run, ok, json } = folderWith(t, { 'd.json': wheelModes() });
  assert.match(ok('rounds d.json --mode buy --thresholds 5,6'), /5x +1 in 4\n +6x +never\n/);
  assert.match(ok('rounds d.json --mode buy --feature WHEEL --thresholds 9'), /Mean +3x[\s\S]*9x +1 in 4\n/);
  assert.match(ok('bankroll d.json --mode buy --bankroll 4 --rounds 1'), /Goes bust +75\.00%/);
  assert.match(ok('price d.json --mode ante --rtp 50%'), /Mode ante\n +Fair price +3x/);
  near(json('distribution d.json --state ANTE').avg, json('distribution d.json --mode ante').avg);
  for (const command of ['analyze', 'simulate', 'distribution', 'rounds', 'bankroll', 'price', 'play']) {
    const { status, stderr } = run(`${command} d.json --mode by`);
    assert.equal(status, 1, command);
    assert.match(stderr, /modes are: base, ante, buy/, command);
  }
});

test('simulate gives the gaps, against the figures of its own mode', (t) => {
  const shown = folderWith(t, { 'd.json': wheelModes() }).ok('d.json --mode buy -n 500 --seed 1 --thresholds 1,6');
  assert.match(shown, /Exact +0\.0000% +50\.0000% +50\.0000%/);
  assert.match(shown, /WHEEL +500 +100\.0000% +1 +1 +1\n/);
  assert.match(shown, /1x +500 +100\.0000% +1 +1 +1\n +6x +0 +0\.0000% +N\/A/);
  assert.match(shown, /#1 +WHEEL .*(ONE|NINE)\n/);
});

test('play and replay show prizes, coins, sticky cells and the book', (t) => {
  const withModifier = (modifier) => twoSpinsIn({ reels: [['A']], modifiers: [modifier] });
  const { ok } = folderWith(t, {
    'wheel.json': wheelModes(),
    'coins.json': sureCoins(),
    'sticky.json': withModifier({ type: 'STICKY', symbolId: 'A' }),
    'book.json': withModifier({ type: 'BOOK', weights: { A: 1 } }),
  });
  for (const [file, flags, shows] of [
    ['wheel.json', '--stops 0', /starts WHEEL[\s\S]*#2 +WHEEL .*\n +Draw 1 +(ONE +pays 1x|NINE +pays 9x)/],
    [
      'coins.json',
      '',
      /HOLD +win 14x\n.*1 coin, 3 respins left\n.*\n.*0 respins left\n +TWO 2x +\[TWO 2x\]\n.*adds 10x/,
    ],
    ['sticky.json', '--stops 0', /wins 2 free spins in SUPER[\s\S]*#3 .*1 sticky cell.*\n +\[A\*\]/],
    [
      'book.json',
      '--feature SUPER',
      /#1 +SUPER .*book symbol A +win 2x[\s\S]*A expanded[\s\S]*Forced +starts with SUPER/,
    ],
  ]) {
    const shown = ok(`play ${file} ${flags}`);
    assert.match(shown, shows);
    assert.equal(ok(`replay ${/Token +(\S+)/.exec(shown)[1]} ${file}`), shown);
  }
});

test('vectors hold the plays of a mode or a feature', (t) => {
  const { ok, read } = folderWith(t, { 'd.json': wheelModes() });
  ok('export vectors v.json d.json -n 20 --mode ante --feature WHEEL');
  const { options, vectors } = JSON.parse(read('v.json'));
  for (const { draws, round } of vectors) {
    assert.deepEqual([draws.length, draws[0][0], round.plays[0].prizeIds], [1, 4, [draws[0][1] < 3 ? 'ONE' : 'NINE']]);
    assert.deepEqual(createGame(wheelModes()).playRound({ ...options, random: () => draws[0][1] }), round);
  }
});

test('strips go into any state', (t) => {
  const { run, ok, read } = folderWith(t, { 'd.json': wheelModes(), 's.csv': 'A\nS\nX\n' });
  ok('strips s.csv -f d.json --state ANTE --no-header -o out.json');
  const { BASE, ANTE } = JSON.parse(read('out.json')).gameRules;
  assert.deepEqual([BASE, ANTE.reels], [wheelModes().gameRules.BASE, [[...'ASX']]]);
  assert.match(run('strips s.csv -f d.json --state ANTI').stderr, /states are: BASE, FREE, ANTE/);
});

test('an estimate passes --expect-rtp only with its whole interval', (t) => {
  const { run, json } = folderWith(t, { 'd.json': keptLadder() });
  const { rtp, stdErrors } = json('analyze d.json');
  const check = (distance, tolerance) =>
    run(
      `analyze d.json --expect-rtp ${rtp.actual.total + distance * stdErrors.rtp} --tolerance ${tolerance * stdErrors.rtp}`,
    );
  const passed = check(1, 3);
  assert.equal(passed.status, 0);
  // The paid spin is exact, so its part has no error.
  assert.match(passed.stdout, /Actual +0\.0000% +62\.\d+ ± /);
  const [rough, far] = [check(2, 3), check(6, 3)];
  assert.deepEqual([rough.status, far.status], [1, 1]);
  assert.match(rough.stderr, /95% interval.*not inside.*--precision/);
  assert.match(far.stderr, /outside/);
});

test('features that only the cap ends, or nothing does, have figures missing and no crash', (t) => {
  const endless = twoSpinsIn({ reels: [[...'SA']], triggers: [{ symbolId: 'S', awards: { 1: { spins: 3 } } }] });
  const { run, ok } = folderWith(t, {
    'endless.json': endless,
    'capped.json': { ...endless, betConfig: { maxWin: 20 } },
  });
  assert.match(ok('analyze capped.json'), /SUPER +spins .*N\/A/);
  for (const command of ['modes', 'rounds', 'simulate -n 50']) ok(`${command} capped.json`);
  for (const command of ['analyze', 'modes', 'simulate']) {
    const { status, stderr } = run(`${command} endless.json`);
    assert.equal(status, 1, command);
    assert.match(stderr, /ENDLESS_FEATURE/, command);
  }
});

test('notes under the keys of version 2 are no modes or tables in a file of version 1', (t) => {
  const { ok } = folderWith(t, {
    'd.json': {
      symbols: [
        { id: 'A', type: 'HIGH', payouts: { 1: 1 } },
        { id: 'B', type: 'LOW' },
      ],
      gameRules: { BASE: { grid: { rows: 1, cols: 1 }, paylines: [[0]], reels: [['A', 'A', 'B', 'B']] } },
      betModes: 'later',
      roundTables: { base: 'later' },
    },
  });
  assert.match(ok('analyze d.json'), /Actual +50\.0000%/);
  assert.match(ok('solve d.json --rtp 50%'), /No stop has changed/);
  ok('export stake out d.json --books 100');
  ok('export par d.html d.json --variants d.json --spins 100');
});
