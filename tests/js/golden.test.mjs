// Seeded results that every release must repeat. The pinned values are those of release 0.1.0: never edit one.
// Only the fields and columns that it had are compared, so that later releases can add others.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Zstd } from '@hpcc-js/wasm-zstd';
import Papa from 'papaparse';
import { buildPools, spinLogCsv, spins } from 'slotmath';
import { stakeFiles } from 'slotmath/export';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/golden/${name}.json`, import.meta.url), 'utf8'));
const words = (text) => text.trim().split(/\s+/);
const hash = (data) => createHash('sha256').update(data).digest('hex').slice(0, 16);
/** `fields` are the keys that count, at any depth. */
const hashOf = (value, fields) => hash(JSON.stringify(value, fields));

const POOL_FIELDS = words('outcomeId min max avg triggerShare boards grid pay triggers');
const COLUMNS = words(`
  globalSpinIndex baseSpinIndex state outcomeId type winAmount triggeredFeatureId patternSource winConditionType
  generatedWinLine anchorsCount visualRequestedType visualAppliedType visualApplied visualPaylinesChosen
  visualAttemptsUsed visualGuardFailReason visualSeed teaseEligible teaseChanceUsed teaseRoll teaseBlockedBy
  visualGuardFailDetail visualAttemptReasons expectedWinAmount evaluatedWinAmount evaluationMatch evaluatedEventCount
  evaluatedRuleTypes eventsJson stateBefore stateAfter freeRemainingAfter scatterCount scatterGuardApplied
  scatterAttemptsUsed scatterFallbackUsed anyPosSymbolId anyPosTargetCount anyPosActualCount anyPosGuardApplied
  anyPosAttemptsUsed anyPosFallbackUsed`);
const SPIN_FIELDS = COLUMNS.concat(
  words(`grid winEvents eventId ruleType paidSymbolId displaySymbolId positions matchCount paylineIndex metadata
    direction multiplier ways`),
);

function pools(name) {
  const { fingerprint, BASE, FREE } = buildPools(fixture(name));
  assert.ok([...BASE, ...FREE].every(({ boards }) => boards.length > 0));
  return { fingerprint, BASE: hashOf(BASE, POOL_FIELDS), FREE: hashOf(FREE, POOL_FIELDS) };
}

function log(name, maxWin) {
  const design = fixture(name);
  design.betConfig = { ...design.betConfig, maxWin };
  const options = { spins: 3000, seed: 'golden' };
  const played = [...spins(design, options)];
  const { data: rows } = Papa.parse(Buffer.concat([...spinLogCsv(design, options)]).toString(), { delimiter: ',' });
  assert.ok(played.some(({ state }) => state === 'FREE'));
  return {
    count: played.length,
    spins: hashOf(played, SPIN_FIELDS),
    csv: hashOf(rows.map((cells) => cells.slice(0, COLUMNS.length))),
  };
}

/** Books are compared as text, since another version of zstd may compress them differently. */
async function stake(name) {
  const files = {};
  const save = (file, chunks) => {
    files[file] = Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk)));
  };
  await stakeFiles(fixture(name), save, { books: 1000, bonusBooks: 300, seed: 'golden' });
  const zstd = await Zstd.load();
  const modes = JSON.parse(files['index.json']).modes.map(({ name, cost, weights, events }) => {
    zstd.reset();
    return [name, { cost, table: hash(files[weights]), books: hash(zstd.decompressChunk(files[events], 2 ** 26)) }];
  });
  return Object.fromEntries(modes);
}

const CASES = {
  'pools of a ways game': () => pools('ways-pools'),
  'pools of a ways game with strips': () => pools('ways-strip-pools'),
  'pools of a line game with strips': () => pools('line-strip-pools'),
  'the log of fixed outcomes': () => log('fixed-outcomes'),
  'the log of fixed outcomes under a cap': () => log('fixed-outcomes', 20),
  'the log of pools': () => log('ways-pools'),
  'the log of pools under a cap': () => log('ways-pools', 20),
  'the log of pools from strips': () => log('line-strip-pools'),
  'the log of strips': () => log('small-reels'),
  'the log of strips under a cap': () => log('small-reels', 20),
  'the Stake books of fixed outcomes': () => stake('fixed-outcomes'),
  'the Stake books of pools': () => stake('ways-pools'),
  'the Stake books of strips': () => stake('small-reels'),
};

const PINNED = fixture('results-0.1.0');

for (const [name, result] of Object.entries(CASES)) {
  test(`${name}, as released`, async () => assert.deepEqual(await result(), PINNED[name]));
}
