import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  asFile,
  button,
  downloadBy,
  example,
  field,
  openDesign,
  openPage,
  pasteText,
  saved,
  shows,
  visit,
} from './designer.mjs';

/** One line of three cells. A is 1 stop in 4 and pays 10, B pays 1: the RTP is (10 + 27) ÷ 64. */
const small = (rules = {}) => ({
  symbols: [
    { id: 'A', type: 'HIGH', payouts: { 3: 10 } },
    { id: 'B', type: 'LOW', payouts: { 3: 1 } },
  ],
  gameRules: {
    BASE: { grid: { rows: 1, cols: 3 }, paylines: [[0, 0, 0]], reels: Array(3).fill([...'ABBB']), ...rules },
  },
});

async function open(t, design, rtp) {
  const page = await openPage(t);
  await openDesign(page, design);
  if (rtp) await shows(page, rtp);
  return page;
}

const count = (page, id, reel) => field(page, `Count of ${id} on reel ${reel}`);
const tally = (reels, id) => reels.map((strip) => strip.filter((stop) => stop === id).length);
const solver = (page) => page.getByRole('region', { name: 'Strip solver' });
const cells = async (scope) =>
  (await scope.locator('tbody tr').allInnerTexts()).map((row) => row.trim().replace(/\s+/g, ' '));

async function type(input, text) {
  await input.fill(text);
  await input.press('Enter');
}

test('from New, a game with free spins meets three targets in at most 15 actions', async (t) => {
  const page = await openPage(t);
  const actions = [
    () => button(page, 'New').click(),
    () => page.getByText('Reel game with free spins').click(),
    () => page.getByTestId('strips-rtp').fill('96'),
    () => page.getByTestId('strips-hitRate').fill('28'),
    () => page.getByTestId('strips-featureOdds').fill('150'),
    () => button(page, 'Solve the strips').click(),
    () => button(page, 'Apply strips').click(),
  ];
  assert.ok(actions.length <= 15);
  for (const act of actions) await act();
  await shows(page, '96.00%');

  // Every position of the saved strips is counted here, without the engine.
  const { gameRules, featureConfig } = await saved(page);
  const { reels, grid, paylines } = gameRules.BASE;
  assert.deepEqual([grid, Boolean(featureConfig.freeSpinCount)], [{ rows: 3, cols: 5 }, true]);
  const windows = reels.map((strip) =>
    strip.map((_, top) => [0, 1, 2].map((row) => strip[(top + row) % strip.length])),
  );
  const scatterOdds = (reel) => {
    const odds = [0, 0, 0, 0];
    for (const window of reel) odds[window.filter((id) => id === 'S').length] += 1 / reel.length;
    return odds;
  };
  const atLeast = (wanted, [reel, ...rest]) =>
    reel ? scatterOdds(reel).reduce((sum, odds, n) => sum + odds * atLeast(wanted - n, rest), 0) : Number(wanted <= 0);
  assert.ok(Math.abs(150 * atLeast(3, windows) - 1) <= 0.02);
  // Every symbol pays from three, so the first three reels decide whether a line wins.
  let hitRate = 0;
  const boards = windows[0].flatMap((a) => windows[1].flatMap((b) => windows[2].map((c) => [a, b, c])));
  const lateScatters = [0, 1, 2, 3].map((had) => atLeast(3 - had, windows.slice(3)));
  for (const board of boards) {
    const wins = (line) => {
      const ids = board.map((window, reel) => window[line[reel]]).filter((id) => id !== 'W');
      return !ids.includes('S') && new Set(ids).size <= 1;
    };
    const had = Math.min(3, board.flat().filter((id) => id === 'S').length);
    hitRate += (paylines.some(wins) ? 1 : lateScatters[had]) / boards.length;
  }
  assert.ok(Math.abs(hitRate - 0.28) <= 0.0025, String(hitRate));

  await button(page, 'Undo').click();
  assert.deepEqual((await saved(page)).gameRules, example('reels-lines').gameRules);
});

