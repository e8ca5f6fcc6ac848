import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { analyze, buildPools, createGame, freezePools, toOutcomeGame, validate } from 'slotmath';
import { smallTumbler, wheelTables } from './feature-designs.mjs';
import { near } from './near.mjs';

const stored = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
const saved = (value) => JSON.parse(JSON.stringify(value));
const rtp = (design, options) => analyze(design, options).rtp.actual.total;

test('pools of rounds are saved and read back, and each entry replays to its pay', () => {
  const [design, game] = [wheelTables(), createGame(wheelTables())];
  const pools = saved(buildPools(design, { mode: 'buy' }));
  assert.deepEqual([pools.formatVersion, pools.mode, pools.FREE], [2, 'buy', []]);
  assert.deepEqual(
    pools.BASE.map(({ boards }) => boards.map(({ pay, replay }) => [pay, game.replay(replay).win])),
    [[[1, 1]], [[5, 5]]],
  );
  near(rtp(design, { mode: 'buy', pools }), 0.75);
  // The pools of one mode leave the others to their own.
  near(rtp(design, { pools }), 0.56);
  pools.BASE[0].boards[0].pay = 2;
  assert.throws(() => analyze(design, { mode: 'buy', pools }), /BASE\[0\]\.boards\[0\]/);
});

test('the weights of saved pools of spins decide what they pay', () => {
  const { design } = toOutcomeGame(smallTumbler(), { count: 1 });
  const pools = saved(buildPools(design, { size: 5, seed: 'other' }));
  assert.equal(pools.formatVersion, 2);
  const sum = (boards, of) => boards.reduce((sum, board) => sum + board.weight * of(board), 0);
  for (const [place, { boards }] of pools.BASE.entries()) {
    const mean = sum(boards, ({ pay }) => pay) / sum(boards, () => 1);
    near(analyze(design, { pools }).outcomes.BASE[place].actualAvg, mean);
  }
});

test('a frozen round table takes new weights, and refuses new rules until it is frozen again', () => {
  const frozen = saved(freezePools(wheelTables()));
  assert.deepEqual(Object.keys(frozen.frozenPools.rounds), ['base', 'buy']);
  frozen.roundTables.buy.outcomes[0].weight = 3;
  near(rtp(frozen, { mode: 'buy' }), (3 + 5) / 4 / 4);
  frozen.gameRules.BASE.reels[0].push('X');
  assert.equal(validate(frozen).errors[0].code, 'STALE_POOLS');
  near(rtp(freezePools(frozen)), 0.56);
});

test('a stored frozen round table and stored pools of format 2 pay what they did', () => {
  const frozen = stored('frozen-rounds-v2');
  near(rtp(frozen), 0.56);
  near(rtp(frozen, { mode: 'buy' }), 0.75);
  const [pools, game] = [JSON.parse(stored('pools-v2')), createGame(wheelTables())];
  near(rtp(wheelTables(), { pools }), 0.56);
  assert.deepEqual(
    pools.BASE.map(({ boards }) => [...new Set(boards.map(({ replay }) => game.replay(replay).win))]),
    [[0], [1], [1], [9]],
  );
});
