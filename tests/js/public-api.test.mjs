// Whatever has been public stays so. `RECORD_API=1 npm test -- js` adds new names to the record, and removes none.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { spinLogCsv } from 'slotmath';
import { COMMANDS } from '../../pkg/cli/commands/index.js';
import { flagsOf } from '../cli/run.mjs';
import { wheel } from './designs.mjs';

const RECORD = join(import.meta.dirname, 'public-api.txt');
const read = (file) => readFileSync(join(import.meta.dirname, '../..', file), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

async function entries() {
  const names = [];
  for (const [subpath, target] of Object.entries(JSON.parse(read('package.json')).exports)) {
    const entry = `slotmath${subpath.slice(1)}`;
    names.push(`entry ${entry}`);
    for (const file of [target.node, target.default].filter(Boolean)) {
      const module = await import(`../../${file}`);
      names.push(...Object.keys(module).map((name) => `${file === target.node ? 'node' : 'browser'} ${entry} ${name}`));
    }
  }
  return names;
}

function types() {
  const declarations = (read('pkg/generated/types.d.ts') + read('pkg/play/options.d.ts')).replace(
    /\/\*\*.*?\*\//gs,
    '',
  );
  return declarations
    .split(/^export (?:interface|type) /m)
    .slice(1)
    .flatMap((body) => {
      const [name] = /^\w+/.exec(body);
      const members = [...all(body, /^ +([$\w]+)\??:/gm), ...all(body, /("\w+")/g)];
      return [`type ${name}`, ...members.map((member) => `type ${name} ${member}`)];
    });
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
