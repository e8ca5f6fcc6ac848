import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { load } from './load.mjs';

const { readShareHash, shareHash } = await load('store/share.ts');

const link = (bytes, version = 1) => `#design=${version}.${deflateRawSync(bytes).toString('base64url')}`;
const refused = (hash, code, text) =>
  assert.rejects(readShareHash(hash), ({ issues: [issue] }) => issue.code === code && text.test(issue.template));

test('a link is raw deflate in base64url, both ways', async () => {
  const text = JSON.stringify({ name: '燈籠 🏮', numbers: Array.from({ length: 5000 }, (_, i) => i * i) });
  const [head, data] = (await shareHash(text)).split('.');
  assert.equal(head, '#design=1');
  assert.equal(inflateRawSync(Buffer.from(data, 'base64url')).toString(), text);
  assert.equal(await readShareHash(link(text)), text);
});

test('a link that inflates past the limit is refused', () => refused(link(Buffer.alloc(100e6, 32)), 'LIMIT', /16 MB/));

test('a damaged link and a later format are told apart', async () => {
  await refused(link(JSON.stringify([...Array(200).keys()])).slice(0, -20), 'BAD_LINK', /damaged/);
  await refused('#design=1.%%%', 'BAD_LINK', /damaged/);
  await refused(link('{}', 2), 'BAD_LINK', /later designer/);
});
