// What a precision costs by analysis, beside plain simulation. For both, time × variance is the same at any precision.
import { analyze, simulate } from 'slotmath';
import { tumblingGame } from './designs.mjs';
import { against, bestSeconds, duration, header, rounded, row } from './measure.mjs';

const [MOST_ERROR, MOST_TIME] = [0.01, 1 / 3];
const SPINS = 2e6;
let edits = 0;

// The runs differ by a pay, so that none finds its samples in the cache.
const runs = Array.from({ length: 3 }, () => {
  const design = tumblingGame(++edits);
  const seconds = bestSeconds(() => analyze(design), 1);
  const { stdErrors, stdDev } = analyze(design);
  return { seconds, error: stdErrors.rtp ?? 0, stdDev: stdDev ?? 0 };
});
/** @param {(run: (typeof runs)[number]) => number} figure */
const mean = (figure) => runs.reduce((sum, run) => sum + figure(run), 0) / runs.length;

const variance = mean(({ error }) => error ** 2);
const byAnalysis = Math.min(...runs.map(({ seconds }) => seconds)) * variance;
const bySimulation =
  (bestSeconds(() => simulate(tumblingGame(), { spins: SPINS })) / SPINS) * mean(({ stdDev }) => stdDev ** 2);
const [error, ratio] = [Math.sqrt(variance), byAnalysis / bySimulation];

header('The tumbling game', 'Result', 'Goal');
row('Standard error of the first estimate', `${rounded(100 * error)} points`, against('1 point', error <= MOST_ERROR));
row('Time to an error of 0.1 points, by analysis', duration(byAnalysis / 0.001 ** 2), '');
row('The same by plain simulation', duration(bySimulation / 0.001 ** 2), '');
row('Time to a precision, over plain simulation', rounded(ratio), against('a third', ratio <= MOST_TIME));