test('a count says what one more does, and the strips follow an edit or a paste', async (t) => {
  const page = await open(t, small(), '57.81%');
  // One more A gives (2 × 10 + 3 × 9) ÷ 80 = 58.75%, and one more B (10 + 4 × 9) ÷ 80 = 57.5%.
  const gain = (id, text) =>
    count(page, id, 1).locator('xpath=../span[not(contains(@class,"outdated"))]').getByText(text).waitFor();
  await gain('A', '+0.94');
  await gain('B', '−0.31');
  await type(count(page, 'A', 1), '2');
  await shows(page, '58.75%');

  await count(page, 'A', 2).focus();
  await pasteText(page, '2\t2\n2\t2');
  await page.getByText('Stops changed: 2.').waitFor();
  // (10 × 2 × 2 × 2 + 3 × 2 × 2) ÷ 80.
  await shows(page, '115.00%');

  await count(page, 'A', 1).focus();
  await pasteText(page, '0\n0');
  await page.getByText('Reel 1 has no stop.').waitFor();
  assert.equal(await count(page, 'A', 1).inputValue(), '2');

  await pasteText(page, 'Symbol\tR1\tR2\tR3\nb\t3\t2\t4');
  const dialog = page.getByRole('dialog', { name: 'Counts for “Base game”' });
  await dialog.getByText('The symbols that are left out keep their counts.').waitFor();
  assert.deepEqual(await cells(dialog), ['B 3 2 2 → 4']);
  await button(dialog, 'Apply').click();
  const { reels } = (await saved(page)).gameRules.BASE;
  assert.deepEqual([...tally(reels, 'A'), ...tally(reels, 'B')], [2, 2, 2, 3, 2, 4]);
});

test('counts of inherited strips change only the state or the set that is shown', async (t) => {
  const given = example('reels-lines');
  const page = await open(t, given, '96.00%');
  await page.getByRole('radio', { name: 'Free spins' }).check();
  await type(count(page, 'W', 1), '3');
  const { BASE, FREE } = (await saved(page)).gameRules;
  assert.deepEqual(BASE.reels, given.gameRules.BASE.reels);
  assert.deepEqual(tally(FREE.reels, 'W'), [3, 2, 1, 2, 1]);

  // The strips are compared as they are played, so only the three stops differ.
  await visit(page, 'Compare');
  const stops = page.getByRole('region', { name: 'Stops that differ' });
  await stops.waitFor();
  assert.deepEqual(
    (await cells(stops)).map((row) => /Free spins 1 \d+ added W$/.test(row)),
    [true, true, true],
  );

  const reelSets = ['X', 'Y'].map((id) => ({ id, weight: 1 }));
  await openDesign(page, { formatVersion: 2, ...small({ reelSets }) });
  await shows(page, '57.81%');
  await page.getByRole('tab', { name: /^Y/ }).click();
  await type(count(page, 'A', 1), '2');
  await shows(page, '58.28%');
  await page.getByRole('tab', { name: /^Shared/ }).click();
  await type(count(page, 'A', 1), '2');
  await shows(page, '58.75%');
});

test('a counts file opens where strips are imported, in either direction', async (t) => {
  const page = await open(t, small(), '57.81%');
  const dialog = page.getByRole('dialog', { name: 'Counts for “Base game”' });
  await page.getByTestId('open-strips').setInputFiles(asFile(',Reel 1,Reel 2,Reel 3\nA,2,1,1\nB,3,3,3', 'counts.csv'));
  await button(dialog, 'Apply').click();
  await shows(page, '58.75%');
  await dialog.waitFor({ state: 'detached' });
  await page.getByTestId('open-counts').setInputFiles(asFile(',A,B\nReel 1,1,4\nReel 2,1,3\nReel 3,1,3', 'counts.csv'));
  await button(dialog, 'Apply').click();
  await shows(page, '57.50%');
});

test('a fresh layout has its stacks, and each weight stays with its symbol', async (t) => {
  const reels = Array(3).fill([...'ABABAB']);
  // A has 6 of the weight of 15, so the RTP is 10 × 0.4³ + 0.6³.
  const design = {
    formatVersion: 2,
    ...small({ reels, grid: { rows: 2, cols: 3 }, stopWeights: Array(3).fill([1, 3, 2, 3, 3, 3]) }),
  };
  const page = await open(t, design, '85.60%');
  await button(page, 'Lay out afresh').click();
  await field(page, 'Stack of A').fill('3');
  await field(page, 'Keep A apart').check();
  await page.getByText('cannot both come in stacks and stay apart').waitFor();
  await field(page, 'Keep A apart').uncheck();
  await button(page.getByRole('dialog'), 'Apply').click();
  for (const strip of (await saved(page)).gameRules.BASE.reels) assert.match(strip.join('').repeat(2), /AAABBB/);
  await shows(page, '85.60%');
});

