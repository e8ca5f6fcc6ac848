// Measures the built designer in Chromium: its download, its start, a drag, and the edits that do most work.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { example, field, openDesign, pathTo, startDesigner, visit } from '../tests/browser/site.mjs';
import { duration, header, rounded, row } from './measure.mjs';

/** @typedef {import('playwright-core').Page} Page */

const LOADS = 5;
const DRAG_STEPS = 120;

/** @type {(values: number[], share: number) => number} */
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;

/** @param {...number} times in milliseconds */
const durations = (...times) => times.map((time) => duration(time / 1000)).join(', ');

/** The first example, with more ranges up to 200 outcomes. */
function manyOutcomes() {
  const design = example('lanterns');
  const { outcomes } = design.outcomeTables.BASE;
  while (outcomes.length < 200) {
    const n = outcomes.length;
    outcomes.push({ id: `MORE_${n}`, weight: 10, multiplierRange: { min: n / 10, max: n / 5 } });
  }
  return design;
}

/** @param {Page} page */
async function rest(page) {
  await page.waitForTimeout(500);
  await page.waitForFunction(
    () => !document.querySelector('.outdated') && !document.body.textContent?.includes('Computing'),
  );
  await page.waitForTimeout(1500);
}

/**
 * Moves a slider once a frame. Of each move: the time until the new RTP is in the page, plus the time
 * that the next frame then takes to lay out and paint. The idle wait for that frame is left out.
 * @param {Page} page
 */
function drag(page) {
  return page
    .getByRole('slider', { name: 'Weight slider, BIG' })
    .evaluate(async (/** @type {HTMLInputElement} */ slider, steps) => {
      const rtp = /** @type {Element} */ (document.querySelector('[data-testid=rtp-actual]'));
      const afterPaint = () =>
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
      const times = [];
      for (let step = 0; step < steps; step++) {
        const start = performance.now();
        await new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(rtp, { characterData: true, childList: true, subtree: true });
          slider.valueAsNumber = Number(slider.max) * (0.1 + (0.8 * step) / steps);
          slider.dispatchEvent(new Event('input', { bubbles: true }));
        });
        const computed = performance.now() - start;
        await new Promise(requestAnimationFrame);
        const frame = performance.now();
        await afterPaint();
        times.push(computed + performance.now() - frame);
      }
      return times;
    }, DRAG_STEPS);
}

/**
 * The longest that the page fails to answer a timer while `text` is typed and the work that follows is done.
 * @param {Page} page
 * @param {string} text
 */
async function longestBlock(page, text) {
  const watch = await page.evaluateHandle(() => {
    const state = { longest: 0, last: performance.now(), timer: 0 };
    state.timer = window.setInterval(() => {
      state.longest = Math.max(state.longest, performance.now() - state.last);
      state.last = performance.now();
    }, 1);
    return state;
  });
  await page.keyboard.type(text, { delay: 80 });
  await page.waitForTimeout(3000);
  return watch.evaluate(({ longest, timer }) => {
    clearInterval(timer);
    return longest;
  });
}

const designer = await startDesigner();

/** A first visit: nothing cached, nothing stored. */
async function load() {
  const context = await designer.newContext();
  context.setDefaultTimeout(300_000);
  /** @type {Set<string>} */
  const files = new Set();
  context.on('request', (request) => files.add(request.url().slice(designer.url.length) || 'index.html'));
  const page = await context.newPage();
  // The browser is still busy with closing the last page and opening this one.
  await page.waitForTimeout(1000);
  await page.goto(designer.url, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    () => document.querySelector('[data-testid=rtp-actual]')?.textContent?.includes('%') && performance.now(),
  );
  return { page, files, time: Number(await shown.jsonValue()) };
}

try {
  header('Measure', 'Result');
  const starts = [];
  for (let i = 0; i < LOADS; i++) {
    const { page, time } = await load();
    starts.push(time);
    await page.context().close();
  }
  row(`First RTP after a local load, median of ${LOADS}`, durations(quantile(starts, 0.5)));

  const { page, files } = await load();
  const bytes = [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(pathTo(`pkg/designer/${file}`))).length,
    0,
  );
  row('Download up to the first RTP, gzipped', `${rounded(bytes / 1000)} KB`);

  for (const design of [example('lanterns'), manyOutcomes()]) {
    await openDesign(page, design);
    await rest(page);
    const times = await drag(page);
    const name = `Weight drag to painted RTP, ${design.outcomeTables.BASE.outcomes.length} outcomes`;
    row(`${name}: median, 95th percentile`, durations(quantile(times, 0.5), quantile(times, 0.95)));
  }

  const edits = [
    { name: 'a range', view: 'Outcomes', label: 'To ×, BIG', text: '55' },
    { name: 'a pay', view: 'Symbols', label: '5×, H1', text: '1400' },
    { name: 'the cap', view: 'Features', label: 'Cap, × bet', text: '2000' },
  ];
  for (const { name, view, label, text } of edits) {
    await visit(page, view);
    await field(page, label).selectText();
    await rest(page);
    row(`Longest block while typing ${name}, 200 outcomes`, durations(await longestBlock(page, text)));
  }
} finally {
  await designer.stop();
}
