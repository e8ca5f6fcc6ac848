import assert from 'node:assert/strict';
import { test } from 'node:test';
import { count, multiple, rate } from '../../pkg/cli/values.js';
import { wheel } from '../js/designs.mjs';
import { folderWith } from './run.mjs';

test('values as people type them, and none by a guess', () => {
  const read = (kind, texts) => texts.map((text) => kind.parse(text));
  assert.deepEqual(read(count, ['1000000', '1e6', '1_000_000', '1,000,000', '0.1e7']), Array(5).fill(1e6));
  assert.deepEqual(read(count, ['0', '-1', '1.5', '1,5', '1.000', '0x10', '1e99', 'many']), Array(8).fill(undefined));
  assert.deepEqual(read(rate, ['96.1%', '0.961', '.25', '1/200', '1 in 1,000']), [0.961, 0.961, 0.25, 0.005, 0.001]);
  assert.deepEqual(read(rate, ['96', '96,5%', '%', '1/0', '-1%']), Array(5).fill(undefined));
  assert.deepEqual(read(multiple, ['60', '7.5x', 'x']), [60, 7.5, undefined]);
});

test('a mistake gives one message that names it, and a failing exit code', (t) => {
  const { run } = folderWith(t, { 'd.json': wheel(), 'cut.json': '{\n"symbols": [' });
  const mistakes = [
    ['--spinz 5', 2, /--spinz.*--spins/],
    ['-n many', 2, /-n needs a whole number.*"many"/],
    ['-n 5 -n 6', 2, /twice/],
    ['--csv --seed 1', 2, /--csv needs a file name/],
    ['--json=no', 2, /takes no value/],
    ['analyse', 2, /Did you mean analyze/],
    ['analyze d.json cut.json', 2, /too many/],
    ['analyze d.json -f cut.json', 2, /one design/],
    ['analyze d.json --tolerance 1%', 2, /--expect-rtp/],
    ['solve d.json --rtp 96', 2, /96%/],
    ['d.json --csv d.json', 2, /overwrite/],
    ['-f absent.json', 1, /absent\.json: no such file/],
    ['-f .', 1, /folder/],
    ['-f cut.json', 1, /line 2/i],
    ['d.json --pools cut.json', 1, /cut\.json is not/],
    ['d.json --csv d.json/log.csv', 1, /Cannot write d\.json\/log\.csv/],
  ];
  for (const [line, code, message] of mistakes) {
    const { status, stdout, stderr } = run(line);
    assert.deepEqual([status, stdout], [code, ''], line);
    assert.match(stderr, /^error: .*\n$/, line);
    assert.match(stderr, message);
  }
});

test('help and version', (t) => {
  const { ok } = folderWith(t);
  assert.match(ok('-h'), /analyze[\s\S]*--no-visual/);
  assert.match(ok('help solve'), /--hit-rate RATE/);
  assert.match(ok('--version'), /^\d+\.\d+\.\d+\n$/);
});
