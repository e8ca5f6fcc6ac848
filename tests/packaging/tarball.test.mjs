import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build, createServer, preview } from 'vite';
import { launchChromium } from '../browser/chromium.mjs';
import { EXPORTED } from './consumer/exporting.cjs';
import { EXPECTED } from './consumer/use.js';
import { projectWith, root, run, scratch } from './project.mjs';

const packed = scratch();
run(root, ['npm', 'pack', '--pack-destination', packed]);
// These are installed here and not with the project, since every install from a git URL would fetch them too.
const TOOLS = ['jest@30', 'jest-environment-jsdom@30', 'webpack@5'];
const project = projectWith([join(packed, readdirSync(packed)[0]), ...TOOLS]);
const tool = (name) => join(root, 'node_modules/.bin', name);
const vite = { root: project, configFile: false, logLevel: 'silent' };
const loopback = { host: '127.0.0.1', port: 0 };

const browser = await launchChromium();
after(() => browser.close());

async function resultsOf(t, server, path = '') {
  t.after(() => server.close());
  const page = await browser.newPage();
  t.after(() => page.close());
  const crash = new Promise((_, reject) => page.on('pageerror', reject));
  await page.goto(server.resolvedUrls.local[0] + path);
  return (await Promise.race([crash, page.waitForFunction('globalThis.results')])).jsonValue();
}

test('import and require need no set-up', () => {
  for (const script of ['esm.js', 'require.cjs'])
    assert.deepEqual(JSON.parse(run(project, ['node', script])), EXPECTED);
});

test('a program that both imports and requires has one engine and one DesignError', () => {
  assert.deepEqual(JSON.parse(run(project, ['node', 'both.js'])), { rtp: '0.960', differences: [], ...EXPORTED });
});

for (const environment of ['node', 'jsdom']) {
  test(`Jest needs no configuration, in its ${environment} environment`, () => {
    const flags = ['--json', `--env=${environment}`, 'jest.test.cjs'];
    const { numPassedTests, success } = JSON.parse(run(project, ['npx', '--no', '--', 'jest', ...flags]));
    assert.deepEqual([numPassedTests, success], [3, true]);
  });
}

test("webpack's bundles for Node run away from the package", () => {
  run(project, ['node', 'webpack.cjs']);
  const elsewhere = scratch();
  cpSync(join(project, 'for-node'), elsewhere, { recursive: true });
  const output = (bundle) => JSON.parse(run(tmpdir(), ['node', join(elsewhere, bundle)]));
  assert.deepEqual([output('esm.js'), output('require.js')], [EXPECTED, EXPECTED]);
  assert.deepEqual(output('both.js'), { rtp: '0.960', differences: [], ...EXPORTED });
});

test('Vitest needs no configuration', () => {
  assert.match(
    run(project, [tool('vitest'), 'run', '--globals', 'vitest.spec.js'], { NO_COLOR: '1' }),
    /Tests\s+1 passed/,
  );
});

test('the types check a strict project', () => {
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  assert.equal(run(project, [tool('tsc'), ...flags, 'typed.ts']), '');
});

test('the command runs on its bundled example', () => {
  assert.match(run(project, ['npx', '--no', '--', 'slotmath', '-n', '100']), /RTP/);
});

test('the JSON Schema can be imported', () => {
  const script = "Object.keys(require('slotmath/design.schema.json').properties).join()";
  assert.match(run(project, ['node', '-p', script]), /outcomeTables/);
});

test('the examples and the wasm file can be imported', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import design from 'slotmath/examples/blank.json' with { type: 'json' };
    const wasm = readFileSync(new URL(import.meta.resolve('slotmath/slotmath.wasm')));
    console.log(design.formatVersion, WebAssembly.validate(wasm));`;
  assert.equal(run(project, ['node', '--input-type=module', '-e', script]), '1 true\n');
});

test('the wasm file is at most 1,100 KB gzipped', { skip: process.env.SLOTMATH_PROFILE === 'quick' }, () => {
  const { length } = gzipSync(readFileSync(join(project, 'node_modules/slotmath/pkg/generated/slotmath_bg.wasm')));
  assert.ok(length <= 1_100_000, `${length} bytes`);
});

test("Vite's dev server: a page and its worker", async (t) => {
  const server = await createServer({ ...vite, server: loopback });
  assert.deepEqual(await resultsOf(t, await server.listen()), [EXPECTED, EXPECTED]);
});

test("Vite's build under a sub-path: a page and its worker", async (t) => {
  const config = { ...vite, base: '/some/path/', preview: loopback };
  await build(config);
  assert.deepEqual(await resultsOf(t, await preview(config)), [EXPECTED, EXPECTED]);
});

test('a plain module script', async (t) => {
  const files = await preview({ ...vite, build: { outDir: '.' }, preview: loopback });
  assert.deepEqual(await resultsOf(t, files, 'plain.html'), [EXPECTED]);
});
