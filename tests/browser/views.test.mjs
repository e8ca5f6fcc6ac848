import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { button, downloadBy, example, field, openDesign, openPage, openWheel, shows, visit } from './designer.mjs';

test('every view draws each kind of example, with a name on each control', async (t) => {
  const page = await openPage(t);
  for (const name of [
    'Range outcomes',
    'Fixed outcomes',
    'Reel strips, ways',
    'Three-reel stepper',
    'Hold-and-win game',
    'Cascading clusters',
  ]) {
    await button(page, 'Examples').click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
    for (const link of await page.getByRole('navigation').getByRole('link').all()) {
      await link.click();
      await link.and(page.locator('[aria-current]')).waitFor();
      await page.waitForFunction(
        () => document.querySelector('[aria-busy=false]') && !/Computing…|Loading…/.test(document.body.textContent),
      );
      const place = `${name}: ${await link.innerText()}`;
      assert.deepEqual(await page.getByRole('alert').allInnerTexts(), [], place);
      assert.doesNotMatch(await page.locator('body').innerText(), /NaN|undefined|\bInfinity/, place);
      const unnamed = await page
        .locator('button, input, select, textarea')
        .evaluateAll((controls) => controls.filter((c) => !c.ariaLabel && !c.textContent && !c.labels?.length).length);
      assert.equal(unnamed, 0, place);
    }
  }
});

test('the distribution, the bankroll and a comparison, by hand', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Distribution');
  await page.getByRole('row', { name: /^10\D.* 5\.00% 50\.00%/ }).waitFor();
  await visit(page, 'Bankroll');
  await field(page, 'Bankroll, in bets').fill('1');
  await field(page, 'Rounds').fill('1');
  await page.locator('.stats').getByText('75.00%').waitFor();
  assert.doesNotMatch(await page.locator('.stats').innerText(), /\b1 rounds/);
  await visit(page, 'Outcomes');
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await visit(page, 'Compare');
  await page.reload();
  await page.getByRole('row', { name: 'Actual RTP 90.00% 45.00% −45.00 pt' }).waitFor();
  await page.getByRole('row', { name: /TEN.*50\.00% → 25\.00%/ }).waitFor();
});

test('a simulation repeats for a seed, logs its spins, and is marked once the design changes', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('2000');
  await field(page, 'Seed').fill('7');
  await button(page, 'Run').click();
  const rtp = await page.getByTestId('rtp-simulated').innerText();
  const [header, ...spins] = (await downloadBy(page, 'Spin log (CSV)')).toString().trim().split('\n');
  const column = header.split(',').indexOf('winAmount');
  const won = spins.reduce((sum, line) => sum + Number(line.split(',')[column]), 0);
  assert.deepEqual([spins.length, `${(won / 20).toFixed(2)}%`], [2000, rtp]);
  await visit(page, 'Outcomes');
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await visit(page, 'Simulation');
  await page.getByText('The design has changed since this simulation.').waitFor();
});

test('a long simulation shows its progress and can be cancelled', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('1e11');
  await button(page, 'Run').click();
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await button(page, 'Cancel').click();
  await page.getByText(/Cancelled after [1-9]/).waitFor();
});

test('the exports download, and their code loads only then', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Export');
  const scripts = [];
  page.context().on('request', (request) => scripts.push(request.url()));
  assert.equal((await downloadBy(page, 'Workbook (.xlsx)')).subarray(0, 2).toString(), 'PK');
  assert.ok(scripts.some((url) => /export/.test(url)));
  assert.match((await downloadBy(page, 'Printable page (.html)')).toString(), /90\.00/);
  await field(page, 'Books').fill('500');
  assert.ok((await downloadBy(page, 'Publish files (.zip)')).includes('lookUpTable_base_0.csv'));
});

test('frozen pools open, survive a weight edit, and can be unfrozen once stale', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Export');
  await openDesign(page, await downloadBy(page, 'Design with pools (.json)'));
  await page.getByTestId('weight-BASE-NONE').fill('175');
  await shows(page, '45.00%');
  await button(page, 'Share').click();
  await page.getByText('Frozen pools are too large for a link').waitFor();
  await page.keyboard.press('Escape');
  await field(page, 'To ×, TWO').fill('4');
  await button(page, 'Unfreeze the pools').click();
  await shows(page, '45.00%');
});

test("the Stake Engine export's warnings are shown", async (t) => {
  const page = await openWheel(t);
  const design = example('fixed-outcomes');
  design.featureConfig.buyCost = 1000;
  await openDesign(page, design);
  await page.getByText('Opened').waitFor();
  await visit(page, 'Export');
  await field(page, 'Books').fill('1000');
  await downloadBy(page, 'Publish files (.zip)');
  await page.getByRole('status').getByText('modes more than 5 points apart').waitFor();
});

test('a refused number starts no export and no run', async (t) => {
  const page = await openWheel(t);
  const files = [];
  page.on('download', (download) => files.push(download.suggestedFilename()));
  await visit(page, 'Export');
  await field(page, 'Books').fill('50');
  await button(page, 'Publish files (.zip)').click();
  await page.getByRole('alert').getByText('100').waitFor();
  assert.equal(await field(page, 'Books').inputValue(), '50');
  await field(page, 'Books').fill('150');
  const { 'slotmath.json': stamp } = unzipSync(await downloadBy(page, 'Publish files (.zip)'));
  assert.deepEqual([files, JSON.parse(strFromU8(stamp)).modes[0].books], [['wheel-stake.zip'], 150]);

  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('many');
  await button(page, 'Run').click();
  assert.equal(await field(page, 'Rounds').inputValue(), 'many');
  assert.ok(await page.getByText('A simulation checks them').isVisible());
});

test('a double click on Run leaves it running, and one on Cancel leaves it cancelled', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('1e11');
  await button(page, 'Run').dblclick({ delay: 50 });
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await button(page, 'Cancel').dblclick({ delay: 50 });
  await page.getByText(/Cancelled after [1-9]/).waitFor();
});

test('a new name leaves a simulation up to date, and its log keeps the name that was simulated', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('100');
  await button(page, 'Run').click();
  await page.getByTestId('rtp-simulated').waitFor();
  await field(page, 'Name of the design').fill('Another');
  await page.keyboard.press('Enter');
  await shows(page, '90.00%');
  const [download, log] = await Promise.all([page.waitForEvent('download'), downloadBy(page, 'Spin log (CSV)')]);
  assert.equal(download.suggestedFilename(), 'wheel-spins.csv');
  assert.match(log.toString(), /^\uFEFFglobalSpinIndex,/);
  assert.equal(await page.getByText('The design has changed').count(), 0);
});

test('a log that would not fit a spreadsheet says where it ends', async (t) => {
  const page = await openWheel(t);
  await visit(page, 'Simulation');
  await field(page, 'Rounds').fill('1100000');
  await button(page, 'Run').click();
  await button(page, 'Spin log (CSV)').click({ timeout: 120_000 });
  await page.getByText('the log ends after 1,048,575 of the 1,100,000 rounds').waitFor({ timeout: 240_000 });
});
