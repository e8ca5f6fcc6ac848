import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { test } from 'node:test';
import { folderWith } from './run.mjs';

test('design serves the designer, and only that, on loopback', async (t) => {
  const { start, run } = folderWith(t);
  const [line] = await once(start('design --port 0 --no-open').stdout, 'data');
  const [, port] = /^http:\/\/127\.0\.0\.1:(\d+)\/\n$/.exec(line);
  const statusOf = async (path) =>
    (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].resume().statusCode;

  for (const path of ['/../node.js', '/%2e%2e/node.js', '/..%2fnode.js', '/%', '/%00'])
    assert.equal(await statusOf(path), 404, path);
  assert.equal(await statusOf('/'), 200);
  const second = run(`design --port ${port} --no-open`);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /already in use/);
});
