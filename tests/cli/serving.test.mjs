import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from 'slotmath';
import { reelGame, wheel, wheelWithFeature } from '../js/designs.mjs';
import { folderWith } from './run.mjs';

test('play shows a forced round, and replay shows it again', (t) => {
  const { ok, json } = folderWith(t, { 'reels.json': reelGame() });
  const shown = ok('play reels.json --stops 1,2,1 --bet 50');
  assert.match(shown, /stops 1,2,1 \(from 0\) +win 2x\n +\[B\] +\[B\] +\[B\]\n +3 × B on line 1 +2x +100\n/);
  const [, token] = /Token +(\S+)/.exec(shown);
  assert.equal(ok(`replay ${token} -f reels.json`), shown);
  assert.equal(json(`replay ${token} reels.json`).winAmount, 100);
});

test('a bad stop, outcome or token is one clear error', (t) => {
  const { run, json } = folderWith(t, { 'reels.json': reelGame(), 'wheel.json': wheel() });
  for (const [line, status, words] of [
    ['play reels.json --stops 0,4,0', 1, /Reel 2 has 4 stops/],
    ['play reels.json --stops a', 2, /--stops needs/],
    ['play wheel.json --outcome-id TWP', 1, /Did you mean "TWO"/],
    ['replay nonsense reels.json', 1, /no replay token/],
    [`replay ${json('play wheel.json').replay} reels.json`, 1, /other rules or pools/],
    ['export vectors reels.json', 2, /would be overwritten/],
    ['simulate reels.json --stops', 2, /needs --csv/],
  ]) {
    const result = run(line);
    assert.equal(result.status, status, line);
    assert.match(result.stderr, words);
  }
});

test("a vector's draws give its round", (t) => {
  const { ok, read } = folderWith(t, { 'game.json': wheelWithFeature() });
  ok('export vectors out/vectors.json game.json -n 400 --bet 20');
  const { options, vectors } = JSON.parse(read('out/vectors.json'));
  const game = createGame(wheelWithFeature());
  assert.equal(vectors.length, 400);
  assert.ok(vectors.some(({ round }) => round.plays.length === 6));
  for (const { draws, round } of vectors) {
    const random = (n) => {
      const [asked, result] = draws.shift();
      assert.equal(n, asked);
      return result;
    };
    assert.deepEqual(game.playRound({ ...options, random }), round);
    assert.deepEqual(draws, []);
  }
});

test('a simulation says that it checked boards only if it did', (t) => {
  const { ok } = folderWith(t, { 'reels.json': reelGame(), 'wheel.json': wheel() });
  assert.match(ok('simulate wheel.json -n 50'), /Boards checked +50, with 0 mismatches/);
  assert.doesNotMatch(ok('simulate wheel.json -n 50 --no-boards'), /Boards checked/);
  assert.doesNotMatch(ok('simulate reels.json -n 50'), /Boards checked/);
});
