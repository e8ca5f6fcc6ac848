import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8 } from 'fflate';
import { analyze, fingerprint } from 'slotmath';
import { parHtml, parWorkbook } from 'slotmath/export';
import { reelGame, wheel, wheelWithFeature } from './designs.mjs';
import { largeReels } from './large-reels.mjs';
import { near } from './near.mjs';
import {
  assertRows,
  assertStoredValues,
  beside,
  cellsOf,
  example,
  NEEDS_OFFICE,
  partsOf,
  SHORT,
  textOf,
} from './par-workbook.mjs';

test('the summary has the exact RTP as a value and again as a formula', async () => {
  for (const [design, rtp] of [
    [wheel(), 0.9],
    [wheelWithFeature(), 1],
    [reelGame(), 26 / 64],
  ]) {
    const cells = cellsOf(await partsOf(design));
    const [exact, summed] = [beside(cells, 'RTP'), beside(cells, 'RTP from the tables')];
    assert.ok(!exact.formula && summed.formula);
    near(exact.value, rtp);
    near(summed.value, rtp);
    assert.equal(beside(cells, 'Design fingerprint').text, fingerprint(design));
  }
});

test('under a cap, the tables are checked against the RTP before it', async () => {
  const cells = cellsOf(await partsOf({ ...wheelWithFeature(), betConfig: { maxWin: 6 } }));
  near(beside(cells, 'RTP').value, 0.76);
  for (const label of ['RTP from the tables, before the cap', 'The same by the engine'])
    near(beside(cells, label).value, 1);
});

test('the summary says what the game is, what it costs and how it swings', async () => {
  const design = {
    ...reelGame(),
    meta: { name: 'Three', version: '1.2' },
    betConfig: { coins: 2, betLevels: [1, 2.5] },
  };
  // Of 64 boards, one pays 5 bets and eight pay 1.
  const deviation = Math.sqrt(33 / 64 - (13 / 64) ** 2);
  const text = await textOf(design);
  assertRows(text, [
    ...[`Name|Three\nVersion|1.2\nDesign fingerprint|${fingerprint(design)}\nEngine|slotmath `, 'Lines|1|'],
    ...['Cycle of BASE|64', 'Coins in a bet|2', 'Bets|1, 2.5', 'A||HIGH||10', 'Only the highest win on a line pays'],
    ...['Top award|5x|3 × A', 'Top award, once in|64.00', 'Rounds|Low, 90%|High, 90%|Low, 95%|High, 95%'],
    `Volatility index at 90%|${(1.644854 * deviation).toFixed(4)}`,
    `Volatility index at 95%|${(1.959964 * deviation).toFixed(4)}`,
  ]);
});

test('near misses and teases are on only where a board can show them', async () => {
  const effects = async (design) => {
    const cells = cellsOf(await partsOf(design));
    return [beside(cells, 'Near misses').text, beside(cells, 'Teases').text];
  };
  const design = example('fixed-outcomes');
  assert.deepEqual(await effects(design), ['on', 'on']);
  assert.deepEqual(await effects({ ...design, visualConfig: { enabled: false } }), ['off', 'off']);
  assert.deepEqual(await effects(wheel()), ['off', 'off']);
});

test('names stay text, in the workbook and on the page', async () => {
  const design = { ...wheel(), meta: { name: '<script>\u0001' } };
  Object.assign(design.outcomeTables.BASE.outcomes[0], { id: '=1+1', name: '_x0041_' });
  const texts = [...cellsOf(await partsOf(design)).values()].map(({ text }) => text);
  for (const text of ['=1+1', '_x005F_x0041_', 'PAR sheet: &#60;script&#62;\ufffd'])
    assert.ok(texts.includes(text), text);
  const page = await (await parHtml(design, SHORT)).text();
  assert.ok(!page.includes('<script') && page.includes('<td>=1+1</td>'));
  assert.ok(page.includes('90.0000%') && page.includes('<svg') && page.includes(fingerprint(design)));
});

test('a game that cannot be played has no sheet', async () => {
  const design = wheel();
  design.outcomeTables.BASE.outcomes[1].multiplierRange = { min: 3, max: 4 };
  await assert.rejects(parWorkbook(design), { code: 'EMPTY_POOL' });
  await assert.rejects(parHtml(wheel(), { spin: 5 }), { code: 'INVALID_OPTION' });
});

test('LibreOffice works out every formula as it is stored', NEEDS_OFFICE, async (t) => {
  const capped = { ...wheelWithFeature(), betConfig: { maxWin: 6 } };
  const designs = [capped, ...['fixed-outcomes', 'reels-lines', 'reels-ways', 'strips-and-weights'].map(example)];
  const books = await Promise.all(designs.map((design) => partsOf(design)));
  assertStoredValues(t, books);
});

