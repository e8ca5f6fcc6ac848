// What crosses between JavaScript and the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import {
  analyze,
  buildPools,
  DesignError,
  evaluate,
  init,
  loadDesign,
  readStrips,
  roundDistribution,
  simulate,
  solve,
  spins,
  validate,
} from 'slotmath';
import { guarded } from '../../pkg/engine.js';
import { initSync as instance, __wbg_reset_state as restart } from '../../pkg/generated/slotmath.js';
import { wheel, wheelWithFeature } from './designs.mjs';
import { near } from './near.mjs';

const rtp = (design) => analyze(design).rtp.actual.total;

test('a design is an object, text or bytes', async () => {
  await init();
  const text = JSON.stringify(wheel());
  const bytes = new TextEncoder().encode(text);
  const padded = new TextEncoder().encode(`xx${text}xx`);
  const foreign = runInNewContext('Uint8Array.from(bytes).buffer', { bytes });
  const forms = [wheel(), text, `\uFEFF${text}`, bytes, bytes.buffer, padded.subarray(2, -2), foreign];
  for (const form of [...forms, Buffer.from(`\uFEFF${text}`, 'utf16le')]) near(rtp(form), 0.9);
});

test("a file's name, or a file that is not yet read, is told from its contents", () => {
  const names = [
    'game.json',
    'my games/Game 2.JSONC',
    './game',
    '../a/b',
    '/home/me/game',
    'C:\\games\\a',
    'https://a.b/c',
  ];
  for (const name of names)
    assert.throws(() => analyze(name), { code: 'SYNTAX', message: /contents, not its name/ }, name);
  assert.throws(() => readStrips('strips.csv', { symbols: ['A'] }), /readFileSync\("strips.csv"\)/);
  assert.match(validate(new URL('file:///game.json')).errors[0].message, /contents, not a URL/);
  assert.throws(() => simulate(new Blob(['{}'])), /contents, not a Blob/);
  assert.throws(() => analyze(Promise.resolve('{}')), /contents, not a Promise/);

  const text = JSON.stringify(wheel());
  for (const contents of [`${text} // game.json`, `// game.json\n${text}`, `/* a */${text}`]) near(rtp(contents), 0.9);
  assert.doesNotMatch(validate('{"symbols": game.json').errors[0].message, /its name/);
});

test('undefined is absent, a BigInt is a number, and NaN is refused at its place', () => {
  const design = { ...wheel(), featureConfig: undefined };
  design.outcomeTables.BASE.outcomes[1].weight = 20n;
  near(rtp(design), 0.9);
  for (const weight of [Number.NaN, Number.POSITIVE_INFINITY]) {
    design.outcomeTables.BASE.outcomes[1].weight = weight;
    assert.equal(validate(design).errors[0].path, 'outcomeTables.BASE.outcomes[1].weight');
  }
});

test('validate answers whatever it is given', () => {
  const hostile = {
    get symbols() {
      throw new Error('no');
    },
  };
  for (const junk of [undefined, null, 7, '', [], () => {}, Symbol('x'), new Map(), hostile]) {
    const { valid, errors } = validate(junk);
    assert.ok(!valid && errors[0].message);
  }
});

test('a cyclic, bottomless or exploding object is past a limit', () => {
  const cyclic = {};
  cyclic.self = cyclic;
  let deep = [];
  for (let level = 0; level < 100_000; level++) deep = [deep];
  let exploding = Array(100).fill('x'.repeat(100));
  for (let level = 0; level < 8; level++) exploding = Array(100).fill(exploding);
  for (const meta of [cyclic, { deep }, { exploding }])
    assert.equal(validate({ ...wheel(), meta }).errors[0].code, 'LIMIT');
});

test('a refusal is a DesignError with its issues', () => {
  assert.throws(
    () => analyze('{'),
    (error) => {
      assert.ok(error instanceof DesignError && error instanceof Error);
      assert.deepEqual([error.name, error.code, error.issues[0].code], ['DesignError', 'SYNTAX', 'SYNTAX']);
      return true;
    },
  );
  assert.throws(
    () => solve(wheel(), { rtp: 0.4, locked: ['TEN'] }),
    ({ code, reachable }) => {
      near(reachable.min, 0.5, 1e-4);
      return code === 'INFEASIBLE';
    },
  );
});

test('a wrong option is refused, never ignored', () => {
  const wrong = [{ spinz: 5 }, { spins: -1 }, { spins: 1.5 }, { onProgress: 1 }, { onprogress() {} }, 5000];
  for (const options of wrong) assert.throws(() => simulate(wheel(), options), DesignError, JSON.stringify(options));
  assert.throws(() => evaluate(wheel(), [['A', 'A', 'A']], 'FREE'), DesignError);
});

test('results are plain JSON data, and arguments are left alone', () => {
  const design = wheelWithFeature();
  const results = [
    validate(design),
    loadDesign(design),
    evaluate(design, [['A', 'A', 'A']]),
    buildPools(design),
    analyze(design),
    simulate(design, { spins: 1 }),
    [...spins(design, { spins: 100 })],
    roundDistribution(design),
    solve(design, { rtp: 0.96 }),
  ];
  for (const result of results) assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  assert.deepEqual(design, wheelWithFeature());
});

test('100,000 calls, good and bad, leave the wasm memory as it was', () => {
  const text = JSON.stringify(wheel());
  const quick = [
    () => validate(text.slice(1)),
    () => evaluate(text, [['A', 'A', 'A']]),
    () => assert.throws(() => evaluate(text, [['?']]), DesignError),
    () => loadDesign(text),
  ];
  const slow = [
    () => analyze(text),
    () => simulate(text, { spins: 10 }),
    () => assert.throws(() => simulate(text, { spins: 0 }), DesignError),
    () => {
      const [first] = spins(text, { spins: 2 });
      return first;
    },
  ];
  const calls = [...Array(9).fill(quick).flat(), ...slow];
  const memoryAfter = (count) => {
    for (let i = 0; i < count; i++) calls[i % calls.length]();
    return instance().memory.buffer.byteLength;
  };
  // A new instance: memory left over from other tests would hide a leak.
  restart();
  const warm = memoryAfter(1000);
  assert.equal(memoryAfter(100_000), warm);
});

test('after a trap the engine restarts and works on', () => {
  const running = spins(wheel(), { spins: 1e6 });
  running.next();
  const broken = instance();
  const outOfBounds = () => broken.validate(0xfffffff0, 8, 0xfffffff0, 8);
  assert.throws(() => guarded(outOfBounds), /restarted/);
  assert.notEqual(instance(), broken);
  assert.throws(() => [...running], 'a run of the old instance must not go on');
  near(rtp(wheel()), 0.9);
});
