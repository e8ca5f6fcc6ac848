// Whatever has been public stays so. `RECORD_API=1 npm test -- js` adds new names to the record, and removes none.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { spinLogCsv } from 'slotmath';
import { COMMANDS } from '../../pkg/cli/commands/index.js';
import { flagsOf } from '../cli/run.mjs';
import { wheel } from './designs.mjs';

const ROOT = join(import.meta.dirname, '../..');
const RECORD = join(import.meta.dirname, 'public-api.txt');
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

async function entries() {
  const names = [];
  for (const [subpath, target] of Object.entries(JSON.parse(read('package.json')).exports)) {
    const entry = `slotmath${subpath.slice(1)}`;
    names.push(`entry ${entry}`);
    for (const file of [target.node?.import, target.default].filter(Boolean)) {
      const module = await import(`../../${file}`);
      names.push(
        ...Object.keys(module).map((name) => `${file === target.node.import ? 'node' : 'browser'} ${entry} ${name}`),
      );
    }
  }
  return names;
}

const DECLARATIONS = ['generated/types', 'play/options', 'export/progress', 'export/stake', 'export/par/facts'];
const PRIVATE_TYPES = /^(Watched|\w*Facts)$/;

function types() {
  const text = DECLARATIONS.map((file) => read(`pkg/${file}.d.ts`)).join('');
  const bodies = text.replace(/\/\*\*.*?\*\//gs, '').split(/^(?=export |interface )/m);
  const byName = new Map(bodies.map((body) => [/^export (?:interface|type) (\w+)/.exec(body)?.[1], body]));
  byName.delete(undefined);
  const membersOf = (name) => {
    const body = byName.get(name);
    const inherited = /^export interface \w+ extends ([\w, ]+) \{/.exec(body)?.[1].split(', ') ?? [];
    return [...all(body, /^ +([$\w]+)\??:/gm), ...all(body, /("\w+")/g), ...inherited.flatMap(membersOf)];
  };
  return [...byName.keys()]
    .filter((name) => !PRIVATE_TYPES.test(name))
    .flatMap((name) => [`type ${name}`, ...membersOf(name).map((member) => `type ${name} ${member}`)]);
}

function commands() {
  return [...COMMANDS].flatMap(([name, command]) => flagsOf(command).map((flag) => `command ${name} ${flag}`));
}

function columns() {
  const [chunk] = spinLogCsv(wheel(), { spins: 1 });
  const [header] = new TextDecoder().decode(chunk).split('\n');
  return header.split(',').map((name, index) => `column ${String(index + 1).padStart(2, '0')} ${name}`);
}

function crate() {
  const items = all(read('src/lib.rs'), /^pub (?:use|mod) ([^;]*);/gm).join();
  return all(items, /\b(\w+)\b(?!::| as )/g).map((name) => `rust ${name}`);
}

test('nothing that was public is gone', async () => {
  const current = new Set([...(await entries()), ...types(), ...commands(), ...columns(), ...crate()]);
  const recorded = readFileSync(RECORD, 'utf8').split('\n').filter(Boolean);
  if (process.env.RECORD_API) writeFileSync(RECORD, `${[...new Set([...recorded, ...current])].sort().join('\n')}\n`);
  assert.deepEqual(
    recorded.filter((name) => !current.has(name)),
    [],
  );
});

test('the types that were released still hold', () => {
  const strict = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  const args = ['node_modules/typescript/bin/tsc', ...strict, 'tests/fixtures/api-0.1.0.ts'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
});
