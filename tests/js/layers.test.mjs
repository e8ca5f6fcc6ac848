// Imports run one way: a part of the engine, the package or the designer uses only the parts listed before it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

const ROOT = new URL('../../', import.meta.url);

const partOf = (path) => path.split(/[/.]/)[0];
const rustImports = (text) => [...text.matchAll(/\bcrate::([a-z_]+)/g)].map(([, part]) => part);
const scriptImports = (text, file) =>
  [...text.matchAll(/(?:from |import\(?\s*)'(\.[^']*)'/g)].map(([, to]) => partOf(posix.join(posix.dirname(file), to)));

const TREES = {
  src: {
    order: `output error limits digest rng read paytable mechanics design game pay payoff boards count sample round courses load pools
      present play analysis validate strips solve runtime simulate tables export schema wasm lib`,
    importsOf: rustImports,
  },
  'pkg-template': {
    order: 'generated error format listed-modes packed-boards input engine functions play api index node export cli',
    importsOf: scriptImports,
  },
  'www/src': {
    order: 'styles browser i18n input design engine store ui charts table views app main',
    importsOf: scriptImports,
  },
};

for (const [folder, { order, importsOf }] of Object.entries(TREES)) {
  test(`imports in ${folder} run one way`, () => {
    const parts = order.split(/\s+/);
    const files = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((file) => /\.(rs|tsx?)$/.test(file));
    const edges = files.flatMap((name) => {
      const file = name.replaceAll('\\', '/');
      assert.ok(parts.includes(partOf(file)), `give ${folder}/${partOf(file)} a place in the order`);
      const code = readFileSync(new URL(`${folder}/${file}`, ROOT), 'utf8').replace(/^\s*\/\/.*/gm, '');
      return importsOf(code, file).map((to) => ({ file, to }));
    });
    assert.ok(edges.length > 100);
    assert.deepEqual(
      edges.filter(({ file, to }) => parts.indexOf(to) > parts.indexOf(partOf(file))),
      [],
    );
  });
}

test('no two files of a Rust folder import each other, directly or through others', () => {
  const imports = new Map();
  for (const name of readdirSync(new URL('src', ROOT), { recursive: true }).filter((file) => file.endsWith('.rs'))) {
    const file = name.replaceAll('\\', '/');
    const siblings = [...readFileSync(new URL(`src/${file}`, ROOT), 'utf8').matchAll(/^use super::([a-z_]+)::/gm)];
    imports.set(
      file,
      siblings.map(([, sibling]) => posix.join(posix.dirname(file), `${sibling}.rs`)),
    );
  }
  const circleFrom = (path) =>
    (imports.get(path.at(-1)) ?? []).flatMap((next) => {
      if (next === path[0]) return [[...path, next].join(' → ')];
      return path.includes(next) ? [] : circleFrom([...path, next]);
    });
  assert.ok([...imports.values()].flat().length > 100);
  assert.deepEqual(
    [...imports.keys()].flatMap((file) => circleFrom([file])),
    [],
  );
});
