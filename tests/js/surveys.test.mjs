import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { analyze, analyzeParallel, preparePools, simulate, simulateParallel, toOutcomeGame } from 'slotmath';
import { wheel } from './designs.mjs';
import { keptLadder, wheelTables } from './feature-designs.mjs';

const reports = async (design, options) => {
  const all = [];
  await preparePools(design, { ...options, onProgress: (progress) => all.push(progress) });
  return all;
};

/** A new process has nothing cached. */
function bridgedAfresh(workers) {
  const script = `
    import { buildPools, preparePools, toOutcomeGame } from 'slotmath';
    const [design, workers] = JSON.parse(process.argv[1]);
    if (workers) await preparePools(design, { bridge: {}, workers });
    const twin = toOutcomeGame(design);
    console.log(JSON.stringify([twin, buildPools(twin.design, { mode: 'buy' })]));`;
  const args = ['--input-type=module', '-e', script, JSON.stringify([keptLadder(), workers])];
  return execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8' });
}

test('the bridge and its pools are the same from any number of workers, and from none', () => {
  const alone = bridgedAfresh(0);
  assert.equal(bridgedAfresh(1), alone);
  assert.equal(bridgedAfresh(3), alone);
});

test('it counts its parts, does only the mode that is asked for, and does nothing twice', async () => {
  const design = wheelTables();
  const ofBuy = await reports(design, { mode: 'buy', workers: 2 });
  const total = ofBuy.length - 1;
  assert.ok(total > 1);
  assert.deepEqual(
    ofBuy,
    ofBuy.map((_, done) => ({ done, total })),
  );
  assert.deepEqual(await reports(design, { workers: 2 }), ofBuy);
  assert.deepEqual(await reports(design), []);
  assert.deepEqual(await reports(wheel()), []);
});

test('workers that are handed the surveys play and analyse as this thread does', async () => {
  const [design, options] = [wheelTables(), { spins: 120_000, seed: 1, mode: 'buy' }];
  assert.deepEqual(await simulateParallel(design, { ...options, workers: 2 }), simulate(design, options));
  design.poolConfig = { seed: 'not prepared' };
  assert.deepEqual(await simulateParallel(design, { ...options, workers: 2 }), simulate(design, options));
  assert.deepEqual(await analyzeParallel(design), analyze(design));
});

test('an abort rejects with its reason, and leaves the engine working', async () => {
  const [design, stop] = [{ ...keptLadder(), poolConfig: { seed: 'aborted' } }, new AbortController()];
  const onProgress = ({ done }) => done === 1 && stop.abort('enough');
  await assert.rejects(
    preparePools(design, { bridge: {}, signal: stop.signal, onProgress }),
    (why) => why === 'enough',
  );
  assert.equal(toOutcomeGame(design).comparison.length, 2);
});

test('bad input is refused by name', async () => {
  await assert.rejects(preparePools('{'), { code: 'SYNTAX' });
  for (const options of [{ workers: 0 }, { brige: {} }, { onProgress: 1 }, { mode: 1 }])
    await assert.rejects(preparePools(wheelTables(), options), { code: 'INVALID_OPTION' });
});
