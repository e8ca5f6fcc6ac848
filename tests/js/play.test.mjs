import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { buildPools, DesignError, simulate, simulateParallel, spinLogCsv, spins } from 'slotmath';
import { wheel, wheelWithFeature } from './designs.mjs';

const design = wheelWithFeature();

function drain(generator) {
  const items = [];
  for (let step = generator.next(); ; step = generator.next()) {
    if (step.done) return { items, report: step.value };
    items.push(step.value);
  }
}

test('any number of workers gives the report of simulate', async () => {
  const options = { spins: 400_001, seed: 'text', pools: buildPools(design) };
  const alone = simulate(design, options);
  for (const workers of [1, 2, 5]) assert.deepEqual(await simulateParallel(design, { ...options, workers }), alone);
});

test('workers share the seed that is drawn for them', async () => {
  const report = await simulateParallel(design, { spins: 3e6, boards: false, workers: 3 });
  assert.deepEqual(simulate(design, { spins: 3e6, boards: false, seed: report.seed }), report);
});

test('progress rises to the whole run and its RTP', async () => {
  for (const run of [simulate, simulateParallel, (...args) => drain(spinLogCsv(...args)).report]) {
    const seen = [];
    const report = await run(design, { spins: 60_000, seed: 1, onProgress: (progress) => seen.push(progress) });
    assert.ok(seen.length > 1 && seen.every(({ spins }, i) => spins >= (seen[i - 1]?.spins ?? 0)));
    assert.deepEqual(seen.at(-1), { spins: 60_000, total: 60_000, rtp: report.rtp });
  }
});

test('a signal stops a run, before or after it starts', async () => {
  const endless = { spins: 1e12, workers: 2 };
  await assert.rejects(simulateParallel(design, { ...endless, signal: AbortSignal.abort() }), { name: 'AbortError' });
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('enough'));
  await assert.rejects(simulateParallel(design, { ...endless, signal: controller.signal, onProgress }), /enough/);
});

test("an error in onProgress stops a run and is the caller's own", async () => {
  const mine = { issues: 'not the engine' };
  const options = {
    spins: 1e12,
    onProgress: () => {
      throw mine;
    },
  };
  assert.throws(
    () => simulate(design, options),
    (error) => error === mine,
  );
  await assert.rejects(simulateParallel(design, options), (error) => error === mine);
});

test('a refusal comes back from the workers as a DesignError', async () => {
  const empty = wheel();
  empty.outcomeTables.BASE.outcomes[1].multiplierRange = { min: 3, max: 4 };
  const isEmptyPool = (error) => error instanceof DesignError && error.code === 'EMPTY_POOL';
  await assert.rejects(simulateParallel(empty, { spins: 1e6, seed: 1, workers: 2 }), isEmptyPool);
  for (const workers of [0, 1.5, 1e6])
    await assert.rejects(simulateParallel(design, { workers }), { code: 'INVALID_OPTION' });
});

test('workers start under node --eval, and let the process end', () => {
  const script = `import { simulateParallel } from 'slotmath';
    console.log((await simulateParallel(${JSON.stringify(design)})).baseSpins)`;
  const options = { cwd: import.meta.dirname, encoding: 'utf8', timeout: 60_000 };
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', script], options).trim(), '10000');
});

test('the log, the CSV and the report tell of the same run', () => {
  const options = { spins: 3000, seed: 7 };
  const log = drain(spins(design, options));
  const csv = drain(spinLogCsv(design, options));
  const [header, ...rows] = Buffer.concat(csv.items).toString().trimEnd().split('\n');
  const column = header.split(',').indexOf('outcomeId');
  assert.deepEqual(
    rows.map((row) => row.split(',')[column]),
    log.items.map((spin) => spin.outcomeId),
  );
  assert.equal(
    log.items.reduce((sum, spin) => sum + spin.winAmount, 0),
    log.report.totalWin,
  );
  assert.deepEqual([log.report, csv.report], Array(2).fill(simulate(design, options)));
});

test('spins refuses at the call, and plays only what is asked for', () => {
  assert.throws(() => spins('{'), DesignError);
  const [first, second] = spins(wheel(), { spins: 1e12 });
  assert.deepEqual([first.globalSpinIndex, second.globalSpinIndex], [1, 2]);
});
