import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, analyzeParallel } from 'slotmath';
import { folderWith } from '../cli/run.mjs';
import { reelGame, wheel } from './designs.mjs';
import { near } from './near.mjs';

/**
 * The top row wins 10 with chance 1/8 and is then dealt anew, so a spin pays 10/7. Twelve blanks and an idle second row
 * give it so many boards that no time goes into trying to enumerate them.
 */
function tumbling() {
  const blanks = Array.from({ length: 12 }, (_, index) => `X${index}`);
  const { gameRules } = wheel();
  const cellWeights = { A: 12, ...Object.fromEntries(blanks.map((id) => [id, 1])) };
  return {
    symbols: [{ id: 'A', type: 'HIGH', payouts: { 3: 10 } }, ...blanks.map((id) => ({ id, type: 'BONUS' }))],
    gameRules: { BASE: { ...gameRules.BASE, grid: { rows: 2, cols: 3 }, cellWeights, cascade: { maxBoards: 1000 } } },
  };
}

test('an estimate narrows to the precision asked, to the same bits on any number of workers', async () => {
  const [precision, seen] = [0.0006, []];
  const found = await analyzeParallel(tumbling(), { precision, workers: 3, onProgress: (now) => seen.push(now) });
  assert.deepEqual(await analyzeParallel(tumbling(), { precision, workers: 1 }), found);
  assert.ok(found.stdErrors.rtp <= precision && analyze(tumbling()).stdErrors.rtp > precision);
  near(found.rtp.actual.total, 10 / 7, 4 * found.stdErrors.rtp);
  const errors = seen.map(({ stdErrors }) => stdErrors.rtp);
  assert.deepEqual(
    errors,
    errors.toSorted((a, b) => b - a),
  );
  assert.ok(seen.at(-1).secondsLeft >= 0 && seen.at(-1).done > 0 && seen.at(-1).done <= 1);
});

test('an exact game needs no more than its analysis', async () => {
  assert.deepEqual(await analyzeParallel(reelGame()), analyze(reelGame()));
});

test('it can be cancelled, and refuses what it cannot do', async () => {
  const stop = new AbortController();
  const options = { precision: 1e-5, signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(analyzeParallel(tumbling(), options), { name: 'AbortError' });
  await assert.rejects(analyzeParallel(tumbling(), { precision: 0 }), { code: 'UNSUPPORTED', message: /cellWeights/ });
  for (const bad of [{ precision: -1 }, { workers: 0 }, { precison: 1 }]) {
    await assert.rejects(analyzeParallel(tumbling(), bad), { code: 'INVALID_OPTION' });
  }
});

test('the command refines, and lists the cascades', (t) => {
  const { ok, json } = folderWith(t, { 'game.json': tumbling() });
  assert.ok(json('analyze game.json --precision 0.1%').stdErrors.rtp <= 0.001);
  assert.match(ok('analyze game.json'), /BASE cascades.*\n.*\n +1 +87\.\d+.* 125\.0000%\n/);
});
