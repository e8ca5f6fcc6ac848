import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, spinLogCsv } from 'slotmath';
import { reelGame, wheel, wheelWithFeature } from './designs.mjs';
import { near } from './near.mjs';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

test('every stop of every reel, once, pays the RTP', () => {
  const game = createGame(reelGame());
  let won = 0;
  for (let cycle = 0; cycle < 64; cycle++) {
    const stops = [cycle & 3, (cycle >> 2) & 3, cycle >> 4];
    const left = [...stops];
    const round = game.playRound({ bet: 7, random: (n) => (n === 4 ? left.shift() : n) });
    assert.deepEqual(round.plays[0].stops, stops);
    assert.deepEqual(game.playRound({ bet: 7, stops }), round);
    won += round.winAmount;
  }
  assert.equal(won, 7 * (10 + 8 * 2));
});

test('a bad generator is named, its own error passes through, and the game plays on', () => {
  const game = createGame(wheel());
  for (const [random, words] of [
    [() => 0.5, /returned 0\.5/],
    [(n) => n, /returned 100\b/],
    [() => Number.NaN, /returned NaN/],
    [() => '1', /returned "1"/],
    [() => 1n, /bigint/],
    [async () => 1, /Promise/],
    [7, /random as a function/],
  ]) {
    assert.throws(() => game.playRound({ random }), { code: 'INVALID_OPTION', message: words });
  }
  const broken = new RangeError('no entropy');
  const fail = () => {
    throw broken;
  };
  assert.throws(
    () => game.playRound({ random: fail }),
    (error) => error === broken,
  );
  assert.equal(game.playRound({ random: (n) => n - 1 }).win, 10);
});

test('only what can come up can be forced', () => {
  const design = wheelWithFeature();
  design.outcomeTables.BASE.outcomes[2].weight = 0;
  design.featureConfig.buyCost = 10.25;
  const game = createGame(design);
  assert.throws(() => game.playRound({ outcomeId: 'TEN' }), { message: /weight of 0/ });
  assert.throws(() => game.playRound({ outcomeId: 'FREE_TWO' }), { message: /Only the paid spin/ });
  assert.throws(() => game.playRound({ mode: 'bonus', bet: 2 }), { message: /multiple of 4\./ });
});

test('a generator may itself play a round', () => {
  const game = createGame(wheel());
  const random = (n) => (game.playRound({ outcomeId: 'TWO' }).win === 2 ? n - 1 : 0);
  assert.equal(game.playRound({ random }).win, 10);
});

test('a game is not moved by later edits, nor lost among many others', () => {
  const design = wheelWithFeature();
  const game = createGame(design);
  const round = game.playRound({ outcomeId: 'GO' });
  design.symbols[1].payouts[3] = 3;
  // Together they are past the memory that is kept for games.
  for (let other = 0; other < 1100; other++) createGame(reelGame());
  assert.deepEqual(game.replay(round.replay), round);
  assert.deepEqual(
    round.plays.map(({ win, spinsLeft }) => [win, spinsLeft]),
    [5, 4, 3, 2, 1, 0].map((left, spin) => [spin && 2, left]),
  );
});

test('a preview prices other weights', () => {
  const game = createGame(wheelWithFeature());
  const { rtp, hitRate, triggerRate } = game.preview({ weights: { BASE: [4, 3, 2, 1] } });
  near(rtp.base, 0.3 * 2 + 0.2 * 10);
  near(rtp.free, 0.1 * 5 * 2);
  near(hitRate, 0.5);
  near(triggerRate, 0.1);
  assert.throws(() => game.preview({ weights: { BASE: [1] } }), { code: 'INVALID_OPTION', message: /each of the 4/ });
  near(game.preview().rtp.total, 1);
});

test('stored tokens replay', () => {
  for (const { design, rounds } of JSON.parse(fixture('replay-tokens-1.json'))) {
    const game = createGame(typeof design === 'string' ? fixture(design) : design);
    for (const { token, win, grids } of rounds) {
      const round = game.replay(token);
      assert.deepEqual([round.win, round.plays.map(({ boards }) => boards[0].grid.join('/'))], [win, grids]);
    }
  }
});

test('the log lists stops only when asked', () => {
  const rows = (options) =>
    Buffer.concat([...spinLogCsv(reelGame(), { spins: 40, seed: 1, ...options })])
      .toString()
      .trim()
      .split(/\r?\n/);
  const [plain, [header, ...spins]] = [rows(), rows({ stops: true })];
  assert.equal(header, `${plain[0]},stop0,stop1,stop2`);
  const win = header.split(',').indexOf('winAmount');
  const game = createGame(reelGame());
  for (const [index, row] of spins.entries()) {
    assert.ok(row.startsWith(plain[index + 1]));
    const cells = row.split(',').map(Number);
    assert.equal(game.playRound({ stops: cells.slice(-3) }).win, cells[win]);
  }
});