test('the solver keeps locks, names the nearest, and never undoes an edit', async (t) => {
  const given = example('reels-lines');
  const page = await open(t, given, '96.00%');
  await page.getByText('Locks', { exact: true }).click();
  await solver(page).getByRole('checkbox', { name: 'Reel 1' }).check();
  await solver(page).getByRole('checkbox', { name: 'H1' }).check();
  await type(page.getByTestId('strips-rtp'), '1');
  await page.getByText(/No strips were found with an RTP of 1%. The nearest is [\d.]+%/).waitFor();
  await type(page.getByTestId('strips-rtp'), '94');
  await page.getByText('The targets are met.').waitFor();
  assert.match((await cells(solver(page)))[0], /^Actual RTP 96.00% 94.00% −(1.99|2.00) pt$/);

  await type(count(page, 'W', 1), '1');
  await page.getByText('these strips would undo that').waitFor();
  assert.ok(await button(page, 'Apply strips').isDisabled());
  await button(page, 'Undo').click();
  await field(page, 'Name of the design').fill('Renamed');
  await button(page, 'Apply strips').click();
  await shows(page, '94.00%');
  const { meta, gameRules } = await saved(page);
  const placesOfH1 = ({ reels }) => reels.map((strip) => strip.map((id) => id === 'H1'));
  assert.equal(meta.name, 'Renamed');
  assert.deepEqual(gameRules.BASE.reels[0], given.gameRules.BASE.reels[0]);
  assert.deepEqual(placesOfH1(gameRules.BASE), placesOfH1(given.gameRules.BASE));
});

test('a cancelled search keeps its last strips, as not met and with their errors', async (t) => {
  const design = { ...example('reels-lines'), formatVersion: 2 };
  design.gameRules.BASE.cascade = {};
  const page = await open(t, design);
  // At this precision the search cannot end before it is cancelled.
  await page.getByTestId('strips-precision').fill('0.001');
  await type(page.getByTestId('strips-rtp'), '80');
  await page.getByText(/Stops changed: [1-9].*not yet analysed/).waitFor({ timeout: 120_000 });
  await button(page, 'Cancel the search').click();
  await page.getByText('The targets are not met.').waitFor();
  await solver(page).locator('tr', { hasText: 'Actual RTP' }).locator('strong', { hasText: '±' }).waitFor();
  assert.ok(await button(page, 'Apply strips').isEnabled());
});

test('variants are kept as named versions, and join the PAR sheet', async (t) => {
  const page = await open(t, example('reels-lines'), '96.00%');
  await button(page, 'Strip variants').click();
  await button(page, 'Solve the variants').click();
  await button(page, 'Keep all as versions').click();
  const rows = await cells(page.getByRole('dialog'));
  assert.deepEqual(
    rows.map((row) => row.split(' ')[1]),
    ['88.00%', '92.00%', '94.00%', '96.00%'],
  );
  await button(page.getByRole('dialog'), 'Close').click();
  await visit(page, 'Export');
  assert.match((await downloadBy(page, 'Printable page (.html)')).toString(), /Variants.*88\.00/s);
  await visit(page, 'Compare');
  const choice = field(page, 'Compare with');
  await choice.selectOption(await choice.locator('option', { hasText: 'Variant for 92%' }).getAttribute('value'));
  await page.getByRole('region', { name: 'Main figures' }).getByText('92.00%').waitFor();
  await page.getByRole('region', { name: 'Stops that differ' }).waitFor();
});

test('Compare lists an inserted stop once, and the pays and rules that differ', async (t) => {
  const strip = [...'ABBABBBAB'];
  const before = small({ reels: [strip, strip, strip] });
  const after = small({ reels: [strip.toSpliced(0, 0, 'B'), strip.with(4, 'A'), strip], payDirection: 'BOTH' });
  after.symbols[0].payouts[3] = 12;
  const page = await open(t, after);
  await button(page, 'Lay out afresh').waitFor();
  await visit(page, 'Compare');
  await page.getByText('No stop, pay or rule differs.').waitFor();
  await page.getByTestId('open-reference').setInputFiles(asFile(before));
  const card = (name) => page.getByRole('region', { name: `${name} that differ` });
  await card('Stops').waitFor();
  assert.deepEqual(await cells(card('Stops')), ['1 Base game 1 1 added B', '2 Base game 2 5 B A']);
  assert.deepEqual(await cells(card('Pays')), ['symbol A · pay for 3 10 12']);
  assert.deepEqual(await cells(card('Rules')), ['BASE · payDirection – BOTH']);
});