test('the sheet lists each issue once, by the id of its symbol, and counts from 1', async () => {
  const design = reelGame();
  design.symbols[1].payout = 3;
  const page = await (await parHtml(design, SHORT)).text();
  assert.equal(page.match(/UNKNOWN_KEY/g).length, 1);
  assert.match(page, /symbol B: /);
  assert.match(page, /<\/svg>1: 1 1 1</);
  assert.match(page, /Stop<\/th>.*?<tbody><tr><td>1</);
});

test('a small share of the RTP has no exponent', async () => {
  const design = wheel();
  design.outcomeTables.BASE.outcomes[2].weight = 0.00069;
  // 10 × 0.00069 ÷ 95.00069
  assert.match(await (await parHtml(design, SHORT)).text(), />0\.0073%<\/text>/);
});

test('a sampled figure stays a number in the workbook, and shows its error', async () => {
  const design = largeReels();
  const parts = await partsOf(design);
  assert.equal(beside(cellsOf(parts), 'Hit rate').value, analyze(design).hitRate);
  assert.match(strFromU8(parts['xl/styles.xml']), /0\.0+%&#34; ± 0\.\d+%&#34;/);
  const page = await (await parHtml(design, SHORT)).text();
  for (const label of ['RTP', 'Estimated RTP', 'Hit rate', 'Standard deviation', 'Volatility index at 90%'])
    assert.match(page, new RegExp(`>${label}</th><td[^>]*>[\\d.%]+ ± `));
  assert.doesNotMatch(page, /Exact RTP/);
});

test('estimates come with the size and the seed of their sample', async () => {
  const design = { ...example('book'), poolConfig: { seed: 'lab' } };
  const cells = cellsOf(await partsOf(design));
  assert.ok(beside(cells, 'Spins sampled').value > 1000);
  assert.equal(beside(cells, 'Spins sampled').value, analyze(design).spinsSampled);
  assert.equal(beside(cells, 'Seed of the sample').text, 'lab');
});

/** Two reels of two rows, paid by ways. */
const doublingWays = (rules, rest) => ({
  formatVersion: 2,
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 2: 5 } },
    { id: 'W', type: 'WILD', multiplier: 2 },
    { id: 'X', type: 'BONUS' },
  ],
  gameRules: {
    BASE: { grid: { rows: 2, cols: 2 }, winCondition: 'ways', reels: [[...'AXXX'], [...'AWXX']], ...rules },
  },
  ...rest,
});

test('the rules state every multiplier as it is played', async () => {
  // The first reel shows half an A. The second shows half an A and half a wild, which counts as two: 0.5 × 1.5 ways.
  assertRows(await textOf(doublingWays({ multiplier: { 1: 3, 5: 1 } })), [
    `RTP|${(100 * 0.75 * 5 * 2).toFixed(4)}%`,
    'Wild multipliers|a wild counts as that many cells of its reel',
    'Multiplier|each spin draws one of 1 (weight 3), 5 (weight 1), on wins and scatter pays',
  ]);
  const { reels } = doublingWays().gameRules.BASE;
  const reelSets = [
    { id: 'usual', weight: 3, reels },
    { id: 'hot', weight: 1, reels, multiplier: 4 },
  ];
  const text = await textOf(doublingWays({ reels: undefined, reelSets }));
  assertRows(text, ['Multiplier|In BASE (reel set hot): 4, on wins and scatter pays']);
  assert.doesNotMatch(text, /Multiplier\|In BASE \(reel set usual/);
});

test('the top award says what it leaves out', async () => {
  const remark = async (design) => /Top award\|5x\|(.*)/.exec(await textOf(design))[1];
  assert.match(await remark(doublingWays()), /one way, before the multipliers of wilds\.$/);
  assert.match(await remark(doublingWays({}, { betConfig: { maxWin: 4 } })), /The cap cuts it to 4x\.$/);
  assert.doesNotMatch(await remark(doublingWays({}, { betConfig: { maxWin: 5 } })), /cap/);
});

test('a pattern counts only the lines with its readings, and says so', async () => {
  const cherries = {
    formatVersion: 2,
    symbols: [
      { id: 'C', type: 'LOW', anywhereOnLine: true, payouts: { 1: 1, 2: 9 } },
      { id: 'X', type: 'BONUS' },
    ],
    gameRules: { BASE: { grid: { rows: 1, cols: 2 }, paylines: [[0, 0]], reels: [[...'CXXX'], [...'CXXX']] } },
  };
  // All 16 lines fit the symbols, and 1 × 3 + 3 × 1 of them have one cherry.
  assertRows(await textOf(cherries), ['C/X · C/X|1 × C (no. 2)|6|', 'only those with just its readings']);
});

test('a sampled win distribution says that its errors can hold a bound', async () => {
  const design = doublingWays({ grid: { rows: 5, cols: 5 }, reels: undefined, cellWeights: { A: 1, W: 1, X: 30 } });
  assert.match(await textOf(design), /± their standard error\. Where pays are put in bins, the ± also holds a bound/);
});
