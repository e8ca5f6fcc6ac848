// How the command behaves as a process: on a terminal, under Ctrl-C, and when its output does not fit.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { wheel } from '../js/designs.mjs';
import { folderWith, MAIN } from './run.mjs';

const env = { ...process.env, NODE: process.execPath, MAIN, SHELL: '/bin/sh' };
const SLOTMATH = 'exec "$NODE" "$MAIN"';
const CTRL_C = '\x03';
const onLinux = { skip: process.platform !== 'linux' && 'needs the `script` of util-linux' };

/** The wheel's pools are tiny, which draws advice that is not the subject here. */
const withoutAdvice = (stderr) => stderr.replace(/^warning: .*\[REPEATING_BOARDS\]\n/gm, '');

/** Runs the command on a terminal, and types Ctrl-C once that shows `sign`. */
async function interruptedAt(sign, cwd, line) {
  const terminal = spawn('script', ['-qec', `${SLOTMATH} ${line}`, '/dev/null'], { cwd, env });
  let shown = '';
  terminal.stdout.setEncoding('utf8').on('data', (text) => {
    if (!sign.test(shown) && sign.test(shown + text)) terminal.stdin.write(CTRL_C);
    shown += text;
  });
  const [status] = await once(terminal, 'close');
  return { status, shown };
}

/** Its pools take one call into the engine, of many seconds. */
function slowToPool() {
  const design = wheel();
  const paylines = Array.from({ length: 100 }, (_, line) =>
    [...line.toString(4).padStart(8, '0')].reverse().map(Number),
  );
  design.symbols = [...'ABCDEFGH'].map((id, rank) => ({
    id,
    type: 'LOW',
    payouts: { 3: 1 + rank, 5: 9 + rank, 8: 99 },
  }));
  design.gameRules.BASE = { grid: { rows: 4, cols: 8 }, paylines };
  design.poolConfig = { size: 8000 };
  design.outcomeTables.BASE.outcomes = Array.from({ length: 40 }, (_, index) => ({
    id: `WIN_${index}`,
    weight: 1,
    multiplierRange: { min: 1000 + 50 * index, max: 1001 + 50 * index },
  }));
  return design;
}

for (const line of [
  'analyze',
  'pools -o new/pools.json',
  '--csv new/log.csv',
  'export stake new/out',
  'export par a.html',
]) {
  test(`${line} shows progress inside a long engine call, and Ctrl-C leaves nothing`, onLinux, async (t) => {
    const { cwd, list } = folderWith(t, { 'd.json': slowToPool() });
    const { status, shown } = await interruptedAt(/ 1\.\d s| [2-9]\.\d s/, cwd, `${line} -f d.json`);
    assert.deepEqual([status, list()], [130, ['d.json']], shown);
    assert.ok(shown.endsWith('\r\x1b[K'), 'the progress line is cleared');
    assert.doesNotMatch(shown, /\n/);
  });
}

test('work of a known length shows a bar, and only on a terminal', onLinux, async (t) => {
  const { cwd, run } = folderWith(t, { 'd.json': wheel() });
  assert.equal((await interruptedAt(/Simulating [█░]{30} \d+%/, cwd, 'd.json -n 1e12')).status, 130);
  assert.equal(withoutAdvice(run('d.json -n 5e6').stderr), '');
});

test('output that is cut short fails, wherever it goes', (t) => {
  const { cwd, list } = folderWith(t, { 'd.json': { ...wheel(), _note: 'x'.repeat(2000) } });
  const limited = (line) => spawnSync('sh', ['-c', `ulimit -f 1; ${SLOTMATH} ${line}`], { cwd, env, encoding: 'utf8' });
  for (const line of ['rounds d.json --json', 'd.json -n 100', '--help']) {
    const { status, stderr } = limited(`${line} > out.txt`);
    assert.deepEqual([status, withoutAdvice(stderr)], [1, 'error: Cannot write the output: file too large.\n'], line);
  }
  const files = [
    'pools -o',
    'freeze -o',
    'solve --rtp 96% -o',
    'variants -o',
    'export par -n 100',
    'export stake --books 1000',
  ];
  for (const line of files) {
    const { status, stderr } = limited(`${line} new/file.html -f d.json`);
    assert.equal(status, 1, line);
    assert.match(stderr, /Cannot write (to )?new\/file.html.*: file too large/, line);
  }
  assert.deepEqual(list(), ['d.json', 'out.txt']);
});

test('a design comes from stdin, and a large result arrives whole through a pipe', (t) => {
  const { ok } = folderWith(t);
  const design = wheel();
  design.gameRules.BASE.grid.rows = 4;
  const text = ok('pools - --size 2500 --json', { input: JSON.stringify(design), maxBuffer: 2 ** 26 });
  const pools = JSON.parse(text);
  assert.ok(text === `${JSON.stringify(pools, null, 2)}\n`, 'indented as any other result');
  assert.equal(pools.BASE[0].boards.length, 2500);
  assert.deepEqual(
    pools.BASE.map(({ outcomeId }) => outcomeId),
    ['NONE', 'TWO', 'TEN'],
  );
});

test('Ctrl-C in a search for strips keeps the best so far, under another name', onLinux, async (t) => {
  // A cascade makes the RTP an estimate, so that the search takes many steps.
  const lines = readFileSync(new URL('../../examples/reels-lines.json', import.meta.url), 'utf8');
  const design = lines.replace('"reels":', '"cascade": {}, "reels":');
  const { cwd, list, read } = folderWith(t, { 'd.json': design });
  const { status, shown } = await interruptedAt(/Searching for/, cwd, 'solve d.json --rtp 70% -o d.json');
  assert.match(shown, /Best so far[\s\S]*NOT met/);
  assert.deepEqual([status, list(), read('d.json')], [130, ['d-unmet.json', 'd.json'], design]);
});
